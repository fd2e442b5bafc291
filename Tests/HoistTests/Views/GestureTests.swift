import HoistTesting
import Testing
import UIKit

@MainActor private final class Listener: NSObject {
  var states: [UIGestureRecognizer.State] = []

  func handle(_ recognizer: UIGestureRecognizer) { states.append(recognizer.state) }
}

/// A table whose presses are watched by recognizers.
private final class Watcher: UITableViewController, UIGestureRecognizerDelegate {
  var log: [String] = []
  var (watches, shares) = (true, false)

  override func numberOfSections(in tableView: UITableView) -> Int { 1000 }
  override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { 1 }
  override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
    UITableViewCell()
  }

  func gestureRecognizer(_ recognizer: UIGestureRecognizer, shouldReceive touch: UITouch) -> Bool { watches }

  func gestureRecognizer(
    _ recognizer: UIGestureRecognizer, shouldRecognizeSimultaneouslyWith other: UIGestureRecognizer
  )
    -> Bool
  { shares }

  func recognized(_ recognizer: UIGestureRecognizer) {
    log.append("\(recognizer is UIPanGestureRecognizer ? "pan " : "")\(recognizer.state)")
  }

  func watch(with recognizers: UIGestureRecognizer...) {
    for recognizer in recognizers {
      recognizer.addTarget(self, action: Selector(Watcher.recognized))
      recognizer.delegate = self
      view.addGestureRecognizer(recognizer)
    }
    tableView.allowsSelection = false
  }
}

@MainActor @Suite struct GestureTests {
  private let root = UIViewController()
  private let listener = Listener()
  private let screen = Watcher()

  private func send(_ phase: PointerEvent.Phase, x: CGFloat, on stage: Stage) {
    stage.window.send(PointerEvent(phase, at: CGPoint(x: x, y: 50), device: .mouse, modifiers: []))
  }

  @Test("A tap recognizer fires while it is enabled")
  func tap() throws {
    let recognizer = UITapGestureRecognizer(target: listener, action: Selector(Listener.handle))
    root.view.addGestureRecognizer(recognizer)
    let stage = Stage(root)
    try stage.tap(root.view)
    recognizer.isEnabled = false
    try stage.tap(root.view)
    #expect(listener.states == [.ended])
  }

  @Test("A long press waits for its time, and a pan for movement", arguments: [true, false])
  func continuous(isPan: Bool) {
    let pan = UIPanGestureRecognizer()
    let recognizer = isPan ? pan : UILongPressGestureRecognizer()
    recognizer.addTarget(listener, action: Selector(Listener.handle))
    root.view.addGestureRecognizer(recognizer)
    let stage = Stage(root)
    send(.down, x: 10, on: stage)
    stage.advance(by: .seconds(0.4))
    #expect(listener.states.isEmpty)
    stage.advance(by: .seconds(0.2))
    send(.move, x: 70, on: stage)
    #expect(recognizer.location(in: root.view).x == 70 && pan.translation(in: nil).x == (isPan ? 60 : 0))
    send(.up, x: 70, on: stage)
    #expect(listener.states == [.began, .changed, .ended])
  }

  @Test func aDelegateDecidesWhichTapsWatchAndShareAPress() throws {
    let stage = Stage(screen)
    screen.watch(with: UITapGestureRecognizer(), UITapGestureRecognizer())
    for (watches, shares, count) in [(false, true, 0), (true, false, 1), (true, true, 2)] {
      (screen.watches, screen.shares, screen.log) = (watches, shares, [])
      try stage.tap(screen.view)
      #expect(screen.log.count == count)
    }
  }

  @Test func aPanJoinsALongPress() {
    let stage = Stage(screen)
    screen.watch(with: UILongPressGestureRecognizer(), UIPanGestureRecognizer())
    screen.shares = true
    stage.window.send(PointerEvent(.down, at: CGPoint(x: 100, y: 100)))
    stage.advance(by: .seconds(1))
    stage.window.send(PointerEvent(.move, at: CGPoint(x: 150, y: 100)))
    stage.window.send(PointerEvent(.up, at: CGPoint(x: 150, y: 100)))
    #expect(screen.log == ["began", "changed", "pan began", "pan ended", "ended"])
  }
}
