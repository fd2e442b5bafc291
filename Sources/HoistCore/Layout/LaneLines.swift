import Foundation

/// Items whose tiles follow one another along a single line, which scrolls across the rest of its list.
package struct LaneLines: ItemLines {
  /// With widths and heights exchanged, so that they run down.
  private var tiles: TiledLines
  private let tileSize: CGSize
  private let spacing: CGFloat
  /// The part of the line that is in view, from the start of the first tile.
  package var window: ClosedRange<CGFloat> = 0...0
  /// How far the line has scrolled, which is taken off every frame.
  package var offset: CGFloat = 0

  package init(count: Int, pattern: [CGRect], tileSize: CGSize, spacing: CGFloat) {
    (self.tileSize, self.spacing) = (tileSize, spacing)
    let tile: CGSize = Self.turned(CGRect(origin: .zero, size: tileSize)).size
    tiles = TiledLines(count: count, pattern: pattern.map(Self.turned), tileSize: tile, spacing: spacing)
  }

  /// From the start of the first tile to the end of the last.
  package var length: CGFloat { tiles.height }
  /// From the start of one tile to that of the next.
  package var pitch: CGFloat { max(tileSize.width + spacing, 0.5) }
  package var tileWidth: CGFloat { tileSize.width }

  package var count: Int { tiles.count }
  package var height: CGFloat { count > 0 ? tileSize.height : 0 }
  package var nextFrame: CGRect { frame(at: count) }

  package func size(at index: Int) -> CGSize { frame(at: max(index, 0)).size }
  package func frame(at index: Int) -> CGRect { Self.turned(tiles.frame(at: index)).offsetBy(dx: -offset, dy: 0) }

  package func items(from top: CGFloat, to bottom: CGFloat) -> Range<Int> {
    bottom < 0 || top > height ? 0..<0 : tiles.items(from: window.lowerBound + offset, to: window.upperBound + offset)
  }

  package mutating func insert(_ size: CGSize, at indices: Range<Int>) { tiles.insert(size, at: indices) }
  package mutating func remove(_ indices: Range<Int>) { tiles.remove(indices) }
  package mutating func move(from source: Int, to destination: Int) {}
  package mutating func setSize(_ size: CGSize, at index: Int) {}

  private static func turned(_ rect: CGRect) -> CGRect {
    CGRect(x: rect.minY, y: rect.minX, width: rect.height, height: rect.width)
  }
}
