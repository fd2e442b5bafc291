import HoistCore

/// Where a table's rows, headers and footers are.
///
/// Everything starts as an estimate and is measured when it first matters, so no cost here grows with the number of
/// rows unless the app asks for that.
@MainActor final class TableGeometry: ListGeometry {
  struct Section {
    var header: CGFloat
    var footer: CGFloat
    var rows: ExtentIndex
    /// The generation in which the header and footer were measured.
    var generation: Int32 = 0

    var height: Double { header + rows.total + footer }
  }

  /// Up to this many rows or sections are all measured at once, which gives a small table its exact size.
  private static let smallCount: Int = 256

  unowned let table: UITableView
  let sizer: TableSizer
  private(set) var sections: [Section] = []
  private var sectionHeights: ExtentIndex = ExtentIndex()
  /// A row's stamp is this if it is measured, its negative if it waits for its cell, and anything else if stale.
  private var generation: Int32 = 1
  private var measuredFor: (width: CGFloat, textScale: CGFloat)?
  private var needsSweep: Bool = false
  /// The revision of the views when those were last compared. A new width or text size makes another.
  private var preparedAt: Int?

  init(table: UITableView) {
    self.table = table
    sizer = TableSizer(table: table)
  }

  var presentation: Presentation { table.engine.presentation }
  var gapDelay: TimeInterval { 0 }
  private var top: CGFloat { table.tableHeaderView?.frame.height ?? 0 }
  /// Where the last section ends.
  var bottom: CGFloat { top + sectionHeights.total }

  var contentSize: CGSize {
    CGSize(width: table.bounds.width, height: bottom + (table.tableFooterView?.frame.height ?? 0))
  }

  func reload() {
    sizer.reset()
    sections = presentation.counts.indices.map(makeSection)
    indexSections()
    forgetMeasurements()
  }

  func apply(_ edit: SlotEdit) {
    switch edit {
    case .insert(let position):
      editRows(in: position.section) { $0.insert(ExtentIndex.Extent(sizer.estimate), at: position.index) }
    case .remove(let position):
      editRows(in: position.section) { $0.remove(at: position.index) }
    case .move(let old, let new) where old.section == new.section:
      sections[old.section].rows.move(from: old.index, to: new.index)
    case .move(let old, let new):
      let extent: ExtentIndex.Extent = editRows(in: old.section) { $0.remove(at: old.index) }
      editRows(in: new.section) { $0.insert(extent, at: new.index) }
    case .replace(let position):
      editRows(in: position.section) { $0[position.index].stamp = 0 }
      needsSweep = true
    case .batch(let removed, let sources, let added):
      let extents: [ExtentIndex.Extent] = added.map { _, source in
        source.map { sections[$0.section].rows[$0.index] } ?? ExtentIndex.Extent(sizer.estimate)
      }
      for run in removed.reversed() { editRows(in: run.section) { $0.remove(run.indices) } }
      if let sources {
        sections = sources.enumerated().map { new, old in old.map { sections[$0] } ?? makeSection(new) }
        indexSections()
      }
      for (arrival, extent) in zip(added, extents) {
        editRows(in: arrival.run.section) { $0.insert(extent, at: arrival.run.start.index, count: arrival.run.count) }
      }
      // As in UIKit, even an empty batch has the heights asked for again.
      forgetMeasurements()
    }
  }

  func elements(in rect: CGRect) -> [ListElement] {
    prepare()
    var elements: [ListElement] = []
    var section: Int = sectionHeights.index(at: rect.minY - top)
    while section < sections.count, start(of: section) < rect.maxY {
      measureEdges(of: section)
      let rowsStart: CGFloat = start(of: section) + sections[section].header
      var position = EntryPath(section, sections[section].rows.index(at: rect.minY - rowsStart))
      var rows: [ListElement] = []
      while let frame = measuredFrame(ofSlot: position), frame.minY < rect.maxY {
        if frame.maxY > rect.minY, frame.height > 0 { rows.append(ListElement(position: position, frame: frame)) }
        position.index += 1
      }
      var (header, footer): (CGRect, CGRect) = frames(ofSection: section)
      if table.style == .plain {
        header.origin.y = min(max(header.minY, rect.minY + table.contentInset.top), footer.minY - header.height)
      }
      func edge(_ edge: SectionEdge, _ frame: CGRect) -> [ListElement] {
        guard frame.height > 0, frame.minY < rect.maxY, frame.maxY > rect.minY else { return [] }
        return [ListElement(position: EntryPath(section, 0), supplementaryKind: edge.rawValue, frame: frame)]
      }
      elements += edge(.header, header) + rows + edge(.footer, footer)
      section += 1
    }
    return elements
  }

  func fit(_ view: UIView, to element: ListElement) -> Bool {
    let position: EntryPath = element.position
    guard element.supplementaryKind == nil, sections[position.section].rows[position.index].stamp == -generation else {
      return false
    }
    let height: CGFloat = sizer.height(of: view, width: element.frame.width)
    editRows(in: position.section) { $0[position.index] = ExtentIndex.Extent(height, stamp: generation) }
    return height != element.frame.height
  }

  func frame(ofSlot position: EntryPath) -> CGRect? {
    prepare()
    return measuredFrame(ofSlot: position)
  }

