import HoistCore

/// Puts the list engine's questions to a table's data source and delegates.
@MainActor final class TableAdapter: ListAdapter {
  private unowned let table: UITableView

  let rules: ListRules = ListRules(
    noun: "row", typeName: "UITableView", reloadsEagerly: true, movesInPlace: true, proposesFinalPosition: true,
    tracksSourcePaths: false, liftsWithoutItems: true, shapesCommittedReorders: false)

  init(table: UITableView) { self.table = table }

  var geometry: any ListGeometry { table.rows }
  var dataSource: AnyObject? { table.dataSource }
  var dragCalls: (any ListDragCalls)? { table.dragDelegate.map { TableDragCalls(table: table, delegate: $0) } }
  var dropCalls: (any ListDropCalls)? { table.dropDelegate.map { TableDropCalls(table: table, delegate: $0) } }

  func readSectionCount() -> Int { table.dataSource?.numberOfSections(in: table) ?? 0 }

  func countReader() -> (Int) -> Int {
    let (table, source): (UITableView, (any UITableViewDataSource)?) = (table, table.dataSource)
    return { source?.tableView(table, numberOfRowsInSection: $0) ?? 0 }
  }

  func cell(at path: EntryPath) -> (any ListCell)? { table.dataSource?.tableView(table, cellForRowAt: path.indexPath) }

  func cell(for placeholder: ListPlaceholder, at path: EntryPath) -> (any ListCell)? {
    table.dequeueReusableCell(withIdentifier: placeholder.reuseIdentifier, for: path.indexPath)
  }

  func supplementaryView(ofKind kind: String, at path: EntryPath) -> UIView? {
    SectionEdge(rawValue: kind).flatMap { table.makeView(for: $0, in: path.section) }
  }

  func title(ofSection section: Int) -> String? { table.dataSource?.tableView(table, titleForHeaderInSection: section) }

  func dress(_ view: UIView, as element: ListElement, key: ElementKey) {
    guard let cell = view as? UITableViewCell else {
      view.layer.zPosition = table.style == .plain ? 1 : 0
      return
    }
    let presentation: Presentation = table.engine.presentation
    var trim = UITableViewCell.Trim(
      style: table.style == .plain ? .plain : table.style == .grouped ? .grouped : .insetGrouped)
    trim.isFirst = element.position.index == 0
    trim.isLast = element.position.index == presentation.slotCount(in: element.position.section) - 1
    trim.separatorColor = table.separatorStyle == .none ? nil : table.separatorColor
    trim.separatorInset = table.separatorInset
    if table.isEditing, let path = key.entry, table.dataSource?.tableView(table, canEditRowAt: path.indexPath) == true {
      trim.isEditable = true
      trim.isMovable = canMove(path)
      trim.showsCheck = table.allowsMultipleSelectionDuringEditing
      trim.editingStyle =
        trim.showsCheck ? .none : table.delegate?.tableView(table, editingStyleForRowAt: path.indexPath) ?? .delete
      trim.isIndented = table.delegate?.tableView(table, shouldIndentWhileEditingRowAt: path.indexPath) ?? false
    }
    trim.node = key.entry.flatMap { table.engine.outline.binding?.node(at: $0) }
    cell.trim = trim
  }

  func willDisplay(_ view: UIView, key: ElementKey) {
    switch key {
    case .slot(.entry(let path)):
      if let cell = view as? UITableViewCell {
        if let level = OptionalQuery.ask({ table.delegate?.tableView(table, indentationLevelForRowAt: path.indexPath) })
        {
          cell.indentationLevel = level
        }
        table.delegate?.tableView(table, willDisplay: cell, forRowAt: path.indexPath)
      }
    case .supplementary(SectionEdge.header.rawValue, let path):
      table.delegate?.tableView(table, willDisplayHeaderView: view, forSection: path.section)
    case .supplementary(_, let path):
      table.delegate?.tableView(table, willDisplayFooterView: view, forSection: path.section)
    case .slot: break
    }
  }

  func didEndDisplaying(_ view: UIView, key: ElementKey) {
    if case .supplementary(SectionEdge.header.rawValue, let path) = key {
      table.delegate?.tableView(table, didEndDisplayingHeaderView: view, forSection: path.section)
    } else if case .supplementary(_, let path) = key {
      table.delegate?.tableView(table, didEndDisplayingFooterView: view, forSection: path.section)
    }
    guard let path = key.entry, let cell = view as? UITableViewCell else { return }
    table.delegate?.tableView(table, didEndDisplaying: cell, forRowAt: path.indexPath)
  }

  func shouldSpringLoad(_ path: EntryPath, with context: any UISpringLoadedInteractionContext) -> Bool {
    table.delegate?.tableView(table, shouldSpringLoadRowAt: path.indexPath, with: context) ?? !table.isDragging(
      rowAt: path.indexPath)
  }

  func didChangeHighlight(of path: EntryPath, to isHighlighted: Bool) {
    if isHighlighted {
      table.delegate?.tableView(table, didHighlightRowAt: path.indexPath)
    } else {
      table.delegate?.tableView(table, didUnhighlightRowAt: path.indexPath)
    }
  }

