@_exported import Foundation

/// Writes an app's log to standard error. The adapter imports this module in place of `os` and `OSLog`.
public struct Logger: Sendable {
  private let log: OSLog

  /// Creates a logger that writes to `log`.
  public init(_ log: OSLog = .default) { self.log = log }
  /// Creates a logger whose lines name `category`.
  public init(subsystem: String, category: String) { log = OSLog(subsystem: subsystem, category: category) }

  /// Writes a line at a level.
  public func log(level: OSLogType = .default, _ message: OSLogMessage) { log.write(message.text, as: level) }
  /// Writes a line at the debug level.
  public func trace(_ message: OSLogMessage) { log(level: .debug, message) }
  /// Writes a line at the debug level.
  public func debug(_ message: OSLogMessage) { log(level: .debug, message) }
  /// Writes a line at the info level.
  public func info(_ message: OSLogMessage) { log(level: .info, message) }
  /// Writes a line at the default level.
  public func notice(_ message: OSLogMessage) { log(level: .default, message) }
  /// Writes a line at the error level.
  public func warning(_ message: OSLogMessage) { log(level: .error, message) }
  /// Writes a line at the error level.
  public func error(_ message: OSLogMessage) { log(level: .error, message) }
  /// Writes a line at the fault level.
  public func critical(_ message: OSLogMessage) { log(level: .fault, message) }
  /// Writes a line at the fault level.
  public func fault(_ message: OSLogMessage) { log(level: .fault, message) }
}

/// How grave a line of the log is.
public enum OSLogType: Sendable {
  /// From the least to the most.
  case debug, info, `default`, error, fault
}

/// A named part of the log.
public final class OSLog: Sendable {
  /// The part with no name.
  public static let `default`: OSLog = OSLog(prefix: "")
  /// Discards its lines.
  public static let disabled: OSLog = OSLog(prefix: nil)

  private let prefix: String?

  private init(prefix: String?) { self.prefix = prefix }

  /// Creates a part whose lines name `category`.
  public convenience init(subsystem: String, category: String) { self.init(prefix: "[\(category)] ") }

  func write(_ text: String, as level: OSLogType) {
    guard let prefix else { return }
    let line: String = "\(prefix)\(level == .default ? "" : "\(level): ")\(text)\n"
    try? FileHandle.standardError.write(contentsOf: Data(line.utf8))
  }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// Writes a line from a format, in which each specifier such as `%{public}@` stands for the next argument.
public func os_log(_ format: StaticString, log: OSLog = .default, type: OSLogType = .default, _ arguments: Any...) {
  log.write(fill(format, with: arguments), as: type)
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// The same, with the level first.
public func os_log(_ type: OSLogType, log: OSLog = .default, _ format: StaticString, _ arguments: Any...) {
  log.write(fill(format, with: arguments), as: type)
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// Writes an interpolated line.
@_disfavoredOverload public func os_log(_ message: OSLogMessage) { OSLog.default.write(message.text, as: .default) }

/// Each argument describes itself, since `printf` would trust the format for its type.
private func fill(_ format: StaticString, with arguments: [Any]) -> String {
  var remaining: ArraySlice<Any> = arguments[...]
  return "\(format)".replacing(/%%|%(\{[^}]*\})?[-+ #0-9.]*[lhqzjt]*[a-zA-Z@]/) { match in
    match.0 == "%%" ? "%" : remaining.popFirst().map { "\($0)" } ?? ""
  }
}
