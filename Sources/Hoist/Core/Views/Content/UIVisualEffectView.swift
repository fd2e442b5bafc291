/// Something that a visual effect view does to what lies behind it.
@preconcurrency @MainActor open class UIVisualEffect: NSObject {
  var veil: UIColor?
}

/// Frosted glass, which is drawn as a translucent veil.
@preconcurrency @MainActor open class UIBlurEffect: UIVisualEffect {
  /// The shades of glass.
  public enum Style: Int, Sendable {
    /// Fixed shades.
    case extraLight, light, dark
    /// Shades that follow the theme.
    case regular = 4
    case prominent, systemUltraThinMaterial, systemThinMaterial, systemMaterial, systemThickMaterial,
      systemChromeMaterial
  }

  /// Creates an effect.
  public convenience init(style: Style) {
    self.init()
    let shades: [Style: UIColor] = [.extraLight: .white, .light: .white, .dark: .black]
    veil = (shades[style] ?? .systemBackground).withAlphaComponent(0.8)
  }
}

/// Shows its content over an effect.
@preconcurrency @MainActor open class UIVisualEffectView: UIView {
  /// The effect.
  open var effect: UIVisualEffect? { didSet { backgroundColor = effect?.veil } }

  /// The view to add subviews to.
  open private(set) lazy var contentView: UIView = {
    let content = UIView(frame: bounds)
    content.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    addSubview(content)
    return content
  }()

  /// Creates a view with an effect.
  public convenience init(effect: UIVisualEffect?) {
    self.init(frame: .zero)
    self.effect = effect
    backgroundColor = effect?.veil
  }
}
