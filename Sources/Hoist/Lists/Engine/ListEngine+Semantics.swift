import HoistCore

/// Where a cell's entry stands in its list, as far as a screen reader is concerned.
struct EntryStanding: Equatable {
  /// Counted from 1, over all sections and whether on screen or not.
  var position: Int?
  var count: Int?
  /// Whether the desktop's focus belongs on the cell. Only that one is a stop for Tab.
  var holdsFocus: Bool = false
  /// In an outline, where the position and the count are among its siblings: its depth counted from 1, whether it is
  /// open if it can be, and for the focused entry what holds it.
  var level: Int?
  var isExpanded: Bool?
  var parentName: String?
}

extension ListEngine {
  func standing(of path: EntryPath?) -> EntryStanding {
    guard let path, let rank = focus.rank(of: path) else { return EntryStanding() }
    var standing = EntryStanding(
      position: rank.position, count: rank.count, holdsFocus: view.isFirstResponder && path == focus.path)
    guard let source = outline.source, let node = source.node(at: path) else { return standing }
    (standing.position, standing.count) = (node.index + 1, node.siblingCount)
    (standing.level, standing.isExpanded) = (node.level + 1, node.canExpand ? node.isExpanded : nil)
    if standing.holdsFocus, batch == nil {
      standing.parentName = source.parent(of: path).flatMap { visible.cell(at: $0)?.spokenName }
    }
    return standing
  }

  /// What a screen reader needs to know of the list itself.
  func describing(_ basics: Semantics) -> Semantics {
    var semantics: Semantics = basics
    // With no name at all, GTK would read out that of the widget's class.
    semantics.label = basics.label ?? view.controller?.title ?? ""
    semantics.allowsMultipleSelection = selection.allowsMultiple
    if basics.hint == nil, adapter.dragCalls != nil, view.dragInteractionEnabled {
      semantics.hint = view.text(for: .hint(key: view.dragKey))
    }
    return semantics
  }

  func spokenName(of path: EntryPath) -> String { visible.cell(at: path)?.spokenName ?? "" }

  /// Where an entry is.
  func spokenPlace(of path: EntryPath) -> DragAnnouncement.Place {
    let node: OutlineNode = outline.node(at: path)
    return spokenPlace(EntryPath(path.section, node.index), of: node.siblingCount, in: outline.source?.parent(of: path))
  }

  func spokenPlace(_ path: EntryPath, of count: Int, in parent: EntryPath? = nil, namesList: Bool = false)
    -> DragAnnouncement.Place
  {
    let name: String? = parent.map { visible.cell(at: $0)?.spokenName ?? view.dataSourceText(at: $0) }
    let section: DragAnnouncement.Section? =
      presentation.counts.count > 1 || name != nil
      ? DragAnnouncement.Section(number: path.section + 1, title: title(ofSection: path.section), parent: name) : nil
    return .position(path.index + 1, of: count, section: section, list: namesList ? view.accessibilityLabel : nil)
  }

  private func title(ofSection section: Int) -> String? {
    let header: UIView? = visible.all.first { key, _ in
      guard case .supplementary(let kind, let path) = key else { return false }
      return path.section == section && kind.lowercased().contains("header")
    }?.value
    let title: String? = header?.spokenName ?? adapter.title(ofSection: section)
    return title?.isEmpty == false ? title : nil
  }
}

extension ListDropTarget {
  func spokenPlace(of drag: ActiveDrag, namesList: Bool) -> DragAnnouncement.Place? {
    if let targetedEntry { return .entry(list.spokenName(of: targetedEntry)) }
    guard let place, let source = list.outline.source else {
      return outcome(of: drag).map { list.spokenPlace($0.position, of: $0.count, namesList: namesList) }
    }
    let section: Int = place.boundary.section
    let own = Set<EntryPath>(drag.carried.compactMap(list.source.path))
    let leaving: [Int] =
      aim?.operation == .move
      ? own.filter { $0.section == section && source.parent(of: $0) == place.parent }.map {
        list.outline.node(at: $0).index
      } : []
    let first = EntryPath(section, 0)
    let siblings: Int =
      place.parent.map { list.outline.node(at: $0).childCount }
      ?? (list.presentation.contains(first) ? list.outline.node(at: first).siblingCount : 0)
    return list.spokenPlace(
      EntryPath(section, place.index - leaving.count { $0 < place.index }),
      of: siblings - leaving.count + (own.isEmpty ? drag.items.count : own.count), in: place.parent,
      namesList: namesList)
  }
}
