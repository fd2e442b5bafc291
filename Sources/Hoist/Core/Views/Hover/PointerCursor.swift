/// One of the desktop's cursors, by its name in CSS.
public struct PointerCursor: Hashable, RawRepresentable, Sendable {
  /// The name, such as `"zoom-in"`. One that the desktop does not know gives the arrow.
  public let rawValue: String

  /// Creates a cursor from its name.
  public init(rawValue: String) { self.rawValue = rawValue }

  /// The usual arrow.
  public static let arrow: PointerCursor = PointerCursor(rawValue: "default")
  /// No cursor at all.
  public static let hidden: PointerCursor = PointerCursor(rawValue: "none")
  /// The hand over a link.
  public static let link: PointerCursor = PointerCursor(rawValue: "pointer")
  /// The beam over text.
  public static let text: PointerCursor = PointerCursor(rawValue: "text")
  /// The beam over text that runs downward.
  public static let verticalText: PointerCursor = PointerCursor(rawValue: "vertical-text")
  /// Over a divider that moves sideways.
  public static let columnResize: PointerCursor = PointerCursor(rawValue: "col-resize")
  /// Over a divider that moves up and down.
  public static let rowResize: PointerCursor = PointerCursor(rawValue: "row-resize")
  /// A drag whose drop would copy.
  public static let copy: PointerCursor = PointerCursor(rawValue: "copy")
  /// A drag whose drop would move.
  public static let move: PointerCursor = PointerCursor(rawValue: "move")
  /// A drag over nothing that takes it.
  public static let grabbing: PointerCursor = PointerCursor(rawValue: "grabbing")
  /// A drag whose drop is forbidden.
  public static let noDrop: PointerCursor = PointerCursor(rawValue: "no-drop")
}
