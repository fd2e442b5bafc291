/// Speaks for a drag interaction to the engine.
@MainActor final class InteractionDragSource: DragSource {
  let interaction: UIDragInteraction
  /// Where each item of the latest drag was lifted from.
  private var homes: [(item: CarriedItem, preview: UITargetedDragPreview)] = []
  private var liftAnimation: LiftAnimation?
  /// The `didEndWith` of a cancelled drag, until its items have flown back.
  private var pendingEnd: (drag: ObjectIdentifier, tell: () -> Void)?

  init(_ interaction: UIDragInteraction) { self.interaction = interaction }

  var view: UIView? { interaction.view }
  var isLiftedWhole: Bool { interaction.isEnabled && interaction.callsApp }
  var sharesLiftWithRecognizers: Bool { interaction.allowsSimultaneousRecognitionDuringLift }

  func lift(at point: CGPoint, into drag: ActiveDrag) throws(LiftRefusal) -> DragReach {
    guard interaction.isEnabled else { throw LiftRefusal("its drag interaction is not enabled") }
    stopAwaitingLanding()
    let items: [UIDragItem]? = tell("itemsForBeginning", drag) {
      $0.dragInteraction(interaction, itemsForBeginning: $1)
    }
    guard let items else { throw LiftRefusal("the delegate of its drag interaction is gone. Keep a reference to it") }
    guard !items.isEmpty else {
      throw LiftRefusal(interaction.callsApp ? "itemsForBeginning returned no items" : "it has no text to drag there")
    }
    raise(items, into: drag)
    return .anywhere
  }

  func liftWasAbandoned(_ drag: ActiveDrag) {
    for (item, preview) in homes { item.land(as: preview, fades: false) }
    homes = []
    liftAnimation?.undo(in: drag)
    liftAnimation = nil
  }

  func dragWillBegin(_ drag: ActiveDrag) -> DragTerms {
    announceSession(drag)
    func ask(_ name: String, _ question: (any UIDragInteractionDelegate, any UIDragSession) -> Bool) -> Bool? {
      tell(name, drag, question)
    }
    var terms = DragTerms()
    terms.allowsMove =
      ask("sessionAllowsMoveOperation") { $0.dragInteraction(interaction, sessionAllowsMoveOperation: $1) } ?? true
    terms.isRestricted =
      ask("sessionIsRestrictedToDraggingApplication") {
        $0.dragInteraction(interaction, sessionIsRestrictedToDraggingApplication: $1)
      } ?? false
    terms.prefersFullSize =
      ask("prefersFullSizePreviewsFor") { $0.dragInteraction(interaction, prefersFullSizePreviewsFor: $1) } ?? false
    return terms
  }

  func dragDidMove(_ drag: ActiveDrag) {
    tell("sessionDidMove", drag) { $0.dragInteraction(interaction, sessionDidMove: $1) }
  }

  func addItems(at point: CGPoint, to drag: ActiveDrag) -> Bool {
    guard interaction.isEnabled else { return false }
    stopAwaitingLanding()
    let offered: [UIDragItem]? = tell("itemsForAddingTo", drag) {
      $0.dragInteraction(interaction, itemsForAddingTo: $1, withTouchAt: point)
    }
    let items: [UIDragItem] = (offered ?? []).filter { drag.carriedItem(for: $0) == nil }
    guard !items.isEmpty else { return false }
    let isNew: Bool = !drag.sources.contains { $0 === self }
    for case let source as InteractionDragSource in drag.sources + (isNew ? [self] : []) {
      source.tell("willAdd", drag) {
        $0.dragInteraction(source.interaction, session: $1, willAdd: items, for: interaction)
      }
    }
    raise(items, into: drag)
    // To an interaction that was not part of it, the session begins now.
    if isNew { announceSession(drag) } else { finishLift() }
    return true
  }

  func dragWillEnd(_ drag: ActiveDrag, with operation: UIDropOperation) {
    tell("willEndWith \(operation)", drag) { $0.dragInteraction(interaction, session: $1, willEndWith: operation) }
  }

  func takeItemsBack(_ drag: ActiveDrag) {
    for (item, home) in homes {
      let answer: UITargetedDragPreview?? = tell("previewForCancelling", drag) { delegate, _ in
        delegate.dragInteraction(interaction, previewForCancelling: item.item, withDefault: home)
      }
      if let preview = answer ?? home {
        if preview.view !== home.view { item.card?.show(preview) }
        item.land(as: preview, fades: preview !== home)
      }
      tell("willAnimateCancelWith", drag) { delegate, _ in
        delegate.dragInteraction(interaction, item: item.item, willAnimateCancelWith: drag.animator(for: item))
      }
    }
  }

  func dragDidEnd(_ drag: ActiveDrag, with operation: UIDropOperation) {
    homes = []
    let id = ObjectIdentifier(drag)
    pendingEnd = (
      id,
      { [weak self, weak drag] in
        guard let self, let drag else { return }
        tell("didEndWith \(operation)", drag) { $0.dragInteraction(interaction, session: $1, didEndWith: operation) }
      }
    )
    guard !operation.isAccepted else { return stopAwaitingLanding() }
    // This animator is the latest, so it finishes after those that the app has added to.
    drag.animator(for: nil).addCompletion { [weak self] _ in
      if self?.pendingEnd?.drag == id { self?.stopAwaitingLanding() }
    }
  }

  /// Also comes before the next session's first call, so that the delegate never hears of two at once.
  func stopAwaitingLanding() { pendingEnd.take()?.tell() }

  func dragDidTransferItems(_ drag: ActiveDrag) {
    tell("sessionDidTransferItems", drag) { $0.dragInteraction(interaction, sessionDidTransferItems: $1) }
  }

  private func raise(_ items: [UIDragItem], into drag: ActiveDrag) {
    for item in drag.add(items, from: self) {
      let answer: UITargetedDragPreview?? = tell("previewForLifting", drag) {
        $0.dragInteraction(interaction, previewForLifting: item.item, session: $1)
      }
      guard case let preview?? = answer else { continue }
      homes.append((item, preview))
      drag.previews.add(preview, for: item, centeredAt: preview.target.centerInWindow ?? drag.location)
    }
    let animation = LiftAnimation()
    tell("willAnimateLiftWith", drag) {
      $0.dragInteraction(interaction, willAnimateLiftWith: animation.animator, session: $1)
    }
    animation.start(in: view?.window)
    liftAnimation = animation
  }

  private func finishLift() {
    liftAnimation?.animator.finish(at: .end)
    liftAnimation = nil
  }

  private func announceSession(_ drag: ActiveDrag) {
    finishLift()
    tell("sessionWillBegin", drag) { $0.dragInteraction(interaction, sessionWillBegin: $1) }
  }

  /// Calls the delegate. Nil if there is none.
  @discardableResult private func tell<Answer>(
    _ name: @autoclosure () -> String, _ drag: ActiveDrag,
    _ body: (any UIDragInteractionDelegate, any UIDragSession) -> Answer
  ) -> Answer? {
    guard let delegate = interaction.delegate, let session = drag.dragSession else { return nil }
    return interaction.call(name(), in: drag) { body(delegate, session) }
  }
}
