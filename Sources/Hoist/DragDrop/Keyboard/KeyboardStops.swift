/// A drop target with places of its own, as a list has, among which the keys take a drag.
@MainActor protocol KeyboardStops: AnyObject {
  /// Where the cards belong, in the coordinates of the target's view.
  var cardCenter: CGPoint { get }
  /// The gap that the cards may fill.
  var gapSize: CGSize? { get }
  /// The size of the entry that a drop would go into.
  var targetedSize: CGSize? { get }

  /// Finds a stop for a drag that Tab has brought, and says whether a drop there would be taken.
  func enter(by step: KeyboardStep) -> Bool
  /// Goes to the stop that a key asks for, and says whether there was one.
  func go(_ move: KeyMove, entersEntries: Bool, by step: KeyboardStep) -> Bool
  /// Has the drag's location decide, as a pointer's does.
  func leaveStops()
  /// A closure that comes back to the current stop.
  func bookmarkStop() -> () -> Void
  /// Where a drop would go. Nil if it has no destination here.
  func spokenPlace(of drag: ActiveDrag, namesList: Bool) -> DragAnnouncement.Place?
  /// Runs a drop, and has the focus follow it.
  func bringFocus(to drag: ActiveDrag, _ drop: () -> Void)
}
