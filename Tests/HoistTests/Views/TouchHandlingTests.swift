import HoistTesting
import Testing
import UIKit

/// A view that notes its own touches, and the actions of the recognizers that it is given.
private final class Surface: UIView, UIGestureRecognizerDelegate {
  var log: [String] = []
  var (shares, allowsGestures, isPatient) = (false, true, false)
  var read: (UIGestureRecognizer) -> Void = { _ in }

  override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) { note("down") }
  override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) { note("move") }
  override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) { note("up") }
  override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) { note("lost") }
  override func gestureRecognizerShouldBegin(_ recognizer: UIGestureRecognizer) -> Bool { allowsGestures }

  func gestureRecognizer(_: UIGestureRecognizer, shouldRecognizeSimultaneouslyWith _: UIGestureRecognizer) -> Bool {
    shares
  }

  func gestureRecognizer(_ one: UIGestureRecognizer, shouldRequireFailureOf _: UIGestureRecognizer) -> Bool {
    isPatient && one.name == "single"
  }

  func note(_ line: String) { if log.last != line { log.append(line) } }

  func heard(_ recognizer: UIGestureRecognizer) {
    note("\(recognizer.name ?? "") \(recognizer.state)")
    read(recognizer)
  }

  @discardableResult func add<Kind: UIGestureRecognizer>(_ recognizer: Kind, _ name: String) -> Kind {
    (recognizer.name, recognizer.delegate) = (name, self)
    recognizer.addTarget(self, action: Selector(Surface.heard))
    addGestureRecognizer(recognizer)
    return recognizer
  }
}

/// Begins when a touch has gone 40 points to the right, and fails if it goes left.
private final class Rightward: UIGestureRecognizer {
  private var start: CGFloat = 0
  var resets = 0

  override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) { start = location(in: nil).x }
  override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {
    state = state == .possible ? .failed : .ended
  }
  override func reset() { resets += 1 }

  override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
    guard state == .possible, let x = touches.first?.location(in: nil).x else { return }
    if x < start { state = .failed } else if x > start + 40 { state = .began }
  }
}

@MainActor @Suite struct TouchHandlingTests {
  private let surface = Surface()
  private let stage: Stage

  init() { stage = Stage(column: [surface]) }

  private func press(x: CGFloat = 100, y: CGFloat = 100, tapCount: Int = 1) throws -> Stage.Pointer {
    try stage.press(on: .point(CGPoint(x: x, y: y), in: surface), tapCount: tapCount)
  }

  private func stroke(x: CGFloat, y: CGFloat = 0, over seconds: Double = 0.2) throws {
    try stage.swipe(surface, by: CGPoint(x: x, y: y), over: .seconds(seconds))
  }

  @Test func touchesGoUpTheResponderChainButNotPastAControl() throws {
    for (child, expected) in [(UIView(), ["down", "move", "up"]), (UIButton(), [])] {
      (child.frame, surface.log) = (surface.bounds, [])
      surface.addSubview(child)
      try stroke(x: 50)
      #expect(surface.log == expected)
    }
  }

  @Test(arguments: [true, false]) func aSubclassTakesTheTouchFromTheView(cancels: Bool) throws {
    let recognizer = surface.add(Rightward(), "right")
    recognizer.cancelsTouchesInView = cancels
    try stroke(x: -80)
    #expect(surface.log == ["down", "move", "up"] && recognizer.resets == 1)
    surface.log = []
    try stroke(x: 80)
    #expect(surface.log.filter { $0.hasPrefix("right") }.firstAndLast == ["right began", "right ended"])
    #expect(surface.log.contains("right changed") && surface.log.contains("lost") == cancels)
    #expect(surface.log.contains("up") != cancels && recognizer.resets == 2 && recognizer.state == .possible)
  }

