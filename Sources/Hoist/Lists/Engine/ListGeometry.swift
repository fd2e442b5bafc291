import HoistCore

/// Where a list's slots are. All paths are presentation positions, and all rectangles are in content coordinates.
@MainActor protocol ListGeometry: AnyObject {
  var contentSize: CGSize { get }
  /// The horizontal offset at which the first slots show. It is not zero if they run from the right.
  var startingOffset: CGFloat { get }
  /// How long the pointer must rest before the gap moves.
  var gapDelay: TimeInterval { get }

  /// Everything may have changed.
  func reload()
  func apply(_ edit: SlotEdit)
  /// The slots and supplementary views in `rect`.
  func elements(in rect: CGRect) -> [ListElement]
  /// Lets a view that has come on screen size itself, and says whether that moved anything.
  func fit(_ view: UIView, to element: ListElement) -> Bool
  func frame(ofSlot position: EntryPath) -> CGRect?
  func slot(at point: CGPoint) -> EntryPath?

  /// What a drag at `point` is aiming at. With `atRest`, as if there were no gap. It changes nothing.
  func dropZone(at point: CGPoint, atRest: Bool) -> DropZone?
  /// The part of the gap in which every point leads to the gap itself.
  func steadyArea(ofGapAt position: EntryPath) -> CGRect?
  /// The drag is at `point`, and the gap has just moved if `didMoveGap`.
  func dragDidHover(at point: CGPoint, didMoveGap: Bool)
  /// The places other than slots that lead into a section: its header, its footer and the room after its end.
  func margins(ofSection section: Int) -> [CGRect]
  /// Whether an element is its section's header or footer. Nil for a slot, and for any other view.
  func edge(of element: ListElement) -> SectionEdge?
  /// A reorder that had no session is over, with its entry at the data position `path`.
  func reorderWithoutSessionDidEnd(at path: EntryPath?, wasCancelled: Bool)

  /// Whether the next edit is the first since the last layout, and the geometry has a say in how views leave.
  var knowsExits: Bool { get }
  /// The pose that a view leaves for, after an update that has deleted it from `old`.
  func exit(of view: UIView, key: ElementKey, in old: Presentation) -> Pose?
  /// The same for a supplementary view that the geometry has itself taken away.
  func departure(of view: UIView, key: ElementKey) -> Pose?
  /// The pose that an element comes on screen from. `isNew` if an update has inserted it.
  func entrance(of element: ListElement, isNew: Bool) -> Pose?
  /// Whether supplementary views of a kind belong to an entry, as badges do, and have its data position.
  func followsEntries(_ kind: String) -> Bool
  /// Scrolls the part of the list that holds a slot, if that scrolls by itself, until the slot is in view.
  func revealWithinSection(_ position: EntryPath)
  /// Every view is in its place.
  func layoutDidEnd()
}

extension ListGeometry {
  var startingOffset: CGFloat { 0 }
  func dragDidHover(at point: CGPoint, didMoveGap: Bool) {}
  func reorderWithoutSessionDidEnd(at path: EntryPath?, wasCancelled: Bool) {}
  func edge(of element: ListElement) -> SectionEdge? { element.supplementaryKind.flatMap(SectionEdge.init) }
  var knowsExits: Bool { false }
  func exit(of view: UIView, key: ElementKey, in old: Presentation) -> Pose? { nil }
  func departure(of view: UIView, key: ElementKey) -> Pose? { nil }
  func entrance(of element: ListElement, isNew: Bool) -> Pose? { nil }
  func followsEntries(_ kind: String) -> Bool { false }
  func revealWithinSection(_ position: EntryPath) {}
  func layoutDidEnd() {}
}

/// The two standard supplementary views of a section.
enum SectionEdge: String {
  case header, footer
}

/// Something that a list lays out.
struct ListElement {
  var position: EntryPath
  /// Nil for a slot.
  var supplementaryKind: String?
  var frame: CGRect
  /// Whatever else the geometry wants its adapter to know.
  var attributes: AnyObject?
}
