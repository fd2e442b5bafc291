/// A list that Core Graphics takes. Here it is a Swift array.
public typealias CFArray = [Any]

/// How a colour is given as numbers.
public final class CGColorSpace: Sendable {
  /// The name of the space in which Hoist keeps every colour.
  public static let sRGB: String = "kCGColorSpaceSRGB"

  /// How many numbers a colour has, besides its opacity.
  public let numberOfComponents: Int

  fileprivate init(components: Int) { numberOfComponents = components }

  /// The space of that name, if it is sRGB.
  public convenience init?(name: String) {
    guard name == Self.sRGB else { return nil }
    self.init(components: 3)
  }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// The space of red, green and blue.
public func CGColorSpaceCreateDeviceRGB() -> CGColorSpace { CGColorSpace(components: 3) }

// swift-format-ignore: AlwaysUseLowerCamelCase
/// The space of greys.
public func CGColorSpaceCreateDeviceGray() -> CGColorSpace { CGColorSpace(components: 1) }

extension CGColor {
  /// Creates a colour from components between 0 and 1.
  public init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    self.init(color: UIColor(red: red, green: green, blue: blue, alpha: alpha))
  }

  /// Creates a colour from components between 0 and 1.
  public init(srgbRed red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    self.init(red: red, green: green, blue: blue, alpha: alpha)
  }

  /// Creates a grey.
  public init(gray: CGFloat, alpha: CGFloat) { self.init(color: UIColor(white: gray, alpha: alpha)) }

  /// Creates a colour from the numbers of `space`, followed by its opacity.
  public init?(colorSpace space: CGColorSpace, components parts: UnsafePointer<CGFloat>) {
    let isGray: Bool = space.numberOfComponents == 1
    self.init(
      red: parts[0], green: parts[isGray ? 0 : 1], blue: parts[isGray ? 0 : 2], alpha: parts[space.numberOfComponents])
  }

  /// Red, green, blue and opacity, also of a grey. A colour that follows the theme gives its light form.
  public var components: [CGFloat]? {
    let parts: RGBA = color.resolved(in: Environment())
    return [parts.red, parts.green, parts.blue, parts.alpha].map { CGFloat($0) }
  }

  /// The length of `components`.
  public var numberOfComponents: Int { 4 }
  /// The space of red, green and blue.
  public var colorSpace: CGColorSpace? { CGColorSpaceCreateDeviceRGB() }
  /// Its opacity.
  public var alpha: CGFloat { color.resolved(in: Environment()).alpha }

  /// This colour with another opacity.
  public func copy(alpha: CGFloat) -> CGColor? { color.withAlphaComponent(alpha).cgColor }
}

/// Whether a gradient's outer colours go on beyond its ends.
public struct CGGradientDrawingOptions: OptionSet, Sendable {
  /// The bits of the set.
  public let rawValue: UInt32

  /// Creates a set from its bits.
  public init(rawValue: UInt32) { self.rawValue = rawValue }

  /// The first colour covers what lies before the start.
  public static let drawsBeforeStartLocation: Self = Self(rawValue: 1)
  /// The last colour covers what lies after the end.
  public static let drawsAfterEndLocation: Self = Self(rawValue: 2)
}

/// Colours that blend into each other.
public final class CGGradient: Sendable {
  private let colors: [CGColor]
  private let locations: [CGFloat]

  /// Colours that have no location are spaced evenly.
  init?(_ colors: [CGColor], at locations: [CGFloat]) {
    guard !colors.isEmpty else { return nil }
    self.colors = colors
    self.locations = colors.indices.map {
      $0 < locations.count ? min(max(0, locations[$0]), 1) : CGFloat($0) / CGFloat(max(colors.count - 1, 1))
    }
  }

  /// Creates a gradient from `CGColor`s, each with a location from 0 to 1, or else spaced evenly.
  public convenience init?(colorsSpace space: CGColorSpace?, colors: CFArray, locations: UnsafePointer<CGFloat>?) {
    guard let colors = colors as? [CGColor] else { return nil }
    self.init(colors, at: locations.map { Array(UnsafeBufferPointer(start: $0, count: colors.count)) } ?? [])
  }

  /// Creates a gradient from the numbers of `count` colours.
  public convenience init?(
    colorSpace space: CGColorSpace, colorComponents components: UnsafePointer<CGFloat>,
    locations: UnsafePointer<CGFloat>?, count: Int
  ) {
    let colors: [CGColor] = (0..<max(count, 0)).compactMap {
      CGColor(colorSpace: space, components: components + $0 * (space.numberOfComponents + 1))
    }
    self.init(colorsSpace: space, colors: colors, locations: locations)
  }

  /// The outermost stops go on for ever, so a clear one ends a gradient that should stop.
  func stops(_ options: CGGradientDrawingOptions, in environment: Environment) -> [DisplayList.Gradient.Stop] {
    typealias Stop = DisplayList.Gradient.Stop
    let stops: [Stop] = zip(locations, colors).map { Stop(location: $0, color: $1.color.resolved(in: environment)) }
      .sorted { $0.location < $1.location }
    let (first, last): (RGBA, RGBA) = (stops[0].color, stops[stops.count - 1].color)
    let before: [RGBA] = options.contains(.drawsBeforeStartLocation) ? [] : [first.withAlpha(0), first]
    let after: [RGBA] = options.contains(.drawsAfterEndLocation) ? [] : [last, last.withAlpha(0)]
    return before.map { Stop(location: 0, color: $0) } + stops + after.map { Stop(location: 1, color: $0) }
  }
}
