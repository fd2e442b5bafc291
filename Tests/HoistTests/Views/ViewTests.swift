import HoistTesting
import Testing
import UIKit

@MainActor private final class Listener: NSObject, UIScrollViewDelegate {
  var offsets: [CGFloat] = []

  func scrollViewDidScroll(_ scrollView: UIScrollView) { offsets.append(scrollView.contentOffset.y) }
}

@MainActor @Suite struct ViewTests {
  private let root = UIViewController()
  private let listener = Listener()

  @Test("An animation sets its values at once, and completes after its time")
  func animation() async throws {
    let view = UIView(frame: CGRect(x: 0, y: 0, width: 10, height: 10))
    root.view.addSubview(view)
    let stage = Stage(root)
    var results: [Bool] = []
    UIView.animate(withDuration: 1, animations: { view.alpha = 0.5 }, completion: { results.append($0) })
    stage.advance(by: .seconds(0.9))
    #expect(view.alpha == 0.5 && results.isEmpty)
    try await stage.settle()
    UIView.animate(withDuration: 1, animations: {}, completion: { results.append($0) })
    try await stage.settle()
    #expect(results == [true, true])
  }

  @Test("A scroll view follows the wheel within its content, and tells its delegate")
  func scrolling() async throws {
    let view = UIScrollView()
    (root.view, view.delegate, view.contentSize) = (view, listener, CGSize(width: 480, height: 1000))
    let stage = Stage(root)
    for distance in [150, 150, -999] { try stage.scroll(view, by: CGPoint(x: 20, y: distance)) }
    #expect(listener.offsets == [150, 200, 0] && view.contentOffset.x == 0)
    view.isScrollEnabled = false
    try stage.scroll(view, by: CGPoint(x: 0, y: 50))
    #expect(view.contentOffset.y == 0)
    view.scrollRectToVisible(CGRect(x: 0, y: 880, width: 10, height: 20), animated: true)
    try await stage.settle()
    #expect(view.contentOffset.y == 100)
  }

  @Test func aCrossDissolveChangesAtOnceAndLeavesNothingBehind() async throws {
    let stage = Stage(root)
    UIView.transition(with: root.view, duration: 0.3, options: .transitionCrossDissolve) { root.view.tag = 1 }
    #expect(root.view.tag == 1 && stage.window.subviews.count == 2)
    try await stage.settle()
    #expect(stage.window.subviews == [root.view])
  }

  @Test func phoneSettingsKeepTheirValuesApart() {
    let (one, other) = (UIScrollView(), UIScrollView())
    (one.bounces, one.keyboardDismissMode) = (false, .onDrag)
    #expect(!one.bounces && one.scrollsToTop && one.keyboardDismissMode == .onDrag && other.bounces)
  }
}
