import HoistCore

/// Where a cell's entry stands in its list, as far as a screen reader is concerned.
struct EntryStanding: Equatable {
  /// Counted from 1, over all sections and whether on screen or not.
  var position: Int?
  var count: Int?
  /// Whether the desktop's focus belongs on the cell. Only that one is a stop for Tab.
  var holdsFocus: Bool = false
}

extension ListEngine {
  func standing(of path: EntryPath?) -> EntryStanding {
    guard let path, let rank = focus.rank(of: path) else { return EntryStanding() }
    return EntryStanding(
      position: rank.position, count: rank.count, holdsFocus: path == focus.path && view.isFirstResponder)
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

  func spokenPlace(_ path: EntryPath, of count: Int, namesList: Bool = false) -> DragAnnouncement.Place {
    let section: DragAnnouncement.Section? =
      presentation.counts.count > 1
      ? DragAnnouncement.Section(number: path.section + 1, title: title(ofSection: path.section)) : nil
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
    return outcome(of: drag).map { list.spokenPlace($0.position, of: $0.count, namesList: namesList) }
  }
}
