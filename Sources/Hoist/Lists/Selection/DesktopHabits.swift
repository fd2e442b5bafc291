/// What a list does under a mouse and a keyboard that it would not do on iOS.
///
///     tableView.desktopHabits = .all
public struct DesktopHabits: OptionSet, Hashable, Sendable {
  /// The bits of the set.
  public let rawValue: Int

  /// Creates a set from its bits.
  public init(rawValue: Int) { self.rawValue = rawValue }

  /// A key that moves the focus also selects, as long as selecting triggers nothing in the app.
  public static let arrowsSelect: DesktopHabits = DesktopHabits(rawValue: 1)
  /// The entry under the pointer is marked.
  public static let hover: DesktopHabits = DesktopHabits(rawValue: 2)
  /// Dragging the mouse from blank space selects what a rectangle touches, in a list that allows several selections.
  public static let rubberBand: DesktopHabits = DesktopHabits(rawValue: 4)
  /// Typing goes to the entry whose text starts so.
  public static let typeAhead: DesktopHabits = DesktopHabits(rawValue: 8)
  /// Escape, or a click on blank space, deselects everything.
  public static let deselection: DesktopHabits = DesktopHabits(rawValue: 16)
  /// The whole list lights up when it would take a drop that has no place in it.
  public static let dropHighlight: DesktopHabits = DesktopHabits(rawValue: 32)

  /// What a list starts with: `arrowsSelect` and `hover`.
  public static let standard: DesktopHabits = [.arrowsSelect, .hover]
  /// Everything that a file manager's list does.
  public static let all: DesktopHabits = [.standard, .rubberBand, .typeAhead, .deselection, .dropHighlight]
}

extension ListView {
  /// The desktop's ways of selecting and pointing that it follows.
  public var desktopHabits: DesktopHabits {
    get { engine.selection.habits }
    set { engine.selection.habits = newValue }
  }

  /// Gives the text by which typing finds an entry. Without it the first text of each cell counts, and only the 2,000
  /// entries from the focus on are searched, since each needs a cell.
  public var typeAheadText: ((IndexPath) -> String?)? {
    get { engine.selection.typeAhead.text }
    set { engine.selection.typeAhead.text = newValue }
  }
}
