/// The keyboard's hold on a drag. It chooses a target and a place in it, where a pointer would be hit-tested; all that
/// follows from there is the engine's.
@MainActor final class KeyboardDrag {
  unowned let drag: ActiveDrag
  /// The view whose key and wording apply.
  private let origin: UIView
  private let name: String
  /// Whether going back is left unannounced, since the user never meant to carry anything.
  private var isSilent: Bool = false
  /// Nil while the drag is over nothing.
  var station: DropStation?
  /// Whether it has been to a view other than its source, after which lists are named.
  var hasTravelled: Bool = false

  private init(_ drag: ActiveDrag, from origin: UIView, name: String) {
    self.drag = drag
    self.origin = origin
    self.name = name
  }

  /// Lifts what `source` has at `point` of its view. `origin` is the view that has the focus.
  static func lift(_ name: String, from source: any DragSource, at point: CGPoint, focus origin: UIView)
    -> KeyboardDrag?
  {
    guard let view = source.view, let window = view.window, let engine = window.scene?.drags else { return nil }
    let drag: ActiveDrag? = try? engine.lift(from: source, at: view.convert(point, to: nil), in: window) {
      .keyboard(KeyboardDrag($0, from: origin, name: name))
    }
    return engine.current === drag ? drag?.keyboard : nil
  }

  private var engine: DragEngine { drag.scene.drags }
  var subject: DragAnnouncement.Subject { DragAnnouncement.Subject(name: name, count: drag.items.count) }

  /// What the engine offers the drag to. A view that has left the window takes nothing.
  var targets: [any DropTarget] { station.flatMap { $0.target.view?.window === drag.window ? [$0.target] : nil } ?? [] }

  /// The stops that the arrows go through.
  var stops: (any KeyboardStops)? { station?.isNamed == false ? drag.target?.keyboardStops : nil }

  func announceLift(from place: DragAnnouncement.Place?) { say(.lifted(subject, from: place, key: origin.dragKey)) }

  /// Every key belongs to the drag while it lasts, except for shortcuts that mean nothing to it.
  func handle(_ event: KeyEvent) -> Bool {
    if event.key == .escape {
      engine.cancel()
    } else if origin.dragKey.matches(event) || event.key == .space || event.key == .return {
      drop(keepingMove: origin.dragKey.matches(event))
    } else if event.key == .tab {
      announce(didMove: engine.step { tab(forward: !event.modifiers.contains(.shift), by: $0) })
    } else if let move = KeyMove(event.key) {
      announce(didMove: engine.step { stops?.go(move, entersEntries: true, by: $0) ?? tab(move, by: $0) })
    } else {
      return !event.modifiers.hasShortcutKey && !event.modifiers.contains(.alternate)
    }
    return true
  }

  /// Moves one place among the entries of the source, and drops there.
  func nudge(_ heading: Heading) {
    guard engine.step({ stops?.go(.arrow(heading), entersEntries: false, by: $0) ?? false }) else {
      isSilent = true
      engine.cancel()
      return say(.blocked(subject))
    }
    drop(keepingMove: false)
  }

  /// The engine has ended the drag without a drop, for whatever reason.
  func didGoBack() {
    if origin.window !== drag.window { origin.window?.host?.present() }
    if origin.isFirstResponder { origin.revealFocus() }
    if !isSilent { say(.cancelled(subject)) }
  }

  /// Keeps the cards at the place that was chosen, which moves as lists scroll and change.
  func placeCards() {
    if drag.isAnswerStale { engine.refresh() }
    guard engine.current === drag, let station, let view = station.target.view, view.window === drag.window,
      drag.phase == .moving
    else { return }
    drag.previews.arrange(for: drag)
    let center: CGPoint = view.convert(stops?.cardCenter ?? station.cardCenter, to: nil)
    if center != drag.previews.center { AnimationBlock.run(.settle) { drag.previews.center = center } }
  }

  /// The cards may fill a gap, but should cover only part of anything else.
  var room: CGSize? {
    stops?.gapSize
      ?? (stops?.targetedSize ?? drag.targetView?.bounds.size).map {
        CGSize(width: $0.width * 0.6, height: $0.height * 0.6)
      }
  }

  /// A list shows where a drop would go, but another view may show nothing.
  var ringedView: UIView? { stops == nil ? drag.targetView : nil }

  private var place: DragAnnouncement.Place? {
    stops?.spokenPlace(of: drag, namesList: hasTravelled) ?? station.map { .view($0.name) }
  }

  private func announce(didMove: Bool) {
    guard engine.current === drag else { return }
    if didMove, let place { say(.moved(subject, to: place)) } else { say(.blocked(subject)) }
  }

  /// Ctrl asks for a copy, but not when it is merely part of the key that drops.
  private func drop(keepingMove: Bool) {
    let scene: Scene = drag.scene
    let held: UIKeyModifierFlags = scene.modifiers
    if keepingMove { scene.modifiers.remove(.control) }
    defer { scene.modifiers = held }
    placeCards()
    let place: DragAnnouncement.Place? = place
    var result: UIDropOperation = .cancel
    if let stops, drag.operation.isAccepted {
      stops.bringFocus(to: drag) { result = engine.drop() }
    } else {
      result = engine.drop()
    }
    if result.isAccepted, let place { say(.dropped(subject, at: place)) }
  }

  private func say(_ announcement: DragAnnouncement) {
    let text: String = origin.text(for: announcement)
    let window: UIWindow? = drag.outcome?.isAccepted == false ? origin.window ?? drag.window : drag.window
    if !text.isEmpty { window?.host?.announce(text) }
  }
}
