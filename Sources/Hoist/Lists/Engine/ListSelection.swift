import HoistCore

/// Which entries of a list are selected and which is pressed, and how the user changes that.
@MainActor final class ListSelection {
  unowned let list: ListEngine
  var paths: EntrySet = []
  /// Where a Shift-click extends from.
  var anchor: EntryPath?
  private(set) var highlighted: EntryPath?
  var habits: DesktopHabits = .standard
  /// Whether the keys have taken the focus on and left the selection where it was.
  var isBehindFocus: Bool = false
  /// The entry outside the selection for which a context menu is being made.
  var pointed: EntryPath?
  /// The delegate that has been seen to leave `didSelect…` to its default. Only a call can tell that.
  weak var deafDelegate: AnyObject?
  weak var band: RubberBand?
  private(set) lazy var typeAhead: TypeAhead = TypeAhead(list: list)
  /// Whether entries are being selected in passing, by a range, a band or a key that moves, rather than chosen.
  private(set) var isPassing: Bool = false

  init(list: ListEngine) { self.list = list }

  private var view: ListView { list.view }

  var isAllowed: Bool {
    view.isEditing
      ? view.allowsSelectionDuringEditing || view.allowsMultipleSelectionDuringEditing : view.allowsSelection
  }

  var allowsMultiple: Bool {
    view.isEditing ? view.allowsMultipleSelectionDuringEditing : view.allowsMultipleSelection
  }

  func contains(_ path: EntryPath) -> Bool { paths.contains(path) }

  func passing(_ body: () -> Void) {
    let wasPassing: Bool = isPassing
    isPassing = true
    body()
    isPassing = wasPassing
  }

  func remapPositions(_ map: (EntryPath) -> EntryPath?) {
    (anchor, highlighted) = (anchor.flatMap(map), highlighted.flatMap(map))
  }

  /// Selects for the app, which tells no delegate. Nil deselects everything.
  func select(_ path: EntryPath?) {
    if path == nil || !allowsMultiple { paths = [] }
    if let path { paths.insert(path) }
    (anchor, isBehindFocus) = (path, false)
    // Adding an entry that is off screen changes no cell, and apps add thousands one by one.
    if let path, allowsMultiple, list.visible.cell(at: path) == nil { return }
    list.visible.refresh()
  }

  func deselect(_ path: EntryPath?) {
    if let path { paths.remove(path) }
    list.visible.refresh()
  }

  func pressBegan(at point: CGPoint) {
    isBehindFocus = false
    typeAhead.reset()
    guard isAllowed, let path = list.pressableEntry(at: point), list.source.dragState(of: path) == .none else { return }
    guard list.reentry.unlessChanged({ list.adapter.shouldHighlight(path) }) == true else { return }
    highlighted = path
    list.visible.refresh()
    list.adapter.didChangeHighlight(of: path, to: true)
  }

  func pressCancelled() {
    let path: EntryPath? = highlighted.take()
    list.visible.refresh()
    if let path { list.adapter.didChangeHighlight(of: path, to: false) }
  }

  /// The selection changes on release, never on the press, so that a selection of many can be picked up whole.
  func pressEnded(_ press: Press) {
    // A press that gave way to a lift that then came to nothing has lost its highlight, but is still a tap.
    if highlighted == nil { pressBegan(at: view.convert(press.first.location, from: nil)) }
    let path: EntryPath? = highlighted
    guard !list.reentry.changes(pressCancelled) else { return }
    guard let path else { return deselectIfBlank(press) }
    let modifiers: UIKeyModifierFlags = press.first.modifiers
    let toggles: Bool = press.isTouch || view.isEditing || modifiers.hasShortcutKey || view.scene?.drags.current != nil
    choose(path, modifiers.contains(.shift) ? .extend : toggles ? .toggle : .replace)
  }

  /// The ways in which the user changes a selection of several entries.
  enum Choice { case replace, toggle, extend, add }

  /// Changes the selection for the user, asking and telling the delegate.
  func choose(_ path: EntryPath, _ choice: Choice) {
    isBehindFocus = false
    switch allowsMultiple ? choice : .replace {
    case .toggle:
      anchor = path
      userSets(path, selected: !paths.contains(path))
    case .replace:
      guard let chosen = list.reentry.unlessChanged({ list.adapter.willChangeSelection(of: path, to: true) }),
        list.presentation.contains(chosen),
        !list.reentry.changes({ userSets(paths.subtracting([chosen]), selected: false) })
      else { return }
      if !allowsMultiple { paths = [] }
      anchor = chosen
      record(chosen, selected: true)
    case .extend, .add:
      let start: EntryPath = anchor ?? path
      let range = EntrySet(min(start, path)...max(start, path), counts: list.presentation.counts)
      anchor = start
      if choice == .extend, list.reentry.changes({ userSets(paths.subtracting(range), selected: false) }) { return }
      userSets(range.subtracting(paths), selected: true)
    }
  }

  /// The same as `choose(_:_:)`, for a key, which has not been through the questions that a press begins with.
  func chooseIfSelectable(_ path: EntryPath, _ choice: Choice) {
    let isRange: Bool = allowsMultiple && (choice == .extend || choice == .add)
    if isAllowed, isRange || list.reentry.unlessChanged({ list.adapter.shouldHighlight(path) }) == true {
      choose(path, choice)
    }
  }

  func selectAllForUser() {
    let all = EntrySet(EntryPath(0, 0)...EntryPath(list.sectionCount, 0), counts: list.presentation.counts)
    userSets(all.subtracting(paths), selected: true)
  }

  /// Stops early if the delegate answers with an update, after which the rest of the entries mean nothing.
  func userSets(_ entries: EntrySet, selected: Bool) {
    let (isLong, wasPassing): (Bool, Bool) = (entries.count > 1000, isPassing)
    (isBehindFocus, isPassing) = (false, true)
    defer { isPassing = wasPassing }
    for path in entries {
      guard let isHeard = list.reentry.unlessChanged({ userSets(path, selected: selected, amongOthers: true) }) else {
        return
      }
      // A delegate with none of the methods has nothing to say about the other entries either.
      guard isLong, !isHeard, path == entries.first else { continue }
      if selected { paths.formUnion(entries) } else { paths.subtract(entries) }
      return list.visible.refresh()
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
    guard !amongOthers || !selected || noting({ list.adapter.shouldHighlight(path) }), list.presentation.contains(path),
      let chosen = noting({ list.adapter.willChangeSelection(of: path, to: selected) }),
      list.presentation.contains(chosen)
    else { return true }
    noting { record(chosen, selected: selected) }
    return isHeard
  }

  private func record(_ path: EntryPath, selected: Bool) {
    if selected { paths.insert(path) } else { paths.remove(path) }
    if list.visible.cell(at: path) != nil || !allowsMultiple { list.visible.refresh() }
    // As on iOS, a cell's segue comes before the delegate hears.
    if selected, !allowsMultiple {
      (list.visible.cell(at: path) as? _ReusableView)?.selectionAction?.perform(from: nil)
    }
    list.adapter.didChangeSelection(of: path, to: selected)
  }
}
