/// Turns what apps draw into images. It is called from any thread.
package protocol Painter: Sendable {
  /// The names of the installed font families.
  var fontFamilies: [String] { get }
  /// The size, rounded up, at which it would draw `text` wrapped to `width`.
  func size(of text: StyledText, wrappedTo width: CGFloat?) -> CGSize
  /// The part of `list` that lies between the origin and `size`, or nil if that is too large.
  func bitmap(of list: DisplayList, size: CGSize, scale: CGFloat) -> (any Bitmap)?
}
