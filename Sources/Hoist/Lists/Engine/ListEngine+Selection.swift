import HoistCore

extension ListEngine {
  var allowsSelection: Bool {
    view.isEditing
      ? view.allowsSelectionDuringEditing || view.allowsMultipleSelectionDuringEditing : view.allowsSelection
  }

  var allowsMultipleSelection: Bool {
    view.isEditing ? view.allowsMultipleSelectionDuringEditing : view.allowsMultipleSelection
  }

  /// Selects for the app, which tells no delegate. Nil deselects everything.
  func select(_ path: EntryPath?) {
    if path == nil || !allowsMultipleSelection { selection = [] }
    if let path { selection.insert(path) }
    selectionAnchor = path
    // Adding an entry that is off screen changes no cell, and apps add thousands one by one.
    if let path, allowsMultipleSelection, visible[.slot(.entry(path))] == nil { return }
    refreshCells()
  }

  func deselect(_ path: EntryPath?) {
    if let path { selection.remove(path) }
    refreshCells()
  }

  /// The entry at `point`, unless that is in the gap or on a view that floats over the entries.
  func pressableEntry(at point: CGPoint) -> EntryPath? {
    isCovered(at: point)
      ? nil : geometry.slot(at: point).flatMap(presentation.slot)?.path
  }

  func isCovered(at point: CGPoint) -> Bool {
    visible.contains { key, element in
      if case .supplementary = key { element.layer.zPosition > 0 && element.frame.contains(point) } else { false }
    }
  }

  func pressBegan(at point: CGPoint) {
    guard allowsSelection, let path = pressableEntry(at: point), source.dragState(of: path) == .none else { return }
    let before: Int = revision
    guard adapter.shouldHighlight(path), revision == before else { return }
    highlighted = path
    refreshCells()
    adapter.didChangeHighlight(of: path, to: true)
  }

  func pressCancelled() {
    let path: EntryPath? = highlighted.take()
    refreshCells()
    if let path { adapter.didChangeHighlight(of: path, to: false) }
  }

  /// The selection changes on release, never on the press, so that a selection of many can be picked up whole.
  func pressEnded(_ press: Press) {
    // A press that gave way to a lift that then came to nothing has lost its highlight, but is still a tap.
    if highlighted == nil { pressBegan(at: view.convert(press.first.location, from: nil)) }
    let path: EntryPath? = highlighted
    let revisionAtRelease: Int = revision
    pressCancelled()
    guard let path, revision == revisionAtRelease else { return }
    let modifiers: UIKeyModifierFlags = press.first.modifiers
    let toggles: Bool = press.isTouch || view.isEditing || modifiers.hasShortcutKey || view.scene?.drags.current != nil
    choose(path, modifiers.contains(.shift) ? .extend : toggles ? .toggle : .replace)
  }

  /// The ways in which the user changes a selection of several entries.
  enum Choice { case replace, toggle, extend, add }

  /// Changes the selection for the user, asking and telling the delegate.
  func choose(_ path: EntryPath, _ choice: Choice) {
    switch allowsMultipleSelection ? choice : .replace {
    case .toggle:
      selectionAnchor = path
      userSets(path, selected: !selection.contains(path))
    case .replace:
      let before: Int = revision
      guard let chosen = adapter.willChangeSelection(of: path, to: true), presentation.contains(chosen) else { return }
      userSets(selection.subtracting([chosen]), selected: false)
      guard revision == before else { return }
      if !allowsMultipleSelection { selection = [] }
      selectionAnchor = chosen
      record(chosen, selected: true)
    case .extend, .add:
      let anchor: EntryPath = selectionAnchor ?? path
      let range = EntrySet(min(anchor, path)...max(anchor, path), counts: presentation.counts)
      let before: Int = revision
      selectionAnchor = anchor
      if choice == .extend { userSets(selection.subtracting(range), selected: false) }
      if revision == before { userSets(range.subtracting(selection), selected: true) }
    }
  }

  /// The same as `choose(_:_:)`, for a key, which has not been through the questions that a press begins with.
  func chooseIfSelectable(_ path: EntryPath, _ choice: Choice) {
    let before: Int = revision
    let isRange: Bool = allowsMultipleSelection && (choice == .extend || choice == .add)
    if allowsSelection, isRange || adapter.shouldHighlight(path), revision == before { choose(path, choice) }
  }

  func selectAllForUser() {
    let all = EntrySet(EntryPath(0, 0)...EntryPath(sectionCount, 0), counts: presentation.counts)
    userSets(all.subtracting(selection), selected: true)
  }

  /// Stops early if the delegate answers with an update, after which the rest of the paths mean nothing.
  func userSets(_ paths: EntrySet, selected: Bool) {
    let before: Int = revision
    let isLong: Bool = paths.count > 1000
    for path in paths {
      let isHeard: Bool = userSets(path, selected: selected, amongOthers: true)
      guard revision == before else { return }
      // A delegate with none of the methods has nothing to say about the other entries either.
      guard isLong, !isHeard, path == paths.first else { continue }
      if selected { selection.formUnion(paths) } else { selection.subtract(paths) }
      return refreshCells()
    }
  }

  /// Says whether any of the delegate's own methods took part.
  @discardableResult private func userSets(_ path: EntryPath, selected: Bool, amongOthers: Bool = false) -> Bool {
    var isHeard: Bool = false
    func noting<Answer>(_ query: () -> Answer) -> Answer {
      let (answer, isOwn): (Answer, Bool) = OptionalQuery.trace(query)
      isHeard = isHeard || isOwn && view.scrollDelegate != nil
      return answer
    }
    guard !amongOthers || !selected || noting({ adapter.shouldHighlight(path) }), presentation.contains(path),
      let chosen = noting({ adapter.willChangeSelection(of: path, to: selected) }), presentation.contains(chosen)
    else { return true }
    noting { record(chosen, selected: selected) }
    return isHeard
  }

  private func record(_ path: EntryPath, selected: Bool) {
    if selected { selection.insert(path) } else { selection.remove(path) }
    if visible[.slot(.entry(path))] != nil || !allowsMultipleSelection { refreshCells() }
    adapter.didChangeSelection(of: path, to: selected)
  }
}
