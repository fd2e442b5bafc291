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

  func testAnOptionalResultHasOneLevel() throws {
    XCTAssertEqual(Prompt().heading(from: UITableViewController()), "Untitled")
  }
}

final class ReminderTests: XCTestCase {
  @MainActor
  func testADelayPassesInRealTime() {
    let done = expectation(description: "The delay is over")
    soon { done.fulfill() }
    wait(for: [done], timeout: 60)
  }
}
