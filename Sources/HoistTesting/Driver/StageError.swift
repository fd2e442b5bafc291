import Foundation

/// Why the driver could not do what a test asked.
public struct StageError: Error, CustomStringConvertible, LocalizedError {
  /// What was asked, and what stood in the way.
  public let description: String

  init(_ description: String) { self.description = description }

  /// The same as `description`.
  public var errorDescription: String? { description }
}
