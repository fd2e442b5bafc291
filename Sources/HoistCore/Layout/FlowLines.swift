import Foundation

/// The items of one section of a flow layout, broken into lines.
///
/// Here a width runs along a line and a height across the lines, whichever way the view scrolls. While all items are
/// one size every operation is O(1) and nothing is stored. Otherwise look-ups are O(log n), and an edit breaks lines
/// again only until they fall back into step with the old ones, taking each run of equal items in one stride.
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
  private var sizes: SizeRuns = SizeRuns()
  /// For each line, its number of items, and its height with the spacing after it.
  private var lineCounts: ExtentIndex = ExtentIndex()
  private var lineHeights: ExtentIndex = ExtentIndex()

  package init(count: Int, size: CGSize, metrics: Metrics) {
    (self.count, uniformSize, self.metrics) = (count, size, metrics)
  }

  package init(count: Int, metrics: Metrics, size: (Int) -> CGSize) {
    self.init(count: count, size: count > 0 ? size(0) : .zero, metrics: metrics)
    for index in 0..<count { sizes.append(index == 0 ? uniformSize : size(index)) }
    if sizes.isUniform { sizes = SizeRuns() } else { breakLines(from: 0, through: count, shift: 0) }
  }

  package var height: CGFloat {
    guard count > 0 else { return 0 }
    return (sizes.isEmpty ? CGFloat((count + perLine - 1) / perLine) * pitch : lineHeights.total) - metrics.lineSpacing
  }

  package func size(at index: Int) -> CGSize { sizes.isEmpty ? uniformSize : sizes.run(at: index).size }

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
    let (size, free): (CGSize, CGFloat) = (size(at: index), metrics.lineLength - sizes.width(of: items))
    // A full line is spread to both edges, or centred if it has one item. The last line is left ragged.
    let isLast: Bool = items.upperBound == count
    let spacing: CGFloat =
      isLast || metrics.isPacked || items.count == 1 ? metrics.itemSpacing : free / CGFloat(items.count - 1)
    let start: CGFloat =
      !metrics.isPacked && items.count == 1 && (!isLast || free < size.width + spacing) ? free / 2 : 0
    let x: CGFloat = start + sizes.width(of: items.lowerBound..<index) + spacing * CGFloat(index - items.lowerBound)
    let y: CGFloat = top + (metrics.isPacked ? 0 : (extent.length - metrics.lineSpacing - size.height) / 2)
    return CGRect(origin: CGPoint(x: x, y: y), size: size)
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

  package mutating func insert(_ size: CGSize, at indices: Range<Int>) {
    if count == 0 { uniformSize = size }
    if size != uniformSize { storeSizes() }
    replace(indices.lowerBound..<indices.lowerBound, with: [(size, indices.count)])
  }

  package mutating func remove(_ indices: Range<Int>) { replace(indices, with: []) }

  /// O(1) for items of one size, and otherwise in proportion to the distance.
  package mutating func move(from source: Int, to destination: Int) {
    guard !sizes.isEmpty, source != destination else { return }
    let item: [(size: CGSize, count: Int)] = [(size(at: source), 1)]
    replace(
      min(source, destination)..<max(source, destination) + 1,
      with: source < destination
        ? sizes.parts(of: source + 1..<destination + 1) + item : item + sizes.parts(of: destination..<source))
  }

  package mutating func setSize(_ size: CGSize, at index: Int) {
    guard size != self.size(at: index) else { return }
    storeSizes()
    replace(index..<index + 1, with: [(size, 1)])
  }

  private mutating func replace(_ items: Range<Int>, with new: [(size: CGSize, count: Int)]) {
    let added: Int = new.reduce(0) { $0 + $1.count }
    count += added - items.count
    guard !sizes.isEmpty else { return }
    sizes.replace(items, with: new)
    breakLines(from: items.lowerBound, through: items.lowerBound + added, shift: added - items.count)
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
    sizes.append(uniformSize, count: count)
    breakLines(from: 0, through: count, shift: 0)
  }

  /// The items from `first` up to `end` have changed, and those after them have moved by `shift` places.
  private mutating func breakLines(from first: Int, through end: Int, shift: Int) {
    // The line before may now have room for the first changed item.
    let firstLine: Int = lineCounts.index(at: Double(max(first - 1, 0)))
    var (start, keptLine): (Int, Int) = (Int(lineCounts.locate(firstLine).offset), lineCounts.count)
    var new: [(items: Int, height: CGFloat, repeats: Int)] = []
    while start < count {
      if start >= end, case let old = lineCounts.index(at: Double(start - shift)), old >= firstLine,
        Int(lineCounts.locate(old).offset) == start - shift
      {
        keptLine = old
        break
      }
      let (items, height): (Int, CGFloat) = line(from: start)
      // A line of equal items is followed by as many more like it as their run has room for.
      let repeats: Int = max((sizes.run(at: start).end - 1 - start) / items, 1)
      new.append((items, height, repeats))
      start += items * repeats
    }
    lineCounts.remove(firstLine..<keptLine)
    lineHeights.remove(firstLine..<keptLine)
    var line: Int = firstLine
    for (items, height, repeats) in new {
      lineCounts.insert(ExtentIndex.Extent(Double(items)), at: line, count: repeats)
      lineHeights.insert(ExtentIndex.Extent(max(height + metrics.lineSpacing, 0)), at: line, count: repeats)
      line += repeats
    }
  }

  /// How many items fit on a line that starts with the one at `start`, and its height.
  private func line(from start: Int) -> (items: Int, height: CGFloat) {
    var (next, room, height): (Int, CGFloat, CGFloat) = (start, metrics.lineLength + metrics.itemSpacing + 0.01, 0)
    while next < count {
      let (size, end): (CGSize, Int) = sizes.run(at: next)
      let pitch: CGFloat = size.width + metrics.itemSpacing
      let fitting: Int = pitch * CGFloat(end - next) <= room ? end - next : pitch > 0 ? Int(max(room, 0) / pitch) : 0
      let taken: Int = max(fitting, next == start ? 1 : 0)
      if taken > 0 { height = max(height, size.height) }
      (next, room) = (next + taken, room - pitch * CGFloat(taken))
      guard next == end else { break }
    }
    return (next - start, height)
  }
}
