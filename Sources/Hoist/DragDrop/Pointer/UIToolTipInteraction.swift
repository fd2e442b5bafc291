/// A tooltip, and the part of a view that it is for.
@preconcurrency @MainActor public final class UIToolTipConfiguration: NSObject {
  /// The text, which is never taken for markup.
  public let toolTip: String
  /// The part of the view, or nil for all of it.
  public let sourceRect: CGRect?

  /// Creates a tooltip for a whole view.
  public init(toolTip: String) { (self.toolTip, sourceRect) = (toolTip, nil) }

  /// Creates a tooltip that goes away when the pointer leaves `sourceRect`.
  public init(toolTip: String, in sourceRect: CGRect) { (self.toolTip, self.sourceRect) = (toolTip, sourceRect) }
}

/// Gives the parts of a view different tooltips.
@preconcurrency @MainActor public protocol UIToolTipInteractionDelegate: NSObjectProtocol {
  /// The tooltip at a point of the view, or nil for none. The default is `defaultToolTip`.
  func toolTipInteraction(_ interaction: UIToolTipInteraction, configurationAt point: CGPoint)
    -> UIToolTipConfiguration?
}

extension UIToolTipInteractionDelegate {
  /// The interaction's `defaultToolTip`.
  public func toolTipInteraction(_ interaction: UIToolTipInteraction, configurationAt point: CGPoint)
    -> UIToolTipConfiguration?
  { interaction.defaultConfiguration }
}

/// Shows the desktop's tooltip when the pointer rests on a view.
@preconcurrency @MainActor open class UIToolTipInteraction: _ViewInteraction, ToolTipSource {
  /// The object that chooses a tooltip for each point.
  open weak var delegate: (any UIToolTipInteractionDelegate)?
  /// Whether it shows anything.
  open var isEnabled: Bool = true
  /// The text, unless the delegate chooses.
  open var defaultToolTip: String?

  /// Creates an interaction with no text yet.
  public override init() { super.init() }

  /// Creates an interaction with one text for the whole view.
  public convenience init(defaultToolTip: String) {
    self.init()
    self.defaultToolTip = defaultToolTip
  }

  var defaultConfiguration: UIToolTipConfiguration? { defaultToolTip.map(UIToolTipConfiguration.init) }

  func toolTip(at point: CGPoint) -> (text: String, rect: CGRect?)? {
    guard isEnabled else { return nil }
    return (delegate.map { $0.toolTipInteraction(self, configurationAt: point) } ?? defaultConfiguration).map {
      ($0.toolTip, $0.sourceRect)
    }
  }
}

/// A control that can have a tooltip. As members of a protocol, these do not collide with a subclass's own.
@_documentation(visibility: public)
@preconcurrency @MainActor public protocol _ToolTipControl: UIView {}

extension UIControl: _ToolTipControl {}

extension _ToolTipControl {
  /// The interaction that shows its tooltip, once it has one.
  public var toolTipInteraction: UIToolTipInteraction? {
    interactions.lazy.compactMap { $0 as? UIToolTipInteraction }.first
  }

  /// The text that shows when the pointer rests on it.
  public var toolTip: String? {
    get { toolTipInteraction?.defaultToolTip }
    set {
      if toolTipInteraction == nil { addInteraction(UIToolTipInteraction()) }
      toolTipInteraction?.defaultToolTip = newValue
    }
  }
}
