extension ListView: UISpringLoadedInteractionSupporting {
  /// Whether a drag that rests on an entry selects it.
  public var isSpringLoaded: Bool {
    get { builtInSpring != nil }
    set {
      setSpring(
        newValue, when: { [weak self] in self?.aimSpring($0) == true },
        then: { [weak self] in self?.springOpen($0.targetItem as? IndexPath) })
    }
  }

  private func aimSpring(_ context: any UISpringLoadedInteractionContext) -> Bool {
    guard engine.selection.isAllowed, let path = engine.pressableEntry(at: context.location(in: self)) else {
      return false
    }
    if engine.outline.source != nil, engine.source.carries(path) || scene?.drags.current?.operation == .forbidden {
      return false
    }
    context.targetView = engine.visible.cell(at: path)
    context.targetItem = path.indexPath
    defer { context.targetItem = context.targetItem as? IndexPath ?? path.indexPath }
    return engine.adapter.shouldSpringLoad(path, with: context)
  }

  private func springOpen(_ indexPath: IndexPath?) {
    guard let path = indexPath.flatMap(engine.entry) else { return }
    transcribe("springLoad \(path)") {
      // Selecting a row that a click opens would close it when it is open.
      guard (engine.visible.cell(at: path) as? _ReusableView)?.togglesOnClick != true else {
        return engine.outline.open(path)
      }
      guard engine.selection.allowsMultiple else { return engine.selection.chooseIfSelectable(path, .replace) }
      // The rest of the selection may be what is being dragged, so it stays.
      guard !engine.selection.contains(path) else { return engine.adapter.didChangeSelection(of: path, to: true) }
      engine.selection.chooseIfSelectable(path, .toggle)
    }
  }
}
