/// What a scene's pointer, keys and windows need of its drag engine, which is in the layer above.
@MainActor protocol DragInput: AnyObject {
  /// Stands for the drag that is under way, if one is.
  var currentDrag: AnyObject? { get }
  /// Whether the keyboard is steering a drag.
  var isKeyboardDrag: Bool { get }

  /// Tries each way in which a drag can start from `view`, at the place where `press` went down.
  func lift(from view: UIView, by press: Press) -> LiftResult
  /// Moves the drag to where `press` is now.
  func follow(_ press: Press)
  /// Drops where the drag is.
  func letGo()
  func cancel()
  /// Offers a tap to the sources at and around `view`, and says whether one added items.
  func addItems(at location: CGPoint, over view: UIView) -> Bool
  /// Acts on a key, and says whether it was used up.
  func handle(_ event: KeyEvent) -> Bool
  /// Looks again at what is under the pointer, at once or in the next frame.
  func refresh()
  func refreshSoon()
  func windowWillClose(_ window: UIWindow)

  /// The cursor that tells what a drop would do, while the app itself follows the pointer, and the window to show it.
  var dragCursor: (UIWindow?, PointerCursor)? { get }
  /// The view that would take the drop as a whole.
  var litView: UIView? { get }

  /// The view of `window` that a keyboard drag is on.
  func ringedView(in window: UIWindow) -> UIView?
  /// Brings the previews to the pointer, if they have been left for the frame.
  func placePreviews()
  /// Puts the previews of a keyboard drag where layout has left its destination.
  func placeKeyboardPreviews(in window: UIWindow)
}

/// What came of trying to lift from a view.
enum LiftResult {
  /// `allowsLongPress` says whether a long press may still be recognized while a finger holds the items.
  case lifted(AnyObject, allowsLongPress: Bool)
  /// There is no reason if the view never starts drags.
  case refused(reason: String?)
}
