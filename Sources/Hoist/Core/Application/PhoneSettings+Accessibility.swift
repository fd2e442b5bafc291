// VoiceOver's own model of a screen. The desktop's screen reader walks the views, so these have no effect.

/// What VoiceOver says that an element is.
public struct UIAccessibilityTraits: OptionSet, Sendable {
  /// The bits of the set.
  public let rawValue: UInt64
  /// Creates a set from its bits.
  public init(rawValue: UInt64) { self.rawValue = rawValue }
  /// As on iOS.
  public static let none: Self = []
  /// As on iOS.
  public static let button: Self = Self(rawValue: 1)
  /// As on iOS.
  public static let link: Self = Self(rawValue: 2)
  /// As on iOS.
  public static let notEnabled: Self = Self(rawValue: 256)
  /// As on iOS.
  public static let adjustable: Self = Self(rawValue: 4096)
  /// As on iOS.
  public static let image: Self = Self(rawValue: 4)
  /// As on iOS.
  public static let selected: Self = Self(rawValue: 8)
  /// As on iOS.
  public static let staticText: Self = Self(rawValue: 64)
  /// As on iOS.
  public static let header: Self = Self(rawValue: 65536)
}

extension UIView {
  /// No effect.
  public var shouldGroupAccessibilityChildren: Bool {
    get { kept(false) }
    set { keep(newValue) }
  }
  /// No effect.
  public var accessibilityViewIsModal: Bool {
    get { kept(false) }
    set { keep(newValue) }
  }
  /// No effect.
  public var accessibilityElements: [Any]? {
    get { kept(nil) }
    set { keep(newValue) }
  }
}

/// Would stand, for VoiceOver, for something that is no view.
@preconcurrency @MainActor open class UIAccessibilityElement: UIResponder {
  /// What it is part of.
  open weak var accessibilityContainer: AnyObject?
  /// No effect.
  open var accessibilityLabel: String?
  /// No effect.
  open var accessibilityFrameInContainerSpace: CGRect = .null

  /// Creates an element.
  public init(accessibilityContainer container: Any) { accessibilityContainer = container as AnyObject }
}
