import HoistCore

extension UICollectionView {
  /// Where on screen an item is scrolled to. On an axis with no option, it scrolls no further than it must.
  public struct ScrollPosition: OptionSet, Sendable {
    /// The bits of the set.
    public let rawValue: UInt

    /// Creates a set from its bits.
    public init(rawValue: UInt) { self.rawValue = rawValue }

    /// At the top.
    public static let top: ScrollPosition = ScrollPosition(rawValue: 1)
    /// Halfway down.
    public static let centeredVertically: ScrollPosition = ScrollPosition(rawValue: 2)
    /// At the bottom.
    public static let bottom: ScrollPosition = ScrollPosition(rawValue: 4)
    /// At the left.
    public static let left: ScrollPosition = ScrollPosition(rawValue: 8)
    /// Halfway across.
    public static let centeredHorizontally: ScrollPosition = ScrollPosition(rawValue: 16)
    /// At the right.
    public static let right: ScrollPosition = ScrollPosition(rawValue: 32)
  }

  func shownAttributes(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
    let position: EntryPath? = engine.slot(at: indexPath).flatMap(engine.presentation.position)
    let attributes: UICollectionViewLayoutAttributes? =
      position.flatMap(placement.attributes)?.copy() as? UICollectionViewLayoutAttributes
    attributes?.indexPath = indexPath
    return attributes
  }

  func reveal(itemAt indexPath: IndexPath, at position: ScrollPosition, animated: Bool) {
    guard let slot = engine.slot(at: indexPath) else {
      return engine.report(
        "Cannot scroll to item \(indexPath): the collection's sections have \(engine.presentation.counts) items.")
    }
    scroll(toShow: slot, animated: animated) { [unowned self] item in
      var offset: CGPoint = offset(revealing: item)
      if position.contains(.top) { offset.y = item.minY - contentInset.top }
      if position.contains(.centeredVertically) { offset.y = item.midY - bounds.height / 2 }
      if position.contains(.bottom) { offset.y = item.maxY - bounds.height + contentInset.bottom }
      if position.contains(.left) { offset.x = item.minX - contentInset.left }
      if position.contains(.centeredHorizontally) { offset.x = item.midX - bounds.width / 2 }
      if position.contains(.right) { offset.x = item.maxX - bounds.width + contentInset.right }
      return offset
    }
  }
}

extension EntryPath {
  /// Layouts name a supplementary view by its section alone as often as by a section and an item.
  static func supplementary(_ indexPath: IndexPath) -> EntryPath {
    EntryPath(indexPath.first ?? 0, indexPath.dropFirst().first ?? 0)
  }
}
