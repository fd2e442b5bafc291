import HoistCore

/// One change of a batch, as a layout is told of it. For a whole section, the path's item is `NSNotFound`.
@preconcurrency @MainActor open class UICollectionViewUpdateItem: NSObject {
  /// The kinds of change.
  public enum Action: Int, Sendable {
    /// It came, went, was replaced, changed places, or stayed.
    case insert, delete, reload, move, none
  }

  /// Where it was. Nil for an insertion.
  public let indexPathBeforeUpdate: IndexPath?
  /// Where it is now. Nil for a deletion.
  public let indexPathAfterUpdate: IndexPath?
  /// What happened to it.
  public let updateAction: Action

  private init(from before: EntryPath?, to after: EntryPath?, isReload: Bool = false) {
    (indexPathBeforeUpdate, indexPathAfterUpdate) = (before?.indexPath, after?.indexPath)
    updateAction = before == nil ? .insert : after == nil ? .delete : isReload ? .reload : .move
  }

  static func items(of update: NetUpdate) -> [UICollectionViewUpdateItem] {
    let sections: ListDiff = update.sections
    let journeys: [(Int?, Int?)] =
      sections.deleted.map { ($0, nil) } + sections.inserted.map { (nil, $0) } + sections.moved.map { ($0.from, $0.to) }
    return journeys.map {
      UICollectionViewUpdateItem(from: $0.map { EntryPath($0, NSNotFound) }, to: $1.map { EntryPath($0, NSNotFound) })
    } + update.journeys.map { UICollectionViewUpdateItem(from: $0.before, to: $0.after, isReload: $0.isReload) }
  }
}
