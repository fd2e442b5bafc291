import HoistTesting
import Testing
import UIKit

@MainActor @Suite struct PointerTests {
  private final class Listener: NSObject, UIPointerInteractionDelegate, UIContextMenuInteractionDelegate,
    UIToolTipInteractionDelegate
  {
    var log: [String] = []

    func hovered(_ recognizer: UIHoverGestureRecognizer) {
      log.append("\(recognizer.state) \(Int(recognizer.location(in: recognizer.view).x))")
    }

    func pointerInteraction(
      _ interaction: UIPointerInteraction, regionFor request: UIPointerRegionRequest, defaultRegion: UIPointerRegion
    ) -> UIPointerRegion? {
      let column = Int(request.location.x / 100)
      return column == 2
        ? nil : UIPointerRegion(rect: CGRect(x: column * 100, y: 0, width: 100, height: 200), identifier: column)
    }

    func pointerInteraction(_ interaction: UIPointerInteraction, styleFor region: UIPointerRegion) -> UIPointerStyle? {
      let style = UIPointerStyle(shape: .verticalBeam(length: 20))
      if region.identifier as? Int == 1 { style.accessories = [.arrow(.top), .arrow(.bottom)] }
      return style
    }

    func pointerInteraction(
      _ interaction: UIPointerInteraction, willEnter region: UIPointerRegion,
      animator: any UIPointerInteractionAnimating
    ) { log.append("enter \(Int(region.rect.minX))") }

    func pointerInteraction(
      _ interaction: UIPointerInteraction, willExit region: UIPointerRegion, animator: any UIPointerInteractionAnimating
    ) { log.append("exit \(Int(region.rect.minX))") }

    func toolTipInteraction(_ interaction: UIToolTipInteraction, configurationAt point: CGPoint)
      -> UIToolTipConfiguration?
    {
      point.x < 100 ? UIToolTipConfiguration(toolTip: "<Left>") : nil
    }

    func contextMenuInteraction(
      _ interaction: UIContextMenuInteraction, configurationForMenuAtLocation location: CGPoint
    )
      -> UIContextMenuConfiguration?
    {
      UIContextMenuConfiguration { _ in
        UIMenu(children: [UIAction(title: "At \(Int(location.x))") { _ in self.log.append("chosen") }])
      }
    }

    func contextMenuInteraction(
      _ interaction: UIContextMenuInteraction, willDisplayMenuFor configuration: UIContextMenuConfiguration,
      animator: (any UIContextMenuInteractionAnimating)?
    ) { log.append("display") }

    func contextMenuInteraction(
      _ interaction: UIContextMenuInteraction, willEndFor configuration: UIContextMenuConfiguration,
      animator: (any UIContextMenuInteractionAnimating)?
    ) { log.append("end") }
  }

  private let view = UIView()
  private let listener = Listener()

  private func at(_ x: CGFloat) -> Spot { .point(CGPoint(x: x, y: 50), in: view) }

  @Test(
    "N7: the entry under the pointer is hovered, through scrolling, but not under a key or a drag",
    arguments: ListKind.allCases)
  func entries(kind: ListKind) throws {
    let screen = ListScreen(kind, count: 50)
    var hovered: [String?] { screen.list.cells.filter(\.configurationState.isHovered).map(\.title) }
    try screen.stage.hover(over: screen.on([0, 1]))
    #expect(hovered == ["1"])
    try screen.stage.scroll(screen.list, by: CGPoint(x: 0, y: 440))
    #expect(hovered == ["11"])
    screen.stage.press(.escape)
    #expect(hovered == [])
    try screen.stage.hover(over: screen.on([0, 13]))
    let drag = try screen.lift([0, 13], to: screen.after([0, 15]))
    #expect(hovered == [])
    withExtendedLifetime(drag) { screen.stage.press(.escape) }
    screen.list.desktopHabits = []
    try screen.stage.hover(over: screen.on([0, 12]))
    #expect(hovered == [])
  }

  @Test("N8: a hover recognizer begins, changes and ends, and takes no part in presses") func recognizer() throws {
    let hover = UIHoverGestureRecognizer(target: listener, action: Selector(Listener.hovered))
    view.addGestureRecognizer(hover)
    let stage = Stage(column: [view, UIView()])
    try stage.tap(view)
    for spot in [at(10), at(10), at(30), .outside, at(40)] { try stage.hover(over: spot) }
    hover.isEnabled = false
    try stage.hover(over: at(50))
    #expect(listener.log == ["began 10", "changed 30", "ended 30", "began 40", "cancelled 40"])
  }

  @Test("N8: each region of a pointer interaction is entered and left once, and has its cursor") func regions() throws {
    view.addInteraction(UIPointerInteraction(delegate: listener))
    let stage = Stage(column: [view])
    for (x, cursor) in [(10, PointerCursor.text), (20, .text), (150, .rowResize), (250, .arrow)] {
      try stage.hover(over: at(CGFloat(x)))
      #expect(stage.cursor == cursor)
    }
    #expect(listener.log == ["enter 0", "exit 0", "enter 100", "exit 100"])
  }