  @Test(arguments: [true, false]) func aSingleTapWaitsForADoubleTapToFail(byDelegate: Bool) throws {
    let (single, double) = (
      surface.add(UITapGestureRecognizer(), "single"), surface.add(UITapGestureRecognizer(), "double")
    )
    double.numberOfTapsRequired = 2
    if byDelegate { surface.isPatient = true } else { single.require(toFail: double) }
    try press().release()
    #expect(surface.log == ["down", "up"])
    stage.advance(by: .seconds(1))
    #expect(surface.log.last == "single ended")
    surface.log = []
    try press().release()
    try press(tapCount: 2).release()
    stage.advance(by: .seconds(1))
    #expect(surface.log == ["down", "up", "down", "lost", "double ended"])
  }

  @Test(arguments: [(10, false), (50, true)]) func aLongPressAllowsSomeMovement(allowed: CGFloat, begins: Bool) throws {
    surface.add(UILongPressGestureRecognizer(), "hold").allowableMovement = allowed
    try press().move(by: CGPoint(x: 30, y: 0))
    stage.advance(by: .seconds(1))
    #expect(surface.log.contains("hold began") == begins)
  }

  @Test func aSwipeIsQuickStraightAndInItsDirection() throws {
    surface.add(UISwipeGestureRecognizer(), "swipe").direction = [.left, .up]
    let strokes: [(x: CGFloat, y: CGFloat, seconds: Double)] = [
      (-80, 5, 0.2), (0, -80, 0.2), (80, 0, 0.2), (-80, -70, 0.2), (-80, 0, 2), (-30, 0, 0.2),
    ]
    let results: [Bool] = try strokes.map {
      surface.log = []
      try stroke(x: $0.x, y: $0.y, over: $0.seconds)
      return surface.log.contains("swipe ended")
    }
    #expect(results == [true, true, false, false, false, false])
  }

  @Test func twoFingersPinchAndRotateTogether() throws {
    let (pinch, turn) = (
      surface.add(UIPinchGestureRecognizer(), "pinch"), surface.add(UIRotationGestureRecognizer(), "turn")
    )
    surface.shares = true
    let (thumb, finger) = (try press(x: 100, y: 50), try press(x: 150, y: 50))
    try finger.move(by: CGPoint(x: -50, y: 100))
    #expect(abs(pinch.scale - 2) < 1e-6 && abs(turn.rotation - .pi / 2) < 1e-6)
    #expect(pinch.numberOfTouches == 2 && pinch.location(in: surface) == CGPoint(x: 100, y: 100))
    pinch.scale = 1
    try finger.move(by: CGPoint(x: 0, y: -50))
    #expect(abs(pinch.scale - 0.5) < 1e-6 && pinch.velocity < 0)
    thumb.release()
    #expect(Set(surface.log.suffix(2)) == ["pinch ended", "turn ended"] && pinch.scale == 1)
  }

  @Test func aGestureCanBeRefusedOrCutShort() throws {
    surface.add(UIPanGestureRecognizer(), "pan")
    surface.allowsGestures = false
    try stroke(x: 80)
    #expect(surface.log == ["down", "move", "up"])
    (surface.allowsGestures, surface.log) = (true, [])
    surface.read = { if $0.state == .changed { ($0.isEnabled, $0.isEnabled) = (false, true) } }
    try stroke(x: 80)
    #expect(surface.log == ["down", "move", "lost", "pan began", "pan changed", "pan cancelled"])
  }

  @Test(arguments: [(80, false), (-80, true)]) func scrollingWaitsForWhatItIsTold(x: CGFloat, scrolls: Bool) throws {
    let scroll = UIScrollView(frame: surface.bounds)
    (scroll.contentSize, scroll.contentOffset) = (CGSize(width: 2000, height: 100), CGPoint(x: 500, y: 0))
    surface.addSubview(scroll)
    scroll.panGestureRecognizer.require(toFail: surface.add(Rightward(), "right"))
    try press().move(by: CGPoint(x: x, y: 0))
    #expect(abs(scroll.contentOffset.x - (scrolls ? 580 : 500)) < 1e-6 && scroll.isDragging == scrolls)
    #expect(scroll.panGestureRecognizer.state == (scrolls ? .changed : .possible))
  }
}

extension [String] {
  fileprivate var firstAndLast: [String?] { [first, last] }
}
