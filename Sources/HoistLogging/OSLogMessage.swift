/// The text of a line of the log. As under Xcode's debugger, private values show.
public struct OSLogMessage: ExpressibleByStringInterpolation, Sendable {
  /// Builds the text.
  public struct StringInterpolation: StringInterpolationProtocol {
    fileprivate var text: String = ""

    /// Starts an empty text.
    public init(literalCapacity: Int, interpolationCount: Int) {}

    /// Adds words.
    public mutating func appendLiteral(_ literal: String) { text += literal }

    /// Adds a value's description.
    public mutating func appendInterpolation<Value>(_ value: @autoclosure () -> Value, privacy: OSLogPrivacy = .auto) {
      text += "\(value())"
    }
  }

  let text: String

  /// Creates a message with no values.
  public init(stringLiteral value: String) { text = value }
  /// Creates a message with values.
  public init(stringInterpolation: StringInterpolation) { text = stringInterpolation.text }
}

/// Who may read a logged value on iOS.
public enum OSLogPrivacy: Sendable {
  /// All show alike here.
  case auto, `public`, `private`, sensitive
}