  func shouldHighlight(_ path: EntryPath) -> Bool {
    table.delegate?.tableView(table, shouldHighlightRowAt: path.indexPath) ?? true
  }

  func willChangeSelection(of path: EntryPath, to isSelected: Bool) -> EntryPath? {
    guard let delegate = table.delegate else { return path }
    let answer: IndexPath? =
      isSelected
      ? delegate.tableView(table, willSelectRowAt: path.indexPath)
      : delegate.tableView(table, willDeselectRowAt: path.indexPath)
    return answer.map(EntryPath.init)
  }

  func didChangeSelection(of path: EntryPath, to isSelected: Bool) {
    if isSelected {
      table.delegate?.tableView(table, didSelectRowAt: path.indexPath)
    } else {
      table.delegate?.tableView(table, didDeselectRowAt: path.indexPath)
    }
  }

  var outlineSource: (any OutlineSource)? { nil }

  var prefetchCalls: (prefetch: ([IndexPath]) -> Void, cancel: ([IndexPath]) -> Void)? {
    table.prefetchDataSource.map { [table] source in
      ({ source.tableView(table, prefetchRowsAt: $0) }, { source.tableView(table, cancelPrefetchingForRowsAt: $0) })
    }
  }

  var preferredFocus: EntryPath? { table.delegate?.indexPathForPreferredFocusedView(in: table).map(EntryPath.init) }
  func canFocus(_ path: EntryPath) -> Bool { table.delegate?.tableView(table, canFocusRowAt: path.indexPath) ?? true }

  func shouldMoveFocus(from old: EntryPath, to new: EntryPath) -> Bool {
    table.delegate?.tableView(table, shouldUpdateFocusIn: UITableViewFocusUpdateContext().between(old, new)) ?? true
  }

  func didMoveFocus(from old: EntryPath, to new: EntryPath) {
    table.delegate?.tableView(
      table, didUpdateFocusIn: UITableViewFocusUpdateContext().between(old, new), with: UIFocusAnimationCoordinator())
  }

  func selectionFollowsFocus(at path: EntryPath) -> Bool? {
    OptionalQuery.ask { table.delegate?.tableView(table, selectionFollowsFocusForRowAt: path.indexPath) }
  }

  func makeSectionIndex() -> SectionIndex? {
    SectionIndex(titles: table.dataSource?.sectionIndexTitles(for: table) ?? []) { [unowned table] title, index in
      guard let section = table.dataSource?.tableView(table, sectionForSectionIndexTitle: title, at: index),
        (0..<table.numberOfSections).contains(section)
      else { return }
      table.scrollToRow(at: IndexPath(row: NSNotFound, section: section), at: .top, animated: false)
    }
  }

  func showsEditing(_ path: EntryPath) -> Bool { true }

  func canMove(_ path: EntryPath) -> Bool {
    guard let source = table.dataSource, source.implementsMove else { return false }
    return source.tableView(table, canMoveRowAt: path.indexPath)
  }

  func target(forMoveFrom source: EntryPath, at current: EntryPath, to proposed: EntryPath) -> EntryPath? {
    OptionalQuery.ask {
      table.delegate?.tableView(
        table, targetIndexPathForMoveFromRowAt: source.indexPath, toProposedIndexPath: proposed.indexPath)
    }.map(EntryPath.init)
  }

  func commitMove(from source: EntryPath, to destination: EntryPath) {
    _ = table.dataSource?.tableView(table, moveRowAt: source.indexPath, to: destination.indexPath)
  }

  func reordersWithoutSession(from point: CGPoint) -> Bool { table.hitTest(point, with: nil) is DragHandle }
}

extension ListAnimation {
  init(_ animation: UITableView.RowAnimation) {
    self =
      switch animation {
      case .none: .none
      case .fade, .automatic: .fade
      case .left: .left
      case .right: .right
      case .top: .top
      case .bottom: .bottom
      case .middle: .middle
      }
  }
}

extension UITableView {
  /// The delegate's view for a header or footer, or else one that shows the data source's title.
  func makeView(for edge: SectionEdge, in section: Int) -> UIView? {
    let custom: UIView? =
      edge == .header
      ? delegate?.tableView(self, viewForHeaderInSection: section)
      : delegate?.tableView(self, viewForFooterInSection: section)
    let title: String? =
      edge == .header
      ? dataSource?.tableView(self, titleForHeaderInSection: section)
      : dataSource?.tableView(self, titleForFooterInSection: section)
    let standard: UITableViewHeaderFooterView?
    if let custom {
      standard = custom as? UITableViewHeaderFooterView
    } else {
      guard title?.isEmpty == false else { return nil }
      let identifier: String = "Hoist.\(edge)"
      standard =
        dequeueReusableHeaderFooterView(withIdentifier: identifier)
        ?? UITableViewHeaderFooterView(reuseIdentifier: identifier)
    }
    standard?.adopt(edge, in: style, title: title)
    return custom ?? standard
  }
}
