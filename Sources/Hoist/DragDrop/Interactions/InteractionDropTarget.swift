/// Speaks for a drop interaction to the engine.
@MainActor final class InteractionDropTarget: DropTarget {
  private let interaction: UIDropInteraction
  /// The drags that have entered and not yet ended.
  private var sessions: Set<ObjectIdentifier> = []

  init(_ interaction: UIDropInteraction) { self.interaction = interaction }

  var view: UIView? { interaction.view }

  func isFree(for drag: ActiveDrag) -> Bool {
    interaction.allowsSimultaneousDropSessions || sessions.isSubset(of: [ObjectIdentifier(drag)])
  }

  func canHandle(_ drag: ActiveDrag) -> Bool {
    tell("canHandle", drag) { $0.dropInteraction(interaction, canHandle: drag.dropSession) }
      ?? false
  }

  func dragDidEnter(_ drag: ActiveDrag) {
    sessions.insert(ObjectIdentifier(drag))
    tell("sessionDidEnter", drag) { $0.dropInteraction(interaction, sessionDidEnter: drag.dropSession) }
  }

  func dragDidUpdate(_ drag: ActiveDrag) -> DropAnswer {
    let proposal: UIDropProposal? = tell("sessionDidUpdate", drag) {
      $0.dropInteraction(interaction, sessionDidUpdate: drag.dropSession)
    }
    return DropAnswer(drag.permitted(proposal?.operation ?? .cancel), options: proposal)
  }

  func dragDidLeave(_ drag: ActiveDrag, isExit: Bool) {
    guard isExit else { return }
    tell("sessionDidExit", drag) { $0.dropInteraction(interaction, sessionDidExit: drag.dropSession) }
  }

  func performDrop(_ drag: ActiveDrag) {
    tell("performDrop", drag) { $0.dropInteraction(interaction, performDrop: drag.dropSession) }
    for item in drag.carried {
      aim(item, in: drag)
      tell("willAnimateDropWith", drag) {
        $0.dropInteraction(interaction, item: item.item, willAnimateDropWith: drag.animator(for: item))
      }
    }
  }

  func concludeDrop(_ drag: ActiveDrag) {
    tell("concludeDrop", drag) { $0.dropInteraction(interaction, concludeDrop: drag.dropSession) }
  }

  func sessionDidEnd(_ drag: ActiveDrag) {
    sessions.remove(ObjectIdentifier(drag))
    tell("sessionDidEnd", drag) { $0.dropInteraction(interaction, sessionDidEnd: drag.dropSession) }
    // The next drag may be waiting over the view.
    drag.scene.drags.refreshSoon()
  }

  /// Asks where an item should land, now and after each `setNeedsDropPreviewUpdate()`.
  private func aim(_ item: CarriedItem, in drag: ActiveDrag) {
    guard let container = view ?? drag.window else { return }
    let standard: UITargetedDragPreview = item.previewInPlace(in: drag, container: container)
    let answer: UITargetedDragPreview?? = tell("previewForDropping", drag) {
      $0.dropInteraction(interaction, previewForDropping: item.item, withDefault: standard)
    }
    item.landing = Landing(frame: { nil })
    if case let preview?? = answer {
      if preview.view !== standard.view, let card = item.card {
        card.show(preview)
      } else if preview.view !== standard.view {
        drag.previews.add(preview, for: item, centeredAt: drag.location)
      }
      item.land(as: preview, fades: true)
    }
    item.item.needsNewDropPreview = false
    // The stack restyles every item as it takes off, when this answer is still fresh.
    var isFresh: Bool = drag.phase == .released
    item.landing?.restyle = { [weak drag, weak item, self] _ in
      if !isFresh, let drag, let item { aim(item, in: drag) }
      isFresh = false
    }
  }

  /// Calls the delegate. Nil if there is none.
  @discardableResult private func tell<Answer>(
    _ name: String, _ drag: ActiveDrag,
    _ body: (any UIDropInteractionDelegate) -> Answer
  ) -> Answer? {
    guard let delegate = interaction.delegate else { return nil }
    return interaction.call(name, in: drag) { body(delegate) }
  }
}