  private func measuredFrame(ofSlot position: EntryPath) -> CGRect? {
    guard sections.indices.contains(position.section),
      (0..<sections[position.section].rows.count).contains(position.index)
    else { return nil }
    var (offset, extent): (Double, ExtentIndex.Extent) = sections[position.section].rows.locate(position.index)
    if abs(extent.stamp) != generation, canAsk { extent = measureRow(at: position, was: extent) }
    return band(at: start(of: position.section) + sections[position.section].header + offset, height: extent.length)
  }

  func frames(ofSection section: Int) -> (header: CGRect, footer: CGRect) {
    prepare()
    measureEdges(of: section)
    let (start, parts): (CGFloat, Section) = (start(of: section), sections[section])
    return (band(at: start, height: parts.header), band(at: start + parts.height - parts.footer, height: parts.footer))
  }

  func slot(at point: CGPoint) -> EntryPath? {
    guard case .slot(let position) = part(at: point.y), frame(ofSlot: position)?.contains(point) == true else {
      return nil
    }
    return position
  }

  /// What lies at a height in the table.
  enum Part {
    case above, below
    case header(Int)
    case slot(EntryPath)
    case footer(Int)
  }

  func part(at y: CGFloat) -> Part {
    prepare()
    guard y >= top else { return .above }
    let section: Int = sectionHeights.index(at: y - top)
    guard section < sections.count else { return .below }
    let offset: Double = y - start(of: section) - sections[section].header
    guard offset >= 0 else { return .header(section) }
    let index: Int = sections[section].rows.index(at: offset)
    return index < sections[section].rows.count ? .slot(EntryPath(section, index)) : .footer(section)
  }

  /// A strip across the table, within its side margins.
  func band(at y: CGFloat, height: CGFloat) -> CGRect {
    let margin: CGFloat = table.style == .insetGrouped ? 16 : 0
    return CGRect(x: margin, y: y, width: max(table.bounds.width - 2 * margin, 0), height: height)
  }

  // MARK: Measuring

  /// While a batch is open, the model may be ahead of the table.
  private var canAsk: Bool { table.engine.batch == nil }

  private func start(of section: Int) -> CGFloat { top + sectionHeights.locate(section).offset }

  private func forgetMeasurements() {
    generation = generation % (Int32.max - 1) + 1
    needsSweep = true
  }

  private func prepare() {
    guard needsSweep || preparedAt != HitRegion.revision else { return }
    preparedAt = HitRegion.revision
    let conditions: (width: CGFloat, textScale: CGFloat) = (table.bounds.width, table.scene?.environment.textScale ?? 1)
    if measuredFor.map({ $0 != conditions }) ?? true {
      measuredFor = conditions
      forgetMeasurements()
    }
    guard needsSweep, canAsk else { return }
    needsSweep = false
    let isExact: Bool = table.estimatedRowHeight == 0
    guard sections.count <= Self.smallCount || isExact else { return }
    let isSmall: Bool = sections.reduce(0) { $0 + $1.rows.count } <= Self.smallCount
    for section in sections.indices {
      measureEdges(of: section)
      guard isSmall else { continue }
      for index in 0..<sections[section].rows.count { _ = frame(ofSlot: EntryPath(section, index)) }
    }
  }

  private func measureEdges(of section: Int) {
    guard sections[section].generation != generation, canAsk else { return }
    sections[section].generation = generation
    let width: CGFloat = band(at: 0, height: 0).width
    let (header, footer): (CGFloat, CGFloat) = (
      sizer.height(of: .header, in: section, width: width), sizer.height(of: .footer, in: section, width: width)
    )
    guard sections.indices.contains(section) else { return }
    (sections[section].header, sections[section].footer) = (header, footer)
    sectionHeights[section] = ExtentIndex.Extent(sections[section].height)
  }

  private func measureRow(at position: EntryPath, was old: ExtentIndex.Extent) -> ExtentIndex.Extent {
    let height: CGFloat? = presentation.slot(at: position).flatMap(sizer.height)
    let extent = ExtentIndex.Extent(
      height ?? old.length, stamp: height == nil ? -generation : generation)
    editRows(in: position.section) { $0[position.index] = extent }
    return extent
  }

  private func makeSection(_ section: Int) -> Section {
    let count: Int = presentation.slotCount(in: section)
    var rows = ExtentIndex()
    if sizer.estimatesEachRow {
      for index in 0..<count {
        rows.insert(ExtentIndex.Extent(sizer.estimate(of: presentation.slot(at: EntryPath(section, index)))), at: index)
      }
    } else {
      rows.insert(ExtentIndex.Extent(sizer.estimate), at: 0, count: count)
    }
    let edges: (header: CGFloat, footer: CGFloat) = sizer.estimatedEdges(
      of: section, width: band(at: 0, height: 0).width)
    return Section(header: edges.header, footer: edges.footer, rows: rows)
  }

  private func indexSections() { sectionHeights = ExtentIndex(sections.map { ExtentIndex.Extent($0.height) }) }

  @discardableResult private func editRows<Result>(in section: Int, _ edit: (inout ExtentIndex) -> Result) -> Result {
    let result: Result = edit(&sections[section].rows)
    sectionHeights[section] = ExtentIndex.Extent(sections[section].height)
    return result
  }
}
