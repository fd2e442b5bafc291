extension UIButton {
  /// A description of a button's content and background.
  public struct Configuration {
    /// How round the background is.
    public enum CornerStyle: Int, Sendable {
      /// From the usual corners to round ends.
      case fixed, dynamic, small, medium, large, capsule
    }

    private enum Fill { case none, gray, tinted, solid }

    private let fill: Fill
    /// The title.
    public var title: String?
    /// The image before the title.
    public var image: UIImage?
    /// The space between the image and the title.
    public var imagePadding: CGFloat = 0
    /// The colour of the title and the image.
    public var baseForegroundColor: UIColor?
    /// The colour that the background is made from, in place of the tint colour.
    public var baseBackgroundColor: UIColor?
    /// How round the background is.
    public var cornerStyle: CornerStyle = .dynamic
    /// The space around the title and the image.
    public var contentInsets: NSDirectionalEdgeInsets = NSDirectionalEdgeInsets(
      top: 7, leading: 12, bottom: 7, trailing: 12)

    private init(_ fill: Fill) { self.fill = fill }

    /// No background.
    public static func plain() -> Configuration { Configuration(.none) }
    /// A grey background.
    public static func gray() -> Configuration { Configuration(.gray) }
    /// A faint background in the tint colour.
    public static func tinted() -> Configuration { Configuration(.tinted) }
    /// A solid background in the tint colour.
    public static func filled() -> Configuration { Configuration(.solid) }
    /// The same as `plain()`.
    public static func borderless() -> Configuration { plain() }
    /// The same as `gray()`.
    public static func bordered() -> Configuration { gray() }
    /// The same as `tinted()`.
    public static func borderedTinted() -> Configuration { tinted() }
    /// The same as `filled()`.
    public static func borderedProminent() -> Configuration { filled() }

    var foreground: UIColor? { baseForegroundColor ?? (fill == .solid ? .white : nil) }

    func background(given tint: UIColor) -> UIColor? {
      switch fill {
      case .none: nil
      case .gray: baseBackgroundColor ?? .secondarySystemFill
      case .tinted: (baseBackgroundColor ?? tint).withAlphaComponent(0.18)
      case .solid: baseBackgroundColor ?? tint
      }
    }
  }

  /// Creates a button from a configuration, which runs `primaryAction` and takes its title.
  public convenience init(configuration: Configuration, primaryAction: UIAction? = nil) {
    self.init(type: .system, primaryAction: primaryAction)
    self.configuration = configuration
    applyConfiguration()
  }

  func applyConfiguration() {
    guard let configuration else { return }
    if let color = configuration.background(given: tintColor) {
      backgroundColor = color
      layer.cornerRadius = [.small: 4, .large: 10, .capsule: 1000][configuration.cornerStyle] ?? 6
    }
    contentEdgeInsets = configuration.contentInsets.resolved(isRightToLeft: isRightToLeft)
  }
}

extension UIControl {
  /// Where a control's content stands between its sides.
  public enum ContentHorizontalAlignment: Int, Sendable {
    /// `fill` is drawn as `center`.
    case center, left, right, fill, leading, trailing
  }
}