  @Test("N8: an interaction with no delegate marks its view, until it is switched off") func effect() throws {
    let interaction = UIPointerInteraction()
    view.addInteraction(interaction)
    let stage = Stage(column: [view])
    try stage.hover(over: .view(view))
    #expect(view.subviews.map(\.frame) == [view.bounds])
    interaction.isEnabled = false
    stage.advance(by: .milliseconds(20))
    #expect(view.subviews.isEmpty)
  }

  @Test("N8: a split view's divider has a resize cursor, which stays while it is dragged") func divider() throws {
    let split = UISplitViewController(style: .doubleColumn)
    split.viewControllers = [UIViewController(), UIViewController()]
    let stage = Stage(split, size: CGSize(width: 800, height: 400))
    let line = Spot.point(CGPoint(x: 221, y: 200), in: split.view)
    try stage.hover(over: line)
    let mouse = try stage.press(on: line, with: .mouse)
    try mouse.move(by: CGPoint(x: 300, y: 0))
    #expect(stage.cursor == .columnResize)
    mouse.release()
    #expect(stage.cursor == .arrow)
  }

  @Test("N9: tooltips come from interactions, icon buttons and text that is cut off") func toolTips() throws {
    let (icon, titled, short, long, tall) = (UIButton(), UIButton(), UILabel(), UILabel(), UILabel())
    let (interaction, words) = (UIToolTipInteraction(), String(repeating: "word ", count: 30))
    interaction.delegate = listener
    view.addInteraction(interaction)
    icon.setImage(UIImage(systemName: "trash"), for: .normal)
    titled.setTitle("Save", for: .normal)
    (icon.accessibilityLabel, titled.accessibilityLabel) = ("Delete", "Save")
    (short.text, long.text, tall.text, tall.numberOfLines) = ("Short", words, words, 0)
    let stage = Stage(column: [view, icon, titled, short, long, tall])
    let spots = [at(10), at(200)] + [icon, titled, short, long, tall].map(Spot.view)
    #expect(try spots.map { try stage.hover(over: $0) } == ["<Left>", nil, "Delete", nil, nil, words, nil])
    let backing = UIView(frame: short.frame)
    short.text = words
    short.superview?.insertSubview(backing, belowSubview: short)
    #expect(try stage.hover(over: .view(backing)) == words)
    (icon.toolTip, tall.frame.size.height) = ("Move to the bin", 45)
    #expect(try stage.hover(over: .view(icon)) == "Move to the bin")
    #expect(try stage.hover(over: .view(tall)) == words)
  }

  @Test("N10: a context menu interaction opens its menu, and hears it close before the choice runs") func menu() throws
  {
    let interaction = UIContextMenuInteraction(delegate: listener)
    view.addInteraction(interaction)
    let stage = Stage(column: [view])
    #expect(try stage.openMenu(of: view) == ["At 150"])
    try stage.choose("At 150")
    try stage.openMenu(of: view)
    interaction.dismissMenu()
    #expect(stage.menuTitles.isEmpty && listener.log == ["display", "end", "chosen", "display", "end"])
  }

  @Test("N11: during a drag the cursor tells what the drop would do", arguments: ListKind.allCases)
  func dragCursor(kind: ListKind) async throws {
    let screen = ListScreen(kind)
    let drag = try screen.lift([0, 0])
    let answers: [(UIDropOperation, PointerCursor)] = [
      (.move, .move), (.copy, .copy), (.forbidden, .noDrop), (.cancel, .grabbing),
    ]
    for (index, (operation, cursor)) in answers.enumerated() {
      screen.propose(operation, .insertAtDestinationIndexPath)
      try drag.move(to: screen.at(y: 60 + CGFloat(index) * 20))
      #expect(screen.stage.cursor == cursor)
    }
    await drag.drop()
    #expect(screen.stage.cursor == .arrow)
  }

  @Test("N12: a list lights up for a drop that has no place in it", arguments: ListKind.allCases)
  func highlight(kind: ListKind) async throws {
    let (full, empty) = (ListScreen(kind), ListScreen(kind, ""))
    let stage = ListScreen.share(full, empty)
    let drag = try full.dragIn(to: .view(empty.list))
    #expect(stage.highlightedList == nil)
    (full.list.desktopHabits, empty.list.desktopHabits) = (.all, .all)
    #expect(stage.highlightedList === empty.list)
    try drag.move(to: full.before([0, 1]))
    #expect(stage.highlightedList == nil)
    try drag.move(to: full.blank)
    #expect(stage.highlightedList === full.list)
    empty.propose(.forbidden, .unspecified)
    try drag.move(to: .view(empty.list))
    #expect(stage.highlightedList == nil)
    try drag.move(to: full.blank)
    await drag.drop()
    #expect(stage.highlightedList == nil && full.held == "ABCDX")
  }
}
