/// The corners that a layer rounds.
public struct CACornerMask: OptionSet, Sendable {
  /// The bits of the set.
  public let rawValue: UInt

  /// Creates a set from its bits.
  public init(rawValue: UInt) { self.rawValue = rawValue }

  /// The top left corner.
  public static let layerMinXMinYCorner: CACornerMask = CACornerMask(rawValue: 1)
  /// The top right corner.
  public static let layerMaxXMinYCorner: CACornerMask = CACornerMask(rawValue: 2)
  /// The bottom left corner.
  public static let layerMinXMaxYCorner: CACornerMask = CACornerMask(rawValue: 4)
  /// The bottom right corner.
  public static let layerMaxXMaxYCorner: CACornerMask = CACornerMask(rawValue: 8)
  package static let all: CACornerMask = CACornerMask(rawValue: 15)
}

/// The corners, border and shadow of a view.
@preconcurrency @MainActor public final class CALayer: NSObject, SettingKeeper {
  var keptSettings: KeptSettings = KeptSettings()
  private weak var view: UIView?

  init(view: UIView) { self.view = view }

  /// The radius of the corners of the background and border, and of the clip if there is one.
  public var cornerRadius: CGFloat = 0 { didSet { view?.setNeedsDisplay() } }
  /// Which corners are round.
  public var maskedCorners: CACornerMask = .all { didSet { view?.setNeedsDisplay() } }
  /// The width of the border, which lies inside the bounds and over the content.
  public var borderWidth: CGFloat = 0 { didSet { view?.setNeedsDisplay() } }
  /// The colour of the border.
  public var borderColor: CGColor? = UIColor.black.cgColor { didSet { view?.setNeedsDisplay() } }
  /// The colour of the shadow.
  public var shadowColor: CGColor? = UIColor.black.cgColor { didSet { view?.setNeedsDisplay() } }
  /// The strength of the shadow. At 0, the default, there is none.
  public var shadowOpacity: Float = 0 { didSet { view?.setNeedsDisplay() } }
  /// How far the shadow is displaced.
  public var shadowOffset: CGSize = CGSize(width: 0, height: -3) { didSet { view?.setNeedsDisplay() } }
  /// How far the shadow is blurred.
  public var shadowRadius: CGFloat = 3 { didSet { view?.setNeedsDisplay() } }
  /// The shape that casts the shadow, in place of the rounded bounds.
  public var shadowPath: CGPath? { didSet { view?.setNeedsDisplay() } }
  /// Views with a higher value are drawn over their siblings.
  public var zPosition: CGFloat = 0 {
    didSet { if zPosition != oldValue { view?.superview?.setNeedsRendering(.children) } }
  }
  var maskPath: CGPath? { didSet { view?.setNeedsDisplay() } }

  /// The view's `clipsToBounds`.
  public var masksToBounds: Bool {
    get { view?.clipsToBounds ?? false }
    set { view?.clipsToBounds = newValue }
  }

  /// The view's `backgroundColor`.
  public var backgroundColor: CGColor? {
    get { view?.backgroundColor?.cgColor }
    set { view?.backgroundColor = newValue?.color }
  }

  /// The view's `alpha`.
  public var opacity: Float {
    get { Float(view?.alpha ?? 1) }
    set { view?.alpha = CGFloat(newValue) }
  }

  /// The view's bounds.
  public var bounds: CGRect { view?.bounds ?? .zero }

  /// Ends the view's animations at once.
  public func removeAllAnimations() { view?.stopMotions() }

  func decorate(_ decoration: inout Decoration, in environment: Environment) {
    decoration.cornerRadius = max(min(cornerRadius, bounds.width / 2, bounds.height / 2), 0)
    decoration.corners = maskedCorners
    decoration.mask = maskPath?.elements
    if borderWidth > 0, let color = borderColor?.color {
      decoration.borderWidth = borderWidth
      decoration.borderColor = color.resolved(in: environment)
    }
    // As on iOS, clipping cuts off the shadow too.
    if shadowOpacity > 0, !masksToBounds, let color = shadowColor?.color.resolved(in: environment) {
      decoration.shadow = Decoration.Shadow(
        color: color.withAlpha(color.alpha * Double(shadowOpacity)), offset: shadowOffset, radius: shadowRadius,
        path: shadowPath?.elements)
    }
  }

  func copyStyle(from other: CALayer) {
    (cornerRadius, maskedCorners, maskPath) = (other.cornerRadius, other.maskedCorners, other.maskPath)
    (borderWidth, borderColor, zPosition) = (other.borderWidth, other.borderColor, other.zPosition)
    (shadowColor, shadowOpacity, shadowPath) = (other.shadowColor, other.shadowOpacity, other.shadowPath)
    (shadowOffset, shadowRadius) = (other.shadowOffset, other.shadowRadius)
  }
}
