import Foundation

/// The items of one section of a flow layout, broken into lines.
///
/// Here a width runs along a line and a height across the lines, whichever way the view scrolls. While all items are
/// one size every operation is O(1) and nothing is stored. Otherwise look-ups are O(log n), and an edit breaks lines
/// again only until they fall back into step with the old ones.
package struct FlowLines: ItemLines {
  package struct Metrics {
    package var lineLength: CGFloat
    package var itemSpacing: CGFloat
    package var lineSpacing: CGFloat
    /// Whether items keep to the start and the top of their line, rather than being spread along it and centred.
    package var isPacked: Bool = false

    package init(lineLength: CGFloat, itemSpacing: CGFloat, lineSpacing: CGFloat) {
      (self.lineLength, self.itemSpacing, self.lineSpacing) = (lineLength, itemSpacing, lineSpacing)
    }
  }

  private let metrics: Metrics
  package private(set) var count: Int = 0
  private var uniformSize: CGSize
  /// Empty while all items are one size.
  private var sizes: [CGSize] = []
  /// For each line, its number of items, and its height with the spacing after it.
  private var lineCounts: ExtentIndex = ExtentIndex()
  private var lineHeights: ExtentIndex = ExtentIndex()

  package init(count: Int, size: CGSize, metrics: Metrics) {
    (self.count, uniformSize, self.metrics) = (count, size, metrics)
  }

  package init(count: Int, metrics: Metrics, size: (Int) -> CGSize) {
    self.init(count: count, size: count > 0 ? size(0) : .zero, metrics: metrics)
    for index in 1..<max(count, 1) {
      let next: CGSize = size(index)
      if sizes.isEmpty, next != uniformSize { sizes = Array(repeating: uniformSize, count: index) }
      if !sizes.isEmpty { sizes.append(next) }
    }
    if !sizes.isEmpty { breakLines(from: 0, through: count, shift: 0) }
  }

  package var height: CGFloat {
    guard count > 0 else { return 0 }
    return (sizes.isEmpty ? CGFloat((count + perLine - 1) / perLine) * pitch : lineHeights.total) - metrics.lineSpacing
  }

  package func size(at index: Int) -> CGSize { sizes.isEmpty ? uniformSize : sizes[index] }

  package func frame(at index: Int) -> CGRect {
    guard !sizes.isEmpty else {
      let free: CGFloat =
        metrics.isPacked
        ? metrics.itemSpacing * CGFloat(perLine - 1) : metrics.lineLength - CGFloat(perLine) * uniformSize.width
      let x: CGFloat =
        perLine > 1 ? CGFloat(index % perLine) * (uniformSize.width + free / CGFloat(perLine - 1)) : free / 2
      return CGRect(origin: CGPoint(x: x, y: CGFloat(index / perLine) * pitch), size: uniformSize)
    }
    let line: Int = lineCounts.index(at: Double(index))
    let items: Range<Int> = items(inLine: line)
    let (top, extent): (Double, ExtentIndex.Extent) = lineHeights.locate(line)
    let free: CGFloat = metrics.lineLength - sizes[items].reduce(0) { $0 + $1.width }
    // A full line is spread to both edges, or centred if it has one item. The last line is left ragged.
    let isLast: Bool = items.upperBound == count
    let spacing: CGFloat =
      isLast || metrics.isPacked || items.count == 1 ? metrics.itemSpacing : free / CGFloat(items.count - 1)
    let start: CGFloat =
      !metrics.isPacked && items.count == 1 && (!isLast || free < sizes[index].width + spacing) ? free / 2 : 0
    let x: CGFloat = sizes[items.lowerBound..<index].reduce(start) { $0 + $1.width + spacing }
    let y: CGFloat = top + (metrics.isPacked ? 0 : (extent.length - metrics.lineSpacing - sizes[index].height) / 2)
    return CGRect(origin: CGPoint(x: x, y: y), size: sizes[index])
  }

  /// Where one more item, the size of the last, would go.
  package var nextFrame: CGRect {
    guard !sizes.isEmpty else { return frame(at: count) }
    let last: CGRect = frame(at: count - 1)
    let beside: CGRect = last.offsetBy(dx: last.width + metrics.itemSpacing, dy: 0)
    return beside.maxX <= metrics.lineLength
      ? beside : CGRect(origin: CGPoint(x: 0, y: lineHeights.total), size: last.size)
  }

  package func items(from top: CGFloat, to bottom: CGFloat) -> Range<Int> {
    guard count > 0, bottom >= 0, top <= height else { return 0..<0 }
    let (top, bottom): (CGFloat, CGFloat) = (max(top, 0), min(bottom, height))
    guard sizes.isEmpty else {
      return items(inLine: lineHeights.index(at: top))
        .lowerBound..<items(inLine: lineHeights.index(at: bottom)).upperBound
    }
    return min(Int(top / pitch) * perLine, count)..<min((Int(bottom / pitch) + 1) * perLine, count)
  }

  package mutating func insert(_ size: CGSize, at index: Int) {
    if count == 0 { uniformSize = size }
    if size != uniformSize { storeSizes() }
    count += 1
    guard !sizes.isEmpty else { return }
    sizes.insert(size, at: index)
    breakLines(from: index, through: index + 1, shift: 1)
  }

  @discardableResult package mutating func remove(at index: Int) -> CGSize {
    count -= 1
    guard !sizes.isEmpty else { return uniformSize }
    let size: CGSize = sizes.remove(at: index)
    breakLines(from: index, through: index, shift: -1)
    return size
  }

  /// O(1) for items of one size, and otherwise in proportion to the distance.
  package mutating func move(from source: Int, to destination: Int) {
    guard !sizes.isEmpty, source != destination else { return }
    let step: Int = source < destination ? 1 : -1
    for index in stride(from: source, to: destination, by: step) { sizes.swapAt(index, index + step) }
    breakLines(from: min(source, destination), through: max(source, destination) + 1, shift: 0)
  }

  package mutating func setSize(_ size: CGSize, at index: Int) {
    guard size != self.size(at: index) else { return }
    storeSizes()
    sizes[index] = size
    breakLines(from: index, through: index + 1, shift: 0)
  }

  private var pitch: CGFloat { max(uniformSize.height + metrics.lineSpacing, 0.5) }

  private var perLine: Int {
    let fit: CGFloat =
      (metrics.lineLength + metrics.itemSpacing + 0.01) / max(uniformSize.width + metrics.itemSpacing, 0.5)
    return max(Int(min(max(fit, 0), 1e9)), 1)
  }

  private func items(inLine line: Int) -> Range<Int> {
    let (start, extent): (Double, ExtentIndex.Extent) = lineCounts.locate(line)
    return Int(start)..<Int(start + extent.length)
  }

  private mutating func storeSizes() {
    guard sizes.isEmpty, count > 0 else { return }
    sizes = Array(repeating: uniformSize, count: count)
    breakLines(from: 0, through: count, shift: 0)
  }

  /// The items from `first` up to `end` have changed, and those after them have moved by `shift` places.
  private mutating func breakLines(from first: Int, through end: Int, shift: Int) {
    // The line before may now have room for the first changed item.
    var line: Int = lineCounts.index(at: Double(max(first - 1, 0)))
    var start = Int(lineCounts.locate(line).offset)
    // The old position of the first item whose old line is still in the index.
    var oldStart: Int = start
    while true {
      while line < lineCounts.count, oldStart + shift < start || oldStart + shift < end || start == count {
        oldStart += Int(lineCounts.remove(at: line).length)
        lineHeights.remove(at: line)
      }
      guard start < count, line == lineCounts.count || oldStart + shift != start || start < end else { return }
      var (next, length, height): (Int, CGFloat, CGFloat) = (start + 1, sizes[start].width, sizes[start].height)
      while next < count, length + metrics.itemSpacing + sizes[next].width <= metrics.lineLength + 0.01 {
        (length, height) = (length + metrics.itemSpacing + sizes[next].width, max(height, sizes[next].height))
        next += 1
      }
      lineCounts.insert(ExtentIndex.Extent(Double(next - start)), at: line)
      lineHeights.insert(ExtentIndex.Extent(max(height + metrics.lineSpacing, 0)), at: line)
      (line, start) = (line + 1, next)
    }
  }
}
