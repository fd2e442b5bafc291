// Foundation has these on iOS, but not on Linux.

extension String {
  /// A key of a strings table, in which each interpolation stands for a format specifier.
  public struct LocalizationValue: ExpressibleByStringInterpolation, StringInterpolationProtocol, Equatable, Sendable {
    fileprivate var key: String = ""
    fileprivate var arguments: [String] = []
    /// The text with its values in place, for a key that has no translation.
    fileprivate var text: String = ""

    /// Creates a key with no values.
    public init(_ value: String) { (key, text) = (value, value) }
    /// Creates a key with no values.
    public init(stringLiteral value: String) { self.init(value) }
    /// Creates a key from an interpolated literal.
    public init(stringInterpolation: LocalizationValue) { self = stringInterpolation }
    /// Starts an interpolated literal.
    public init(literalCapacity: Int, interpolationCount: Int) {}

    /// Adds fixed text.
    public mutating func appendLiteral(_ literal: String) {
      key += literal.replacing("%", with: "%%")
      text += literal
    }

    /// Adds a value.
    public mutating func appendInterpolation(_ value: some Any) {
      key += value is any BinaryInteger ? "%lld" : value is any BinaryFloatingPoint ? "%lf" : "%@"
      arguments.append("\(value)")
      text += "\(value)"
    }
  }

  /// Looks a key up in a strings table. One that is not there stands for itself. The locale is always the app's.
  public init(
    localized value: LocalizationValue, table: String? = nil, bundle: Bundle? = nil, locale: Locale = .current,
    comment: StaticString? = nil
  ) {
    self.init(key: value.key, value: value, table: table, bundle: bundle)
  }

  /// Looks a key up in a strings table, or else gives `defaultValue`. The locale is always the app's.
  public init(
    localized key: StaticString, defaultValue: LocalizationValue, table: String? = nil, bundle: Bundle? = nil,
    locale: Locale = .current, comment: StaticString? = nil
  ) {
    self.init(key: "\(key)", value: defaultValue, table: table, bundle: bundle)
  }

  private init(key: String, value: LocalizationValue, table: String?, bundle: Bundle?) {
    let format: String = (bundle ?? .main).localizedString(forKey: key, value: nil, table: table)
    guard format != key, !value.arguments.isEmpty else {
      self = format == key ? value.text : format
      return
    }
    var position: Int = 0
    self = format.replacing(/%%|%(?:(\d{1,3})\$)?(?:@|[\d.]*l{0,2}[duf])/) { match in
      guard match.0 != "%%" else { return "%" }
      position = match.1.flatMap { Int($0) } ?? position + 1
      return value.arguments.indices.contains(position - 1) ? value.arguments[position - 1] : ""
    }
  }
}
