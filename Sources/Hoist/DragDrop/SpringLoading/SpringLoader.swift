/// Times the rests of one drag on spring-loaded views.
@MainActor final class SpringLoader {
  private static let warningDelay: TimeInterval = 0.6
  private static let activationDelay: TimeInterval = 1

  /// The drag's rest on one target, as the app sees it.
  private final class Context: NSObject, UISpringLoadedInteractionContext {
    let interaction: UISpringLoadedInteraction
    private let facts: SessionFacts
    private let previews: UIView
    var state: UISpringLoadedInteractionEffectState = .inactive
    var targetView: UIView?
    var targetItem: Any?

    init(_ interaction: UISpringLoadedInteraction, of drag: ActiveDrag) {
      self.interaction = interaction
      (facts, previews) = (drag.facts, drag.previews)
      targetView = interaction.view
    }

    func location(in view: UIView?) -> CGPoint { view?.convert(facts.location, from: nil) ?? facts.location }

    func hasSameTarget(as other: Context) -> Bool {
      interaction === other.interaction && targetView === other.targetView
        && targetItem.map(Self.identity) == other.targetItem.map(Self.identity)
    }

    private static func identity(of item: Any) -> AnyHashable {
      item as? AnyHashable
        ?? (type(of: item) is AnyClass
          ? AnyHashable(ObjectIdentifier(item as AnyObject)) : AnyHashable(String(reflecting: item)))
    }

    func enter(_ newState: UISpringLoadedInteractionEffectState) {
      guard newState != state else { return }
      state = newState
      // The dragged cards lie over the target, and would hide its effect.
      AnimationBlock.run(.settle) { previews.alpha = newState == .activating ? 0.3 : 1 }
      interaction.interactionEffect.interaction(interaction, didChangeWith: self)
    }
  }

  private unowned let drag: ActiveDrag
  private var context: Context?
  private var restingPoint: CGPoint = .zero
  private var alarms: [Timeline.Job] = [] { didSet { for alarm in oldValue { alarm.cancel() } } }
  /// False from an activation until the pointer moves, so that one rest does not open folder after folder.
  var isArmed: Bool = true

  init(drag: ActiveDrag) { self.drag = drag }

  func pointerIsOver(_ hit: UIView?) {
    let found: Context? = drag.confinement == nil && drag.keyboard == nil ? hit.flatMap(findTarget) : nil
    if let context, found?.hasSameTarget(as: context) == true {
      if context.state != .activated, drag.location.distance(to: restingPoint) > PointerRouter.touchSlop {
        rest(context)
      }
      return
    }
    stop()
    guard isArmed, let found else { return }
    context = found
    rest(found)
  }

  func stop() {
    alarms = []
    guard let context = context.take() else { return }
    let hadFinished: Bool = context.state == .activated
    context.enter(.inactive)
    if !hadFinished { context.interaction.interactionBehavior.interactionDidFinish(context.interaction) }
  }

  private func findTarget(around hit: UIView) -> Context? {
    for case let interaction as UISpringLoadedInteraction in hit.ancestry.flatMap(\.storedInteractions) {
      let probe = Context(interaction, of: drag)
      if let context, context.interaction === interaction { probe.state = context.state }
      guard interaction.interactionBehavior.shouldAllow(interaction, with: probe) else { continue }
      probe.state = .inactive
      return probe
    }
    return nil
  }

  private func rest(_ context: Context) {
    restingPoint = drag.location
    // A hair early, so that a wait of exactly that long is enough whatever the rounding.
    alarms = [
      drag.scene.timeline.after(Self.warningDelay - 1e-6) { context.enter(.activating) },
      drag.scene.timeline.after(Self.activationDelay - 1e-6) { [weak drag] in drag?.springs.activate(context) },
    ]
    context.enter(.possible)
  }

  private func activate(_ due: Context) {
    let engine: DragEngine = drag.scene.drags
    engine.refresh()
    guard context === due else { return }
    isArmed = false
    due.enter(.activated)
    due.interaction.activationHandler(due.interaction, due)
    due.interaction.interactionBehavior.interactionDidFinish(due.interaction)
    // Another screen may be under the pointer now.
    engine.refresh()
  }
}

extension DragEngine {
  /// The pointer has been put where it already was.
  package func nudge() {
    current?.springs.isArmed = true
    refresh()
  }
}
