import XCTest

private final class Subprompt: Prompt {}

/// A suite as it would be written for iOS.
@MainActor final class PromptTests: XCTestCase {
  func testASubclassInAnotherFileLinksAndShows() {
    let (window, prompt) = (UIWindow(frame: CGRect(x: 0, y: 0, width: 200, height: 300)), Subprompt())
    window.rootViewController = prompt
    window.makeKeyAndVisible()
    XCTAssertEqual(prompt.view.frame.height, 300)
  }

  func testAGenericViewCanBeMade() {
    func make<View: UIView>() -> View { View() }
    XCTAssertEqual((make() as UILabel).numberOfLines, 1)
  }

  func testAnOptionalResultHasOneLevel() throws {
    XCTAssertEqual(Prompt().heading(from: UITableViewController()), "Untitled")
  }
}

final class ReminderTests: XCTestCase {
  private var cellClass: AnyClass?

  @MainActor override func setUp() { cellClass = type(of: UITableViewCell()) }

  func testWhatAppleHasOutsideUIKit() {
    var count: Int32 = 1
    XCTAssertEqual([OSAtomicIncrement32(&count), OSAtomicDecrement32(&count)], [2, 1])
    XCTAssert(cellClass === UITableViewCell.self && Progress().totalUnitCount == 0)
  }

  @MainActor
  func testADelayPassesInRealTime() {
    let done = expectation(description: "The delay is over")
    soon { done.fulfill() }
    wait(for: [done], timeout: 60)
  }

  func testFulfillIsACompletionHandler() {
    let done = expectation(description: "The work has run")
    DispatchQueue.global().async(execute: done.fulfill)
    wait(for: [done], timeout: 60)
  }
}
