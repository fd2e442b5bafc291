import Foundation

/// The places of the items of one section, as if the view scrolled down and the section began at the origin.
package protocol ItemLines {
  var count: Int { get }
  /// From the top of the first line to the bottom of the last.
  var height: CGFloat { get }
  /// Where one more item would go.
  var nextFrame: CGRect { get }

  func size(at index: Int) -> CGSize
  func frame(at index: Int) -> CGRect
  /// The items of the lines that reach between two heights.
  func items(from top: CGFloat, to bottom: CGFloat) -> Range<Int>

  mutating func insert(_ size: CGSize, at indices: Range<Int>)
  mutating func remove(_ indices: Range<Int>)
  mutating func move(from source: Int, to destination: Int)
  mutating func setSize(_ size: CGSize, at index: Int)
}

extension ItemLines {
  package mutating func insert(_ size: CGSize, at index: Int) { insert(size, at: index..<index + 1) }

  @discardableResult package mutating func remove(at index: Int) -> CGSize {
    let size: CGSize = size(at: index)
    remove(index..<index + 1)
    return size
  }
}
