extension UIView {
  var interactionSources: [any DragSource] { storedInteractions.compactMap { ($0 as? UIDragInteraction)?.source } }

  /// Its drop interactions or, if it has none, whichever of it and its controller takes pasted items.
  var interactionTargets: [any DropTarget] {
    let targets: [any DropTarget] = storedInteractions.compactMap { ($0 as? UIDropInteraction)?.target }
    return targets.isEmpty ? [pasteTarget, controller?.pasteTarget].compactMap { $0 } : targets
  }
}
