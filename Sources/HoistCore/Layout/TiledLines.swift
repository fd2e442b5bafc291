import Foundation

/// Items that fill a repeating pattern of frames. A size belongs to a place and not to an item, so only the count
/// changes, and every operation is O(1).
package struct TiledLines: ItemLines {
  private let pattern: [CGRect]
  private let pitch: CGFloat
  private let spacing: CGFloat
  package private(set) var count: Int

  /// An empty pattern is taken as one item that fills the tile.
  package init(count: Int, pattern: [CGRect], tileSize: CGSize, spacing: CGFloat) {
    self.count = count
    self.pattern = pattern.isEmpty ? [CGRect(origin: .zero, size: tileSize)] : pattern
    self.spacing = spacing
    pitch = max(tileSize.height + spacing, 0.5)
  }

  package var height: CGFloat { count > 0 ? CGFloat((count + pattern.count - 1) / pattern.count) * pitch - spacing : 0 }
  package var nextFrame: CGRect { frame(at: count) }

  package func size(at index: Int) -> CGSize { frame(at: max(index, 0)).size }

  package func frame(at index: Int) -> CGRect {
    pattern[index % pattern.count].offsetBy(dx: 0, dy: CGFloat(index / pattern.count) * pitch)
  }

  package func items(from top: CGFloat, to bottom: CGFloat) -> Range<Int> {
    guard count > 0, bottom >= 0, top <= height else { return 0..<0 }
    let (first, last): (Int, Int) = (Int(max(top, 0) / pitch), Int(min(bottom, height) / pitch))
    return min(first * pattern.count, count)..<min((last + 1) * pattern.count, count)
  }

  package mutating func insert(_ size: CGSize, at indices: Range<Int>) { count += indices.count }
  package mutating func remove(_ indices: Range<Int>) { count -= indices.count }
  package mutating func move(from source: Int, to destination: Int) {}
  package mutating func setSize(_ size: CGSize, at index: Int) {}
}
