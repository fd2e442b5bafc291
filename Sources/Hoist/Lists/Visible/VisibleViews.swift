import HoistCore

/// The cells, headers and footers that a list has on screen. `+Layout` decides which those are.
@MainActor final class VisibleViews {
  typealias Shown = (key: ElementKey, view: UIView)

  unowned let list: ListEngine
  private(set) var all: [ElementKey: UIView] = [:]
  /// Those that have left the screen, but keep their keys because they are in use.
  var parked: Set<UIView> = []
  /// How the next layout should bring changes on screen. Nil for at once.
  var transition: ListTransition?

  private var index: SectionIndex?
  private var knowsIndex: Bool = false

  init(list: ListEngine) { self.list = list }

  var view: ListView { list.view }

  subscript(key: ElementKey) -> UIView? {
    get { all[key] }
    set { all[key] = newValue }
  }

  func cell(at path: EntryPath) -> UIView? { all[.slot(.entry(path))] }
  func key(of element: UIView) -> ElementKey? { all.first { $0.value === element }?.key }

  /// The subview of the list that is, or holds, `descendant`.
  func holder(of descendant: UIView) -> UIView? { descendant.ancestry.first { $0.superview === view } }

  /// The views that must not be reused, since something in them has the keyboard, is pressed or is being dragged from.
  var viewsInUse: [UIView] {
    guard let scene = view.scene else { return [] }
    let responder: [UIView] = [view.window?.firstResponder as? UIView].compactMap { $0 }
    return (responder + scene.pointer.engagedViews + scene.drags.sourceViews).compactMap(holder)
  }

  /// The entries whose middles are on screen, in no order.
  var entriesInView: [EntryPath] { all.compactMap { view.bounds.contains($1.frame.center) ? $0.entry : nil } }

  /// The frames of the headers and footers that float over the entries.
  var covers: [CGRect] {
    all.compactMap { key, element in
      guard case .supplementary = key, case let depth = element.layer.zPosition, depth > 0 else { return nil }
      // A layout may number a section's background above zero, and its cells higher still.
      let isBehind: Bool = all.contains {
        $0.entry != nil && $1.layer.zPosition > depth && $1.frame.intersects(element.frame)
      }
      return isBehind ? nil : element.frame
    }
  }

  /// Gives each view its new key, and returns those that have none.
  @discardableResult func rekey(_ map: (ElementKey) -> ElementKey?) -> [Shown] {
    var leaving: [Shown] = []
    let old: [ElementKey: UIView] = all
    all.removeAll(keepingCapacity: true)
    for (key, element) in old {
      if let new = map(key) { all[new] = element } else { leaving.append((key, element)) }
    }
    return Self.inRetiringOrder(leaving)
  }

  /// Hands over for reuse a view that no longer has a key.
  func retire(_ element: UIView, key: ElementKey) {
    parked.remove(element)
    // An edit must not go on in a view that will show something else.
    list.askingForViews(element.forceEndEditing)
    list.pool.recycle(element)
    list.askingForViews { list.adapter.didEndDisplaying(element, key: key) }
  }

  func retireAll() { for (key, element) in rekey({ _ in nil }) { retire(element, key: key) } }

  /// Hands back a view that was asked for only to be measured or read.
  func returnBorrowed(_ element: UIView) { if key(of: element) == nil { list.pool.recycle(element) } }

  /// Last on screen first. The order decides which cell is reused for what, so it must not be a dictionary's.
  static func inRetiringOrder(_ views: [Shown]) -> [Shown] {
    views.count < 2
      ? views : views.sorted { ($0.view.center.y, $0.view.center.x) > ($1.view.center.y, $1.view.center.x) }
  }

  func forgetIndex() {
    knowsIndex = false
    view.setNeedsLayout()
  }

  func placeIndex() {
    if !knowsIndex, list.isIdle {
      index?.removeFromSuperview()
      (index, knowsIndex) = (list.adapter.makeSectionIndex(), true)
    }
    index?.follow(view, color: view.indexColor)
  }

  /// Brings the selection, highlight and drag state of every cell up to date.
  func refresh() { for (key, element) in all { refresh(element, key: key) } }

  func refresh(_ element: UIView, key: ElementKey) {
    guard case .slot(let slot) = key, let cell = element as? any ListCell else { return }
    var state: UICellConfigurationState = cell.parts.state
    let path: EntryPath? = key.entry
    state.isSelected = path.map(list.selection.contains) ?? false
    state.isSelectionInactive = state.isSelected && !view.hasKeyboard
    state.isHighlighted = path != nil && path == list.selection.highlighted
    state.isFocused = path != nil && path == list.focus.shownPath
    state.isEditing = view.isEditing && path.map(list.adapter.showsEditing) ?? true
    state.isReordering = path != nil && path == list.presentation.gap?.rider
    state.cellDragState = path.map(list.source.dragState) ?? .none
    state.cellDropState = list.target.dropState(of: path)
    cell.show(state)
    cell.parts.standing = list.standing(of: path)
    let isRider: Bool = state.isReordering || path != nil && path == list.source.confinedPath
    cell.isConcealed = isRider || list.trackers.contains { $0.slot == slot && $0.hidesCell }
  }
}
