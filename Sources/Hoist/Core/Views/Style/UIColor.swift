/// A colour, either fixed or following the theme.
open class UIColor: NSObject, @unchecked Sendable {
  private let typeID: TypeIDWord = TypeIDWord()

  private enum Source {
    case fixed(RGBA)
    case themed((Environment) -> RGBA)
    case pattern(UIImage)
  }

  private let source: Source

  package init(_ color: RGBA) { source = .fixed(color) }

  init(themed resolve: @escaping (Environment) -> RGBA) { source = .themed(resolve) }

  /// Creates a colour from components between 0 and 1.
  public convenience init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    self.init(RGBA(red: red, green: green, blue: blue, alpha: alpha))
  }

  /// Creates a grey.
  public convenience init(white: CGFloat, alpha: CGFloat) {
    self.init(red: white, green: white, blue: white, alpha: alpha)
  }

  /// Creates a colour from its place on the colour wheel, with every argument between 0 and 1.
  public convenience init(hue: CGFloat, saturation: CGFloat, brightness: CGFloat, alpha: CGFloat) {
    func channel(_ shift: CGFloat) -> CGFloat {
      let sector: CGFloat = (shift + (hue - hue.rounded(.down)) * 6).truncatingRemainder(dividingBy: 6)
      return brightness * (1 - saturation * max(min(sector, 4 - sector, 1), 0))
    }
    self.init(red: channel(5), green: channel(3), blue: channel(1), alpha: alpha)
  }

  /// Creates a colour that is chosen anew whenever the traits change.
  public convenience init(dynamicProvider: @escaping (UITraitCollection) -> UIColor) {
    self.init(themed: { dynamicProvider(UITraitCollection($0)).resolved(in: $0) })
  }

  /// Creates a colour from one of a layer's.
  public convenience init(cgColor: CGColor) { self.init(source: cgColor.color.source) }

  /// Creates a colour that repeats an image over a background or a fill. Anywhere else it is clear.
  public convenience init(patternImage image: UIImage) { self.init(source: .pattern(image)) }

  var pattern: UIImage? { if case .pattern(let image) = source, image.source != nil { image } else { nil } }

  private init(source: Source) { self.source = source }

  /// This colour for use on a layer, where it still follows the theme.
  open var cgColor: CGColor { CGColor(color: self) }

  /// This colour with another opacity.
  open func withAlphaComponent(_ alpha: CGFloat) -> UIColor {
    switch source {
    case .fixed(let color): UIColor(color.withAlpha(alpha))
    case .themed(let resolve): UIColor(themed: { resolve($0).withAlpha(alpha) })
    case .pattern: self
    }
  }

  /// The fixed colour that this one is under `traitCollection`.
  open func resolvedColor(with traitCollection: UITraitCollection) -> UIColor {
    UIColor(resolved(in: traitCollection.environment))
  }

  /// Reads the components. A colour that follows the theme gives its light form.
  @discardableResult open func getRed(
    _ red: UnsafeMutablePointer<CGFloat>?, green: UnsafeMutablePointer<CGFloat>?, blue: UnsafeMutablePointer<CGFloat>?,
    alpha: UnsafeMutablePointer<CGFloat>?
  ) -> Bool {
    let color: RGBA = resolved(in: Environment())
    red?.pointee = color.red
    green?.pointee = color.green
    blue?.pointee = color.blue
    alpha?.pointee = color.alpha
    return true
  }

  /// Fixed colours are equal if their components are; others only to themselves.
  open override func isEqual(_ object: Any?) -> Bool {
    guard let other = object as? UIColor else { return false }
    if case .fixed(let mine) = source, case .fixed(let theirs) = other.source { return mine == theirs }
    return other === self
  }

  /// A hash that agrees with `isEqual(_:)`.
  open override var hash: Int { resolved(in: Environment()).hashValue }

  package func resolved(in environment: Environment) -> RGBA {
    switch source {
    case .fixed(let color): color
    case .themed(let resolve): resolve(environment)
    case .pattern: .clear
    }
  }
}

/// A colour as a layer takes it.
public struct CGColor: Hashable, Sendable {
  let color: UIColor
}
