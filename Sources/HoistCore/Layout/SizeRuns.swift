import Foundation

/// The sizes of a sequence of items, kept as runs of equal neighbours. Reading is O(log r) for r runs, and the items
/// that still have an estimate cost nothing.
struct SizeRuns {
  private struct Run {
    /// The index after its last item.
    var end: Int
    var size: CGSize
  }

  private var runs: [Run] = []

  var count: Int { runs.last?.end ?? 0 }
  var isEmpty: Bool { runs.isEmpty }
  var isUniform: Bool { runs.count < 2 }

  /// The size of an item, and the index of the next item that has another.
  func run(at index: Int) -> (size: CGSize, end: Int) {
    let run: Run = runs[rank(of: index)]
    return (run.size, run.end)
  }

  /// The sum of the items' widths.
  func width(of items: Range<Int>) -> CGFloat {
    var (sum, start, place): (CGFloat, Int, Int) = (0, items.lowerBound, rank(of: items.lowerBound))
    while start < items.upperBound {
      let end: Int = min(runs[place].end, items.upperBound)
      (sum, start, place) = (sum + runs[place].size.width * CGFloat(end - start), end, place + 1)
    }
    return sum
  }

  mutating func append(_ size: CGSize, count added: Int = 1) {
    guard added > 0 else { return }
    if runs.last?.size == size {
      runs[runs.count - 1].end += added
    } else {
      runs.append(Run(end: count + added, size: size))
    }
  }

  /// Puts `new` in the place of `items`. If that keeps the count, the runs after them are not renumbered.
  mutating func replace(_ items: Range<Int>, with new: [(size: CGSize, count: Int)]) {
    // The neighbours on both sides are rewritten too, so that equal runs join.
    let ranks: Range<Int> = (rank(of: items.lowerBound - 1)..<rank(of: items.upperBound) + 1).clamped(to: runs.indices)
    let start: Int = ranks.lowerBound > 0 ? runs[ranks.lowerBound - 1].end : 0
    var middle = SizeRuns()
    if items.lowerBound > start { middle.append(runs[ranks.lowerBound].size, count: items.lowerBound - start) }
    for (size, count) in new { middle.append(size, count: count) }
    if let last = runs[ranks].last { middle.append(last.size, count: last.end - items.upperBound) }
    let shift: Int = new.reduce(-items.count) { $0 + $1.count }
    for later in ranks.upperBound..<(shift == 0 ? ranks.upperBound : runs.count) { runs[later].end += shift }
    runs.replaceSubrange(ranks, with: middle.runs.map { Run(end: $0.end + start, size: $0.size) })
  }

  /// The runs of `items`, in order.
  func parts(of items: Range<Int>) -> [(size: CGSize, count: Int)] {
    var (parts, start): ([(size: CGSize, count: Int)], Int) = ([], items.lowerBound)
    for run in runs[rank(of: start)...] {
      guard start < items.upperBound else { break }
      parts.append((run.size, min(run.end, items.upperBound) - start))
      start = run.end
    }
    return parts
  }

  private func rank(of index: Int) -> Int { runs.indices.partitionPoint { runs[$0].end > index } }
}
