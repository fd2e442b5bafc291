import HoistCore

extension UICollectionView {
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
    place.node = entry.flatMap { engine.outline.anySource?.node(at: $0) }
    place.isBound = engine.outline.binding != nil
    return place
  }
}
