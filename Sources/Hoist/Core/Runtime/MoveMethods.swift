// Whether a list can reorder depends on whether its data source has a move method. For a plain data source an inferred
// result type tells, and for a subclass of a list controller, which inherits one, an `OverrideProbe`.

/// The result of a data source's move method when the app has not written one. An app's own method returns nothing,
/// which is how Hoist tells that entries can be moved.
public struct _UnimplementedMethod: Sendable {}

extension UITableViewDataSource {
  var implementsMove: Bool {
    guard _MoveResult.self != _UnimplementedMethod.self else { return false }
    return (self as? UITableViewController).map(OverrideProbe.tableMove.isOverridden) ?? true
  }
}

extension UICollectionViewDataSource {
  var implementsMove: Bool {
    guard _ItemMoveResult.self != _UnimplementedMethod.self else { return false }
    return (self as? UICollectionViewController).map(OverrideProbe.collectionMove.isOverridden) ?? true
  }
}

extension OverrideProbe {
  private final class PlainTable: UITableViewController {}

  private final class MovingTable: UITableViewController {
    // The body must differ from the inherited one, or the optimiser merges the two.
    override func tableView(_ tableView: UITableView, moveRowAt source: IndexPath, to destination: IndexPath) {
      tableView.reloadData()
    }
  }

  private final class PlainCollection: UICollectionViewController {}

  private final class MovingCollection: UICollectionViewController {
    override func collectionView(_ view: UICollectionView, moveItemAt source: IndexPath, to destination: IndexPath) {
      view.reloadData()
    }
  }

  static let collectionMove: OverrideProbe = OverrideProbe(
    base: UICollectionViewController.self, plain: PlainCollection.self, overriding: MovingCollection.self)
  static let tableMove: OverrideProbe = OverrideProbe(
    base: UITableViewController.self, plain: PlainTable.self, overriding: MovingTable.self)
}

// Whether a list controller's subclass has its own `didSelect…`, which decides whether the arrows may select.
extension OverrideProbe {
  private final class SelectingTable: UITableViewController {
    // The body must differ from the inherited one, or the optimiser merges the two.
    override func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) { tableView.reloadData() }
  }

  private final class SelectingCollection: UICollectionViewController {
    override func collectionView(_ view: UICollectionView, didSelectItemAt indexPath: IndexPath) { view.reloadData() }
  }

  static let tableSelection: OverrideProbe = OverrideProbe(
    base: UITableViewController.self, plain: PlainTable.self, overriding: SelectingTable.self)
  static let collectionSelection: OverrideProbe = OverrideProbe(
    base: UICollectionViewController.self, plain: PlainCollection.self, overriding: SelectingCollection.self)
}
