extension DragEngine: DragInput {
  var currentDrag: AnyObject? { current }
  var isKeyboardDrag: Bool { current?.keyboard != nil }

  /// The views that have given items to a drag which is not yet over.
  var sourceViews: [UIView] { latest?.phase == .over ? [] : latest?.sources.compactMap(\.view) ?? [] }

  func lift(from view: UIView, by press: Press) -> LiftResult {
    var reason: String?
    for source in view.dragSources {
      // The pressed look must be gone before the source takes its picture.
      press.target?.pressCancelled(press)
      do {
        let drag: ActiveDrag = try lift(from: source, at: press.first.location, in: press.window) { _ in
          .pointer(press.first.device)
        }
        return .lifted(drag, allowsLongPress: source.sharesLiftWithRecognizers)
      } catch {
        reason = reason ?? error.reason
      }
    }
    return .refused(reason: reason)
  }

  func follow(_ press: Press) { move(to: press.location, in: press.window) }
  func letGo() { drop() }

  func handle(_ event: KeyEvent) -> Bool {
    guard let drag = current else { return false }
    if let keyboard = drag.keyboard { return withExtendedLifetime(drag) { keyboard.handle(event) } }
    if event.key == .escape { cancel() }
    return event.key == .escape
  }

  func windowWillClose(_ window: UIWindow) {
    // The end of its press may have cancelled the drag already.
    guard let drag = current ?? latest, drag.window === window else { return }
    if drag.isWithDesktop { leave() } else { abandon() }
  }

  /// Cancels the drag when no further frame may come, so that nothing waits for its items to fly back.
  package func abandon() {
    cancel()
    guard let drag = latest else { return }
    drag.scene.run { for source in drag.sources { source.stopAwaitingLanding() } }
  }

  func ringedView(in window: UIWindow) -> UIView? { current?.window === window ? current?.keyboard?.ringedView : nil }

  func placeKeyboardPreviews(in window: UIWindow) {
    guard let drag = current, drag.window === window else { return }
    withExtendedLifetime(drag) { drag.keyboard?.placeCards() }
  }
}
