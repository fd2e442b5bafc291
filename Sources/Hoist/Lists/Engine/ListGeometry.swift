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
  /// The drag is at `point`, and the gap has just moved if `didMoveGap`.
  func dragDidHover(at point: CGPoint, didMoveGap: Bool)
  /// The places other than slots that lead into a section: its header, its footer and the room after its end.
  func margins(ofSection section: Int) -> [CGRect]
  /// A reorder that had no session is over, with its entry at the data position `path`.
  func reorderWithoutSessionDidEnd(at path: EntryPath?, wasCancelled: Bool)
}

extension ListGeometry {
  var startingOffset: CGFloat { 0 }
  func dragDidHover(at point: CGPoint, didMoveGap: Bool) {}
  func reorderWithoutSessionDidEnd(at path: EntryPath?, wasCancelled: Bool) {}
}

/// A change to a list's slots. The engine's presentation already shows it.
enum SlotEdit {
  case insert(EntryPath)
  case remove(EntryPath)
  case move(from: EntryPath, to: EntryPath)
  /// A placeholder became an entry.
  case replace(EntryPath)
  /// Removals, by their old positions, then the sections as `BatchPlan` gives them, then additions. All ascend.
  case batch(removed: [EntryPath], sectionSources: [Int?]?, added: [(path: EntryPath, source: EntryPath?)])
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
