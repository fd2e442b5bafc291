import HoistCore

/// Keeps account of a list's entries, by name, so as to notice one that is lost or doubled.
struct Ledger {
  /// What may have happened to the entries since they were last entered.
  enum Licence {
    /// Anything: the app has acted of its own accord.
    case unknown
    /// They may have moved, and dropped items may have arrived.
    case arrivals
    /// The same, but the data is still loading, so what has arrived is the app's own stand-in and may go again.
    case standIns
  }

  private(set) var entries: [[String]] = []
  /// How many dropped items have yet to arrive.
  private var expected: Int = 0
  private var standIns: [String] = []

  mutating func expect(_ count: Int) { expected += count }

  /// Takes `now` as the entries, and says what is wrong with how they have changed.
  mutating func enter(_ now: [[String]], under licence: Licence) -> String? {
    let (old, new): ([String], [String]) = (Array(entries.joined()), Array(now.joined()))
    entries = now
    guard licence != .unknown else { return nil }
    let (gone, arrived): ([String], [String]) = (old.removing(new), new.removing(old))
    let lost: [String] = gone.removing(standIns)
    standIns = standIns.removing(gone) + (licence == .standIns ? arrived : [])
    expected += gone.count - lost.count - arrived.count
    defer { expected = max(expected, 0) }
    if !lost.isEmpty { return "Lost \(lost.joined(separator: ", "))" }
    return expected < 0 ? "Doubled \(arrived.joined(separator: ", "))" : nil
  }
}

extension [String] {
  /// Without one occurrence of each of `others`.
  package func removing(_ others: [String]) -> [String] {
    var counts: [String: Int] = Dictionary(others.map { ($0, 1) }, uniquingKeysWith: +)
    return filter { name in
      counts[name, default: 0] -= 1
      return counts[name, default: 0] < 0
    }
  }
}

extension [[String]] {
  package func entry(at path: EntryPath) -> String? {
    indices.contains(path.section) && self[path.section].indices.contains(path.index)
      ? self[path.section][path.index] : nil
  }
}
