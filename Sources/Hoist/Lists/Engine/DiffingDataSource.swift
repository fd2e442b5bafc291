import HoistCore

/// A data source that works out a list's updates itself.
@MainActor protocol DiffingDataSource: AnyObject {
  /// The operations that lead from what the list shows to what the data source holds. The list then shows that.
  func takePendingBatch() -> ListBatch
  /// The list has read everything anew.
  func listDidReload()
  /// The user has moved an entry, and the data source is about to be told.
  func listDidMoveEntry(from source: EntryPath, to destination: EntryPath)
}

/// A data source that keeps a snapshot.
@MainActor protocol SnapshotBacked {
  var diffing: any DiffingDataSource { get }
  /// The counts of all its sections. Nil for a subclass, which may have answers of its own.
  var plainCounts: [Int]? { get }
}
