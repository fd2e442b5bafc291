extension DragEngine: DragInput {
  var currentDrag: AnyObject? { current }
  var isKeyboardDrag: Bool { current?.keyboard != nil }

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
    guard let drag = current, drag.window === window else { return }
    if drag.isWithDesktop { leave() } else { cancel() }
  }

  func ringedView(in window: UIWindow) -> UIView? { current?.window === window ? current?.keyboard?.ringedView : nil }

  func placeKeyboardPreviews(in window: UIWindow) {
    guard let drag = current, drag.window === window else { return }
    withExtendedLifetime(drag) { drag.keyboard?.placeCards() }
  }
}
