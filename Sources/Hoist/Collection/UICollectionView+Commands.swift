import HoistCore

extension UICollectionView: CommandDelegating {
  func menuMaker(for path: EntryPath?, at point: CGPoint) -> (
    configuration: UIContextMenuConfiguration?, make: () -> UIMenu?
  )? {
    // The entry that was pointed at comes first.
    let others: [IndexPath] = path.map(engine.selection.contains) == true ? engine.selectedIndexPaths : []
    let indexPaths: [IndexPath] = path.map { path in [path.indexPath] + others.filter { $0 != path.indexPath } } ?? []
    let configuration: UIContextMenuConfiguration? = delegate?.collectionView(
      self, contextMenuConfigurationForItemsAt: indexPaths, point: point)
    return configuration.map { configuration in (configuration, { configuration.menu }) }
  }

  func menu(of configuration: UIContextMenuConfiguration, isOpen: Bool) {
    if isOpen {
      delegate?.collectionView(self, willDisplayContextMenu: configuration, animator: BriefAnimator())
    } else {
      delegate?.collectionView(self, willEndContextMenuInteraction: configuration, animator: BriefAnimator())
    }
  }

  var controllerHearsSelection: Bool? {
    (delegate as? UICollectionViewController).map(OverrideProbe.collectionSelection.isOverridden)
  }

  func performPrimaryAction(at indexPath: IndexPath) -> Void? {
    guard delegate?.collectionView(self, canPerformPrimaryActionForItemAt: indexPath) == true else { return nil }
    return OptionalQuery.ask { delegate?.collectionView(self, performPrimaryActionForItemAt: indexPath) }
  }
}
