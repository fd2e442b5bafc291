import HoistCore

/// Works out heights from a table's properties, its delegate and its views.
@MainActor final class TableSizer {
  private unowned let table: UITableView
  private var knownEstimate: (height: CGFloat, isPerRow: Bool)?
  private var knownEdges: (header: CGFloat, footer: CGFloat)?
  private var lastFittedHeight: CGFloat?
  private var hasReported: Bool = false

  init(table: UITableView) { self.table = table }

  func reset() { (knownEstimate, knownEdges, lastFittedHeight) = (nil, nil, nil) }

  /// The height assumed for a row that has not been measured.
  var estimate: CGFloat { estimation.height }
  /// Whether every row must be asked about at the start.
  var estimatesEachRow: Bool { estimation.isPerRow }
  /// The height of a gap, and of the room after the last row.
  var typicalHeight: CGFloat { lastFittedHeight ?? estimate }

  func estimate(of slot: Presentation.Slot?) -> CGFloat {
    guard case .entry(let path) = slot else { return estimate }
    return valid(table.estimatedRowHeight == 0 ? height(of: .entry(path)) : askedEstimate(path)) ?? estimate
  }

  /// The first section's header and footer stand in for those of the sections that have not been seen, unless
  /// the app has a guess of its own.
  func estimatedEdges(of section: Int, width: CGFloat) -> (header: CGFloat, footer: CGFloat) {
    let edges: (header: CGFloat, footer: CGFloat) =
      knownEdges ?? (height(of: .header, in: 0, width: width), height(of: .footer, in: 0, width: width))
    knownEdges = edges
    let header: [CGFloat?] = [
      ask { $0.tableView(table, estimatedHeightForHeaderInSection: section) }, table.estimatedSectionHeaderHeight,
    ]
    let footer: [CGFloat?] = [
      ask { $0.tableView(table, estimatedHeightForFooterInSection: section) }, table.estimatedSectionFooterHeight,
    ]
    return (
      header.compactMap(valid).first { $0 > 0 } ?? edges.header,
      footer.compactMap(valid).first { $0 > 0 } ?? edges.footer
    )
  }

  /// Nil if only its cell can tell.
  func height(of slot: Presentation.Slot) -> CGFloat? {
    switch slot {
    case .gap: typicalHeight
    case .placeholder(let id): valid(table.engine.placeholders[id]?.height) ?? valid(table.rowHeight)
    case .entry(let path): valid(ask { $0.tableView(table, heightForRowAt: path.indexPath) } ?? table.rowHeight)
    }
  }

  func height(of cell: UIView, width: CGFloat) -> CGFloat {
    let height: CGFloat = valid(cell.fittingHeight(forWidth: width)) ?? CellParts.standardHeight
    // Apps hide a row by giving it no height, which is no height for a gap.
    if height > 0 { lastFittedHeight = min(lastFittedHeight ?? height, height) }
    return height
  }

  func height(of edge: SectionEdge, in section: Int, width: CGFloat) -> CGFloat {
    let asked: CGFloat? = ask {
      edge == .header
        ? $0.tableView(table, heightForHeaderInSection: section)
        : $0.tableView(table, heightForFooterInSection: section)
    }
    if let height = valid(asked) { return height }
    let fixed: CGFloat? =
      asked == nil ? valid(edge == .header ? table.sectionHeaderHeight : table.sectionFooterHeight) : nil
    let view: UIView? =
      table.engine.reentry.needsReload ? nil : table.engine.askingForViews { table.makeView(for: edge, in: section) }
    guard let view else { return table.style == .plain ? 0 : fixed ?? (edge == .header ? 12 : 8) }
    defer { table.engine.visible.returnBorrowed(view) }
    if let fixed { return fixed }
    return valid(view.fittingHeight(forWidth: width)).flatMap { $0 > 0 ? $0 : nil } ?? 28
  }

  private var estimation: (height: CGFloat, isPerRow: Bool) {
    if let knownEstimate { return knownEstimate }
    let counts: [Int] = table.engine.presentation.counts
    let given: CGFloat? = valid(table.estimatedRowHeight).flatMap { $0 > 0 ? $0 : nil }
    // An empty table has no row to learn from, so nothing is remembered.
    guard let section = counts.firstIndex(where: { $0 > 0 }) else {
      return (valid(table.rowHeight) ?? given ?? CellParts.standardHeight, false)
    }
    let samples: [CGFloat] = (0..<min(counts[section], 8)).compactMap {
      self.height(of: .entry(EntryPath(section, $0)))
    }
    let mean: CGFloat? = samples.isEmpty ? nil : (samples.reduce(0, +) / CGFloat(samples.count)).rounded()
    let hasOwnHeights: Bool = ask { $0.tableView(table, heightForRowAt: IndexPath(row: 0, section: section)) } != nil
    let height: CGFloat = (hasOwnHeights ? given ?? mean : valid(table.rowHeight) ?? given) ?? CellParts.standardHeight
    let isPerRow: Bool = table.estimatedRowHeight == 0 ? hasOwnHeights : askedEstimate(EntryPath(section, 0)) != nil
    knownEstimate = (max(height, 1), isPerRow)
    return (max(height, 1), isPerRow)
  }

  private func askedEstimate(_ path: EntryPath) -> CGFloat? {
    ask { $0.tableView(table, estimatedHeightForRowAt: path.indexPath) }
  }

  private func ask(_ question: (any UITableViewDelegate) -> CGFloat) -> CGFloat? {
    // With a reload pending, the model may no longer have what would be asked about.
    guard let delegate = table.delegate, !table.engine.reentry.needsReload else { return nil }
    return table.engine.askingForViews { OptionalQuery.ask { question(delegate) } }
  }

  /// Nil for `automaticDimension`, and for anything else that is no height.
  private func valid(_ height: CGFloat?) -> CGFloat? {
    guard let height else { return nil }
    // Once is enough, since every row may give the same.
    if !height.isFinite, !hasReported { hasReported = !table.accepts(height, as: "a height") }
    return height >= 0 && height < 1e9 ? height : nil
  }
}
