import HoistCore

/// Which entry of a list the keys act on. It follows that entry through updates. The keys are in `+Keys`.
@MainActor final class ListFocus {
  unowned let list: ListEngine
  /// Kept as it is over a reload, so it may name nothing.
  private var position: EntryPath?
  /// Where a keyboard drop went, until the entry that it brings has arrived.
  private var awaitedDrop: EntryPath?
  /// Whether an edit in one of the list's views has ended since the last layout, and in which if that is still shown.
  private var isOwedFocus: Bool = false
  private weak var editedView: UIView?
  private var sectionStarts: (revision: Int, offsets: [Int]) = (-1, [])

  init(list: ListEngine) { self.list = list }

  /// Nil until the list has had the focus, and while it has no entries.
  var path: EntryPath? {
    guard let position, let near = list.presentation.clamped(position) else { return nil }
    if list.presentation.contains(near) { return near }
    let earlier: EntryPath = near.advanced(by: -1)
    if list.presentation.contains(earlier) { return earlier }
    return entries(from: .before(near), forward: true).first { _ in true }
      ?? entries(from: .before(near), forward: false).first { _ in true }
  }

  /// The entry that shows the focus, which it does only while the keyboard is in use.
  var shownPath: EntryPath? {
    list.view.window?.showsFocus == true && list.view.isFirstResponder ? path : nil
  }

  var cell: UIView? { path.flatMap { list.visible.cell(at: $0) } }

  /// Moves the focus within the list, without scrolling.
  func move(to path: EntryPath?) {
    (position, awaitedDrop) = (path, nil)
    list.view.focusDidChange()
  }

  /// Gives a list that is taking the keyboard an entry to start from: the first selected one, else the first in view.
  func chooseEntryIfNeeded() {
    guard position == nil else { return }
    let shown: [EntryPath] = list.visible.entriesInView
    position =
      list.adapter.preferredFocus ?? shown.filter(list.selection.contains).min() ?? shown.min() ?? EntryPath(0, 0)
  }

  /// The entries from a stop on.
  func entries(from stop: ListStop, forward: Bool) -> some Sequence<EntryPath> {
    stop.onward(forward: forward, counts: list.presentation.counts).lazy.filter(\.isInto).map(\.path)
  }

  /// An entry's place among those of all sections, counted from 1. O(sections) once after each update, then O(1).
  func rank(of path: EntryPath) -> (position: Int, count: Int)? {
    let counts: [Int] = list.presentation.counts
    if sectionStarts.revision != list.reentry.revision || sectionStarts.offsets.count != counts.count + 1 {
      sectionStarts = (list.reentry.revision, counts.reduce(into: [0]) { $0.append($0[$0.count - 1] + $1) })
    }
    guard list.presentation.contains(path) else { return nil }
    return (sectionStarts.offsets[path.section] + path.index + 1, sectionStarts.offsets[counts.count])
  }

  // MARK: Edits in cells

  func editDidEnd(in responder: UIView) {
    isOwedFocus = true
    editedView = list.visible.holder(of: responder).flatMap { list.visible.key(of: $0) == nil ? nil : $0 }
    list.view.setNeedsLayout()
  }

  /// Takes the keyboard after an edit, unless it has gone elsewhere, so that the keys go on from the edited entry.
  func reclaimAfterEdit() {
    guard isOwedFocus, list.isIdle else { return }
    isOwedFocus = false
    guard let window = list.view.window, window.firstResponder == nil, !window.isFocusElsewhere,
      !list.view.ancestry.contains(where: { $0.isInert || $0.isHidden })
    else { return }
    if let path = editedView.flatMap(list.visible.key)?.entry { move(to: path) }
    list.view.becomeFirstResponder()
  }

  // MARK: Following

  /// Runs a drop, after which the focus is on the entry that it put at `destination`. An app may move that entry,
  /// delete and insert it, reload, or insert it once it has loaded.
  func follow(dropAt destination: EntryPath, isOwnMove: Bool, _ drop: () -> Void) {
    if !isOwnMove { position = destination }
    awaitedDrop = destination
    let isInPlace: Bool = isOwnMove && path == destination
    drop()
    if isInPlace { awaitedDrop = nil }
    list.view.focusDidChange()
  }

  /// The user has gone on, so an entry that arrives from now on leaves the focus alone.
  func stopAwaitingDrop() { awaitedDrop = nil }

  func listWillApply(_ plan: BatchPlan) {
    guard let old = path else { return }
    let survivor: EntryPath? = plan.path(after: old)
    position = survivor ?? plan.boundary(after: old) ?? EntryPath(old.section, 0)
    guard let awaited = awaitedDrop else { return }
    if plan.entryMoves[old] != nil {
      awaitedDrop = nil
    } else if let arrival = plan.added.first(where: { $0.source == nil && $0.run.section == awaited.section }) {
      (position, awaitedDrop) = (arrival.run.start, nil)
    } else if survivor == nil {
      position = awaited
    }
  }

  /// A placeholder has become the entry at `path`.
  func listDidInsert(at path: EntryPath) {
    if awaitedDrop.take() != nil {
      position = path
    } else if let old = position, old.section == path.section, old.index >= path.index {
      position = old.advanced(by: 1)
    }
  }

  func listDidReload() { position = awaitedDrop ?? position }
}
