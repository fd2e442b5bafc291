/// Light or dark.
public enum UIUserInterfaceStyle: Int, Sendable {
  /// Whatever the surroundings use; dark on light; light on dark.
  case unspecified, light, dark
}

/// The direction in which an interface reads.
public enum UIUserInterfaceLayoutDirection: Int, Sendable {
  /// The two directions.
  case leftToRight, rightToLeft
}

/// The circumstances in which a view is shown.
public final class UITraitCollection: NSObject, Sendable {
  private let typeID: TypeIDWord = TypeIDWord()

  package let environment: Environment

  package init(_ environment: Environment) { self.environment = environment }

  /// Creates traits with the given style.
  public convenience init(userInterfaceStyle: UIUserInterfaceStyle) {
    self.init(Environment().overridden(by: userInterfaceStyle))
  }

  /// The traits of the desktop, or of the test stage whose callback is running.
  @preconcurrency @MainActor public static var current: UITraitCollection {
    UITraitCollection(Scene.current?.environment ?? .init())
  }

  /// Whether the theme is light or dark.
  public var userInterfaceStyle: UIUserInterfaceStyle { environment.isDark ? .dark : .light }

  /// Device pixels to the point.
  public var displayScale: CGFloat { environment.scale }

  /// Whether dynamic colours may resolve differently under `other`.
  public func hasDifferentColorAppearance(comparedTo other: UITraitCollection?) -> Bool {
    environment.isDark != other?.environment.isDark || environment.colors != other?.environment.colors
  }
}

extension Environment {
  func overridden(by style: UIUserInterfaceStyle) -> Environment {
    guard style != .unspecified, (style == .dark) != isDark else { return self }
    var result: Environment = self
    result.isDark = style == .dark
    // The theme's colours are for the other style.
    result.colors = [:]
    return result
  }
}
