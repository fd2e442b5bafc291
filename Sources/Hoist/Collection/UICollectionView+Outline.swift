import HoistCore

/// An item's place in an outline.
struct OutlineNode: Equatable {
  var level: Int
  var isExpanded: Bool
}

/// A data source whose sections may be hierarchies.
@MainActor protocol OutlineSource: AnyObject {
  /// Nil unless the item is in a hierarchy.
  func node(at path: EntryPath) -> OutlineNode?
  /// The items that hold the one at `path`, innermost first.
  func ancestors(of path: EntryPath) -> [EntryPath]
  /// Expands or collapses an item for the user, asking and telling the app.
  func setExpanded(_ isExpanded: Bool, at path: EntryPath)
}

extension UICollectionView {
  var outline: (any OutlineSource)? { dataSource as? any OutlineSource }

  /// What a list cell needs to know of the place that `element` gives it.
  func surroundings(of element: ListElement, entry: EntryPath?) -> UICollectionViewListCell.Surroundings {
    var place = UICollectionViewListCell.Surroundings()
    place.list = (element.attributes as? UICollectionViewLayoutAttributes)?.list
    if let kind = element.supplementaryKind {
      place.edge = kind == Self.elementKindSectionFooter ? .footer : .header
      return place
    }
    let firstRow: Int = place.list?.headerMode == .firstItemInSection ? 1 : 0
    if element.position.index < firstRow { place.edge = .header }
    place.isFirst = element.position.index == firstRow
    place.isLast = element.position.index == engine.presentation.slotCount(in: element.position.section) - 1
    place.isMovable = entry.map(engine.adapter.canMove) ?? false
    place.node = entry.flatMap { outline?.node(at: $0) }
    return place
  }
}
