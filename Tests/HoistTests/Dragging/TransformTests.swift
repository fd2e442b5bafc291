import HoistTesting
import Testing
import UIKit

@MainActor @Suite struct TransformTests {
  private let flip = CGAffineTransform(scaleX: 1, y: -1)

  /// A list of 200 entries, 600 points square, whose end lies at `end` of the window. Some turn it, and some its holder.
  private func turned(_ kind: ListKind, _ way: Int) -> (screen: ListScreen, end: CGPoint) {
    let (screen, holder) = (ListScreen(kind, count: 200), UIView())
    screen.controller.view = UIView()
    screen.list.frame = CGRect(x: 0, y: 0, width: 600, height: 600)
    screen.list.autoresizingMask = []
    holder.frame = screen.list.frame
    holder.addSubview(screen.list)
    screen.stage = Stage(showing: [holder], size: holder.bounds.size) { _ in holder.frame }
    (way == 0 ? screen.list : holder).transform = way < 2 ? flip : CGAffineTransform(rotationAngle: -.pi / 2)
    return (screen, way < 2 ? CGPoint(x: 300, y: 10) : CGPoint(x: 590, y: 300))
  }

  @Test("G1: a turned list scrolls toward the edge that is pushed", arguments: ListKind.allCases, 0..<3)
  func autoscroll(kind: ListKind, way: Int) throws {
    let (screen, end) = turned(kind, way)
    let drag = try screen.lift([0, 6], to: .point(end, in: screen.stage.window))
    screen.stage.advance(by: .seconds(1))
    let far = screen.list.contentOffset.y
    try drag.move(to: .point(CGPoint(x: 600 - end.x, y: 600 - end.y), in: screen.stage.window))
    screen.stage.advance(by: .seconds(0.5))
    #expect(far > 200 && screen.list.contentOffset.y < far - 50)
  }

  @Test("G1: the wheel, a finger and the keys go the way that they do on screen", arguments: ListKind.allCases, 0..<3)
  func input(kind: ListKind, way: Int) throws {
    let (screen, _) = turned(kind, way)
    let (onward, key) = way < 2 ? (CGPoint(x: 0, y: -100), Key.up) : (CGPoint(x: 100, y: 0), .right)
    try screen.stage.focus(at: [0, 2], in: screen.list)
    screen.stage.press(key)
    screen.stage.press(key, modifiers: .alternate)
    #expect(screen.calls("move") == ["move [0, 3] [0, 4]"])
    try screen.stage.scroll(screen.list, by: onward)
    #expect(abs(screen.list.contentOffset.y - 100) < 0.001)
    try screen.stage.swipe(screen.list, by: onward.multiplied(by: -1))
    #expect(screen.list.contentOffset.y > 199)
  }

  @Test("G1: a preview is the way up that its view was", arguments: ListKind.allCases, 0..<4)
  func preview(kind: ListKind, variant: Int) throws {
    let (screen, _) = turned(kind, 0)
    let cell = try #require(screen.list.cell([0, 1]))
    (variant.isMultiple(of: 2) ? cell : cell.contentView).transform = flip
    let mark = UIView(frame: CGRect(x: 0, y: 0, width: 7, height: 7))
    let pad = Pad.make(drops: false)
    pad.frame = CGRect(x: 400, y: 0, width: 80, height: 44)
    pad.addSubview(mark)
    cell.contentView.addSubview(pad)
    _ = try variant < 2 ? screen.lift([0, 1]) : screen.stage.lift(pad)
    screen.stage.advance(by: .seconds(1))
    let copy = try #require(screen.stage.overlays.flatMap(\.tree).first { $0.bounds.size == mark.bounds.size })
    #expect(copy.convert(CGPoint(x: 0, y: 7), to: nil).y > copy.convert(CGPoint.zero, to: nil).y)
  }

  @Test("U5: the edges are those that the insets leave", arguments: ListKind.allCases)
  func insets(kind: ListKind) throws {
    let screen = ListScreen(kind, count: 200)
    screen.list.contentInset = UIEdgeInsets(top: 120, left: 0, bottom: 120, right: 0)
    let drag = try screen.lift([0, 60])
    for (y, direction) in [(620, 0), (670, 1), (130, -1), (180, 0), (60, -1)] {
      try drag.move(to: .point(CGPoint(x: 240, y: y), in: screen.stage.window))
      let start = screen.list.contentOffset.y
      screen.stage.advance(by: .seconds(0.5))
      #expect(Int(screen.list.contentOffset.y - start).signum() == direction, "at \(y)")
    }
  }
}
