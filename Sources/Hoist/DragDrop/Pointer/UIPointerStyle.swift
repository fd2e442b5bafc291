/// The directions along which something holds.
public struct UIAxis: OptionSet, Hashable, Sendable {
  /// The bits of the set.
  public let rawValue: UInt

  /// Creates a set from its bits.
  public init(rawValue: UInt) { self.rawValue = rawValue }

  /// From side to side.
  public static let horizontal: UIAxis = UIAxis(rawValue: 1)
  /// Up and down.
  public static let vertical: UIAxis = UIAxis(rawValue: 2)
  /// Both ways.
  public static let both: UIAxis = [.horizontal, .vertical]
}

/// How a view answers the pointer. The desktop has one look for all: a wash over the previewed view.
public enum UIPointerEffect {
  /// Whether a hovered view is tinted.
  public enum TintMode: Sendable {
    /// It is not; it is, either way.
    case none, overlay, underlay
  }

  /// The wash.
  case automatic(UITargetedPreview)
  case highlight(UITargetedPreview)
  case lift(UITargetedPreview)
  /// The wash, unless the tint mode is `none`.
  case hover(
    UITargetedPreview, preferredTintMode: TintMode = .overlay, prefersShadow: Bool = false,
    prefersScaledContent: Bool = true)

  /// The view that it applies to.
  public var preview: UITargetedPreview {
    switch self {
    case .automatic(let preview), .highlight(let preview), .lift(let preview), .hover(let preview, _, _, _): preview
    }
  }
}

/// The shape that iPadOS gives its pointer. A beam is the desktop's text cursor, and any other shape leaves the arrow.
public enum UIPointerShape {
  /// Any outline.
  case path(UIBezierPath)
  /// A rectangle, whose radius the wash of an effect takes.
  case roundedRect(CGRect, radius: CGFloat = UIPointerShape.defaultCornerRadius)
  /// The beam over text, or over text that runs downward.
  case verticalBeam(length: CGFloat)
  case horizontalBeam(length: CGFloat)

  /// The radius that leaves the corners to the view.
  public static let defaultCornerRadius: CGFloat = .leastNormalMagnitude
}

/// An arrow beside the pointer. Arrows to the sides, or up and down, make the desktop's cursors for resizing.
@preconcurrency @MainActor public final class UIPointerAccessory: NSObject {
  /// The side of the pointer that an accessory is on.
  public enum Position: Sendable {
    /// Clockwise from above.
    case top, topRight, right, bottomRight, bottom, bottomLeft, left, topLeft
  }

  /// The side that it is on.
  public let position: Position

  private init(position: Position) { self.position = position }

  /// An arrow that points away from the pointer.
  public static func arrow(_ position: Position) -> UIPointerAccessory { UIPointerAccessory(position: position) }

  fileprivate var cursor: PointerCursor {
    switch position {
    case .left, .right: .columnResize
    case .top, .bottom: .rowResize
    case .topLeft, .bottomRight: PointerCursor(rawValue: "nwse-resize")
    case .topRight, .bottomLeft: PointerCursor(rawValue: "nesw-resize")
    }
  }
}

/// The cursor over a region, and how the view there answers it.
@preconcurrency @MainActor open class UIPointerStyle: NSObject {
  private var effect: UIPointerEffect?
  private var shape: UIPointerShape?
  private var namedCursor: PointerCursor?

  /// The arrows beside the pointer.
  open var accessories: [UIPointerAccessory] = []

  /// Creates a style that marks a view.
  public convenience init(effect: UIPointerEffect, shape: UIPointerShape? = nil) {
    self.init()
    (self.effect, self.shape) = (effect, shape)
  }

  /// Creates a style that changes only the cursor. The desktop's pointer is never held to an axis.
  public convenience init(shape: UIPointerShape, constrainedAxes: UIAxis = []) {
    self.init()
    self.shape = shape
  }

  /// Creates a style that shows one of the desktop's cursors. This initializer is Hoist's own.
  public convenience init(cursor: PointerCursor) {
    self.init()
    namedCursor = cursor
  }

  /// A style with no cursor.
  public static func hidden() -> UIPointerStyle { UIPointerStyle(cursor: .hidden) }
  /// A style with the usual arrow.
  public static func system() -> UIPointerStyle { UIPointerStyle() }

  var cursor: PointerCursor {
    if let namedCursor { return namedCursor }
    let arrows = Set<PointerCursor>(accessories.map(\.cursor))
    if let arrow = arrows.first { return arrows.count == 1 ? arrow : .move }
    switch shape {
    case .verticalBeam: return .text
    case .horizontalBeam: return .verticalText
    default: return .arrow
    }
  }

  /// Lays `wash` over the view of its effect, or takes it away.
  func apply(to wash: Wash) {
    if case .hover(_, .none, _, _) = effect { return wash.removeFromSuperview() }
    guard let preview = effect?.preview else { return wash.removeFromSuperview() }
    var radius: CGFloat = max(preview.view.outlineRadius, 4)
    if case .roundedRect(_, let own) = shape, own != UIPointerShape.defaultCornerRadius { radius = own }
    wash.backgroundColor = .tertiarySystemFill
    wash.cover(preview.parameters.visiblePath?.bounds ?? preview.view.bounds, of: preview.view, radius: radius)
  }
}
