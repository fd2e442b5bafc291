import HoistCore
import HoistTesting

/// A list that a drag comes from or goes to, and how to read it.
@MainActor final class WatchedList {
  /// The name of its variable in a test.
  let variable: String
  private(set) var naming: EntryNaming = .firstLabel
  private(set) var before: [[String]] = []
  /// Whether its entries have names that last, and are not all the same.
  private(set) var isLegible: Bool = true
  private let stage: Stage
  private let original: ListView
  /// A list inside a cell shows another entry's data once the cell is reused, so it is found again by its place.
  private let anchor: (outer: ListView, path: IndexPath, index: Int)?
  private let excerpt: Excerpt

  /// Of a long list, only the end that is nearer to `path` is read.
  init(_ list: ListView, called variable: String, near path: EntryPath?, on stage: Stage) {
    (self.variable, self.stage, original) = (variable, stage, list)
    excerpt = Excerpt(counts: list.presentation.counts, near: path)
    anchor = Self.anchor(of: list)
    chooseNaming()
  }

  /// Nil if it has left the screen.
  var list: ListView? {
    guard let anchor else { return original.window == nil ? nil : original }
    let cell: UIView? =
      (anchor.outer as? UITableView)?.cellForRow(at: anchor.path)
      ?? (anchor.outer as? UICollectionView)?.cellForItem(at: anchor.path)
    return cell.flatMap { Self.lists(in: $0).dropFirst(anchor.index).first }
  }

  /// The lines that declare it in a test.
  func declaration(by scout: Scout) -> [String] {
    ["let \(variable) = \(scout.code(for: original))"]
      + (naming == .firstLabel ? [] : ["stage.nameEntries(in: \(variable), by: .\(naming))"])
  }

  func read() -> Reading? {
    guard let list else { return nil }
    stage.nameEntries(in: list, by: naming)
    let counts: [Int] = list.presentation.counts
    var reading = Reading(before: before, counts: counts, dataCounts: list.dataSourceCounts)
    reading.hasPlaceholders = list.hasPlaceholders
    // Cells are not asked for until the counts agree, since the app would be asked about entries that it lacks.
    guard reading.dataCounts == counts else { return reading }
    let shown = Set<EntryPath>(list.shownEntries)
    let data: [[String]] = excerpt.read(counts) { isLegible ? list.dataSourceText(at: $0) : Excerpt.unread }
    reading.data = data
    reading.screen = excerpt.read(counts) { path in
      isLegible && shown.contains(path) ? list.text(of: .entry(path)) : data[path.section][path.index]
    }
    return reading
  }

  /// The naming that tells most entries apart, among those on which the screen and the data source agree.
  private func chooseNaming() {
    let counts: [Int] = original.presentation.counts
    guard original.dataSourceCounts == counts else {
      isLegible = false
      return
    }
    let paths: [EntryPath] = excerpt.paths(in: counts)
    var looks: [CellLook] = []
    original.scene?.recorder?.cellNamers[ObjectIdentifier(original)] = { cell in
      looks.append(CellLook(cell))
      return ""
    }
    for path in paths { _ = original.text(of: .entry(path)) }
    for path in paths { _ = original.dataSourceText(at: path) }
    var seen: Set<EntryNaming> = []
    let candidates: [EntryNaming] = looks.flatMap(\.namings).filter { seen.insert($0).inserted }
    var best: (naming: EntryNaming, names: [String], merit: Int)?
    for naming in candidates where looks.count == 2 * paths.count {
      let names: [String] = looks.prefix(paths.count).map { $0.name(by: naming) }
      let merit: Int = Naming.merit(of: names, at: paths, by: naming)
      guard merit > best?.merit ?? 0, names == looks.suffix(paths.count).map({ $0.name(by: naming) }) else { continue }
      best = (naming, names, merit)
    }
    (naming, isLegible) = (best?.naming ?? .firstLabel, best != nil || paths.isEmpty)
    var names: ArraySlice<String> = (best?.names ?? [])[...]
    before = excerpt.read(counts) { _ in names.popFirst() ?? Excerpt.unread }
    stage.nameEntries(in: original, by: naming)
  }

  private static func anchor(of list: ListView) -> (outer: ListView, path: IndexPath, index: Int)? {
    for cell in list.ancestry {
      guard let outer = cell.superview as? ListView else { continue }
      let path: IndexPath? =
        (cell as? UITableViewCell).flatMap { (outer as? UITableView)?.indexPath(for: $0) }
        ?? (cell as? UICollectionViewCell).flatMap { (outer as? UICollectionView)?.indexPath(for: $0) }
      if let path, let index = lists(in: cell).firstIndex(of: list) { return (outer, path, index) }
    }
    return nil
  }

  private static func lists(in view: UIView) -> [ListView] {
    (view as? ListView).map { [$0] } ?? view.subviews.flatMap(lists)
  }
}
