import HoistCore

/// How one kind of list spells the questions that the engine puts to the app. All paths are data positions.
@MainActor protocol ListAdapter: AnyObject {
  var rules: ListRules { get }
  var geometry: any ListGeometry { get }
  var dataSource: AnyObject? { get }
  var dragCalls: (any ListDragCalls)? { get }
  var dropCalls: (any ListDropCalls)? { get }
  /// The data source, if it can hold hierarchies.
  var outlineSource: (any OutlineSource)? { get }
  var prefetchCalls: (prefetch: ([IndexPath]) -> Void, cancel: ([IndexPath]) -> Void)? { get }

  func readSectionCount() -> Int
  /// Gives a section's count. The data source is looked up once, since a list may have thousands of sections.
  func countReader() -> (Int) -> Int
  func cell(at path: EntryPath) -> (any ListCell)?
  func cell(for placeholder: ListPlaceholder, at path: EntryPath) -> (any ListCell)?
  func supplementaryView(ofKind kind: String, at path: EntryPath) -> UIView?
  /// What the data source calls a section, for when its header is off screen.
  func title(ofSection section: Int) -> String?
  /// Gives a view whatever depends on its place, other than its frame.
  func dress(_ view: UIView, as element: ListElement, key: ElementKey)
  func willDisplay(_ view: UIView, key: ElementKey)
  func didEndDisplaying(_ view: UIView, key: ElementKey)

  func shouldHighlight(_ path: EntryPath) -> Bool
  func shouldSpringLoad(_ path: EntryPath, with context: any UISpringLoadedInteractionContext) -> Bool
  func didChangeHighlight(of path: EntryPath, to isHighlighted: Bool)
  /// The entry to select or deselect in its place, or nil to do neither.
  func willChangeSelection(of path: EntryPath, to isSelected: Bool) -> EntryPath?
  func didChangeSelection(of path: EntryPath, to isSelected: Bool)

  /// The entry that the keys start from.
  var preferredFocus: EntryPath? { get }
  func canFocus(_ path: EntryPath) -> Bool
  func shouldMoveFocus(from old: EntryPath, to new: EntryPath) -> Bool
  func didMoveFocus(from old: EntryPath, to new: EntryPath)
  /// Nil if the delegate leaves that to the list.
  func selectionFollowsFocus(at path: EntryPath) -> Bool?
  /// Nil if the data source has no titles for one.
  func makeSectionIndex() -> SectionIndex?

  /// Whether an entry's cell counts as being edited while the list is.
  func showsEditing(_ path: EntryPath) -> Bool
  func canMove(_ path: EntryPath) -> Bool
  /// Nil if the delegate has no say.
  func target(forMoveFrom source: EntryPath, at current: EntryPath, to proposed: EntryPath) -> EntryPath?
  func commitMove(from source: EntryPath, to destination: EntryPath)
  /// Whether a drag from `point` reorders with no session, as one from a reorder control does.
  func reordersWithoutSession(from point: CGPoint) -> Bool
}

/// The few ways in which the rules for tables and collections differ.
struct ListRules {
  /// "row" or "item".
  let noun: String
  /// The list's class, for messages.
  let typeName: String
  /// Whether `reloadData()` reads the counts at once, or leaves them until they are needed.
  let reloadsEagerly: Bool
  /// Whether a reorder released where it began still counts as a move.
  let movesInPlace: Bool
  /// Whether `dropSessionDidUpdate` gets a reorder's final position, or the entry under the pointer.
  let proposesFinalPosition: Bool
  /// Whether `sourceIndexPath` survives updates.
  let tracksSourcePaths: Bool
  /// Whether a movable entry lifts when the drag delegate gives it no items.
  let liftsWithoutItems: Bool
  /// Whether the drop delegate shapes the preview of a reorder that the list commits itself.
  let shapesCommittedReorders: Bool
}
