import HoistCore

/// What knows how a list's rows nest: a diffable data source with section snapshots, or a bound tree.
@MainActor package protocol OutlineSource: AnyObject {
  /// False while every section is flat.
  var hasHierarchy: Bool { get }
  /// Whether it is a bound tree. Its cells then get their chevrons unasked, and all its drops go to the drop delegate.
  var isBinding: Bool { get }
  /// Nil unless the entry is in a hierarchy.
  func node(at path: EntryPath) -> OutlineNode?
  func parent(of path: EntryPath) -> EntryPath?
  /// Hidden ones included.
  func descendantCount(at path: EntryPath) -> Int
  /// Opens or closes an entry for the user, asking and telling the app. `wholly` opens all that it holds too.
  func setExpanded(_ isExpanded: Bool, at path: EntryPath, wholly: Bool)
  /// Hides an open entry's descendants, and tells nobody. The result shows them again, wherever the entry then is.
  func fold(at path: EntryPath) -> () -> Void
  /// A closure that says where an entry is now, even after a reload.
  func locator(of path: EntryPath) -> () -> EntryPath?
  /// Every node of a section in order, hidden ones included.
  func allRows(inSection section: Int) -> [OutlineRow]
}

/// One node of a whole outline, as a check reads it.
package struct OutlineRow: Equatable {
  package var identity: AnyHashable
  package var level: Int
  package var isShown: Bool

  package init(identity: AnyHashable, level: Int, isShown: Bool) {
    (self.identity, self.level, self.isShown) = (identity, level, isShown)
  }
}

/// Where in an outline a drop would land.
public struct OutlineDropPosition: Hashable, Sendable {
  /// The section.
  public let section: Int
  /// The entry that would hold the items, or nil if they would be roots.
  public let parent: IndexPath?
  /// The child of that entry before which they would land, counted with the dragged entries still in place. For a drop
  /// onto the entry, it is the number of its children.
  public let index: Int
  /// How many ancestors they would have.
  public let level: Int
}

extension ListView {
  /// The ways in which a list shows where a drop would land.
  public enum DropIndicator: Sendable {
    /// The entries part, or they keep still and a line shows between them.
    case gap, line
  }

  /// In an outline, the place that `dropSessionDidUpdate` is being asked about, or that `performDropWith` is for. Nil in
  /// a flat list, and with no drag over it. This property is Hoist's own.
  public var outlineDropPosition: OutlineDropPosition? {
    engine.target.place.map {
      OutlineDropPosition(section: $0.boundary.section, parent: $0.parent?.indexPath, index: $0.index, level: $0.level)
    }
  }

  /// What a tree binding has made the source of the list's hierarchy.
  package var boundOutline: (any OutlineSource)? {
    get { engine.outline.binding }
    set { engine.outline.binding = newValue }
  }

  /// Nil for a flat list.
  package var outlineSource: (any OutlineSource)? { engine.outline.source }
  /// The same as `outlineDropPosition`.
  package var aimedPlace: OutlinePlace? { engine.target.place }
  /// Where the rows keep still under a drag, the data position before which it would land.
  package var aimedBoundary: EntryPath? { engine.target.spot?.boundary }

  /// Shows an update that has whole branches in it.
  package func show(_ operations: ListBatch) {
    engine.update("A tree binding's update") { open in
      open.operations.entries.deleted += operations.entries.deleted
      open.operations.entries.inserted += operations.entries.inserted
      open.operations.entries.moved += operations.entries.moved
      open.operations.reconfigured += operations.reconfigured
      open.operations.deletedRuns += operations.deletedRuns
      open.operations.insertedRuns += operations.insertedRuns
    }
  }
}
