import Foundation

/// What another program offers, in a drag or on the clipboard. The platform implements it.
package protocol IncomingSource: Sendable {
  /// The MIME types and X11 targets on offer, spelled as the other program spells them.
  var offeredTypes: [String] { get }

  /// Reads one of `offeredTypes` to its end, awaiting `receive` with each chunk.
  ///
  /// It should stop when `receive` throws or the task is cancelled. Limits and time-outs are the caller's business.
  /// Several reads may be under way at once, and a type may be read more than once.
  func read(_ type: String, receive: @escaping @Sendable (Data) async throws -> Void) async throws

  /// Whether `read` throws if the other program dies in the middle. A pipe cannot tell. The default is true.
  var detectsTruncation: Bool { get }

  /// Exchanges a key for its files at the desktop's file-transfer portal. The default throws.
  func portalFiles(forKey key: String) async throws -> [URL]

  /// The name of a file that the source would save on request, as under X11's Direct Save protocol. The default is nil.
  var promisedFileName: String? { get }

  /// Asks the source to save that file. It throws until the drop, and the source may still be writing when it returns.
  func savePromisedFile(to url: URL) async throws
}

extension IncomingSource {
  package var detectsTruncation: Bool { true }
  package var promisedFileName: String? { nil }

  package func savePromisedFile(to url: URL) async throws { throw NSError.itemUnavailable("No file was promised.") }

  package func portalFiles(forKey key: String) async throws -> [URL] {
    throw NSError.itemUnavailable("The file-transfer portal is not available.")
  }
}
