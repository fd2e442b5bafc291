/// Reads image files. It is called from any thread.
package protocol ImageCodec: Sendable {
  /// The type identifiers that it decodes, best first.
  var readableTypes: [String] { get }
  /// The type identifiers into which any decoded image can be encoded.
  var writableTypes: [String] { get }
  /// Throws if `data` is no image. Calls `TransferLimits.checkImage` before it decodes any pixels.
  func decode(_ data: Data) throws -> any Bitmap
}

/// A decoded image.
package protocol Bitmap: AnyObject, Sendable {
  var pixelSize: CGSize { get }
  /// The type that it was decoded from.
  var typeIdentifier: String { get }
  /// The image as a file of one of the codec's writable types. `quality` runs from 0 to 1.
  func encoded(as typeIdentifier: String, quality: CGFloat) -> Data?
  /// The image at a smaller size in pixels, if there is a cheaper way to that than drawing it.
  func scaled(to size: CGSize) -> (any Bitmap)?
}

extension Bitmap {
  package func scaled(to size: CGSize) -> (any Bitmap)? { nil }
}

extension NSError {
  /// What a codec throws for bytes that it cannot read.
  package static var unreadableImage: NSError { .itemUnavailable("The data is not an image that can be read.") }
}
