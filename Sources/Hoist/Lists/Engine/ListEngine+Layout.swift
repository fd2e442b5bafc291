import HoistCore

extension ListEngine {
  /// Gives a view to each element on screen, and takes the views of the others back.
  func layout() {
    guard batch == nil, layoutDepth == 0 else { return }
    loadIfNeeded()
    let transition: ListTransition? = view.scene == nil ? nil : self.transition
    self.transition = nil
    askingForViews { AnimationBlock.run(nil) { layoutElements(with: transition) } }
  }

  /// Runs `body`, which asks the app for views or sizes. The list cannot change under it, so an update that the app
  /// makes meanwhile becomes a reload at the next layout.
  func askingForViews<Result>(_ body: () -> Result) -> Result {
    layoutDepth += 1
    defer { layoutDepth -= 1 }
    return speaking(presentation: false, body)
  }

  /// Takes a view off screen, for reuse.
  func retire(_ element: UIView, key: ElementKey) {
    pool.recycle(element)
    askingForViews { adapter.didEndDisplaying(element, key: key) }
  }

  /// Last on screen first. The order decides which cell is reused for what, so it must not be a dictionary's.
  static func inRetiringOrder(_ views: [(key: ElementKey, view: UIView)]) -> [(key: ElementKey, view: UIView)] {
    views.count < 2
      ? views : views.sorted { ($0.view.center.y, $0.view.center.x) > ($1.view.center.y, $1.view.center.x) }
  }

  /// Brings the selection, highlight and drag state of every cell on screen up to date.
  func refreshCells() {
    for (key, element) in visible { refresh(element, key: key) }
  }

  private func layoutElements(with transition: ListTransition?) {
    var fresh: Set<ElementKey> = []
    var placed: [(key: ElementKey, element: ListElement)] = []
    // Measuring an element can move others on or off the screen, so this goes round until nothing moves.
    for _ in 0..<32 {
      followStart()
      let anchor: (slot: Presentation.Slot, top: CGFloat)? = transition == nil ? scrollAnchor(among: fresh) : nil
      let offset: CGPoint = view.boundsOrigin
      placed = geometry.elements(in: view.bounds).compactMap { element in key(for: element).map { ($0, element) } }
      // Scrolling frees views before it needs new ones, so that a long jump makes none.
      if transition == nil { retireViews(except: placed, fresh: fresh, transition: nil) }
      var didResize: Bool = false
      for (key, element) in placed {
        // The model may no longer have the entries that are yet to be asked for.
        guard !needsReloadAtLayout else { return }
        let known: UIView? = visible[key]
        guard let shown = known ?? show(element, key: key) else { continue }
        if known == nil { fresh.insert(key) }
        if geometry.fit(shown, to: element) { didResize = true }
      }
      view.contentSize = geometry.contentSize
      if let anchor, let top = frame(of: anchor.slot)?.minY, abs(top - anchor.top) > 0.01 {
        view.scroll(to: view.boundsOrigin.adding(CGPoint(x: 0, y: top - anchor.top)))
      }
      view.arrangeScrolling(animated: transition != nil)
      if !didResize, view.boundsOrigin == offset { break }
    }
    retireViews(except: placed, fresh: fresh, transition: transition)
    var drift: CGPoint = .zero
    for (key, element) in placed {
      guard let shown = visible[key], !needsReloadAtLayout else { continue }
      let old: CGPoint = shown.center
      AnimationBlock.run(transition == nil || fresh.contains(key) ? nil : .settle) {
        place(shown, as: element, key: key)
      }
      if fresh.contains(key) {
        adapter.willDisplay(shown, key: key)
        transition?.bringOn(shown, key: key, drift: drift)
      } else if key.entry != presentation.gap?.rider || key.entry == nil {
        drift = old.subtracting(shown.center)
      }
    }
    refreshCells()
  }

  private func key(for element: ListElement) -> ElementKey? {
    if let kind = element.supplementaryKind { return .supplementary(kind, element.position) }
    return presentation.slot(at: element.position).flatMap { $0 == .gap ? nil : .slot($0) }
  }

  /// The cell that should stay still while the estimates above it are replaced by measurements.
  private func scrollAnchor(among fresh: Set<ElementKey>) -> (slot: Presentation.Slot, top: CGFloat)? {
    let bounds: CGRect = view.bounds
    guard bounds.minY > view.offsetRange.minY,
      case .slot(let slot) = visible.lazy.filter({
        $0.key.entry != nil && !fresh.contains($0.key) && $0.value.frame.intersects(bounds)
      }).min(by: { $0.value.frame.minY < $1.value.frame.minY })?.key
    else { return nil }
    return frame(of: slot).map { (slot, $0.minY) }
  }

  private func show(_ element: ListElement, key: ElementKey) -> UIView? {
    pool.wanted = element
    defer { pool.wanted = nil }
    let made: UIView?
    switch key {
    case .slot(.entry(let path)): made = adapter.cell(at: path)
    case .slot(.placeholder(let id)): made = makeCell(forPlaceholder: id)
    case .supplementary(let kind, let path): made = adapter.supplementaryView(ofKind: kind, at: path)
    case .slot(.gap): made = nil
    }
    guard let made else { return nil }
    // A data source that keeps its own cells may hand over one that is on screen as something else.
    if made.superview === view, let other = visible.first(where: { $0.value === made })?.key { visible[other] = nil }
    pool.withdraw(made)
    visible[key] = made
    made.stopMotions()
    if made.superview !== view { view.addSubview(made) }
    place(made, as: element, key: key)
    refresh(made, key: key)
    return made
  }

  func makeCell(forPlaceholder id: Int) -> UIView? {
    guard let placeholder = placeholders[id], let path = presentation.dataPosition(ofPlaceholder: id) else {
      return nil
    }
    let cell: (any ListCell)? = adapter.cell(for: placeholder, at: path)
    if let cell { placeholder.update(cell) }
    return cell
  }

  private func place(_ shown: UIView, as element: ListElement, key: ElementKey) {
    if shown.bounds.size != element.frame.size || shown.center != element.frame.center {
      // Not by its frame, which a layout's transform would distort.
      if shown.transform.isIdentity {
        shown.frame = element.frame
      } else {
        shown.setGeometry(center: element.frame.center, size: element.frame.size)
      }
    }
    adapter.dress(shown, as: element, key: key)
  }

  private func retireViews(
    except placed: [(key: ElementKey, element: ListElement)], fresh: Set<ElementKey>, transition: ListTransition?
  ) {
    guard placed.count(where: { visible[$0.key] != nil }) < visible.count else { return }
    let wanted = Set<ElementKey>(placed.lazy.map(\.key))
    var unwanted: [(key: ElementKey, view: UIView)] = []
    for (key, element) in visible where !wanted.contains(key) { unwanted.append((key, element)) }
    for (key, element) in Self.inRetiringOrder(unwanted) {
      visible[key] = nil
      guard transition != nil, !fresh.contains(key), case .slot(let slot) = key, let frame = frame(of: slot) else {
        retire(element, key: key)
        continue
      }
      // It slides off, though no further than just out of sight.
      let reach: CGRect = view.bounds.insetBy(dx: -frame.width / 2, dy: -frame.height / 2)
      seeOff(element, key: key) { $0.center = frame.center.clamped(to: reach) }
    }
  }

  private func refresh(_ element: UIView, key: ElementKey) {
    guard case .slot(let slot) = key, let cell = element as? any ListCell else { return }
    var state: UICellConfigurationState = cell.parts.state
    let path: EntryPath? = key.entry
    state.isSelected = path.map(selection.contains) ?? false
    state.isHighlighted = path != nil && path == highlighted
    state.isFocused = path != nil && path == focus.shownPath
    state.isEditing = view.isEditing
    state.isReordering = path != nil && path == presentation.gap?.rider
    state.cellDragState = path.map(source.dragState) ?? .none
    state.cellDropState = target.dropState(of: path)
    cell.show(state)
    cell.parts.standing = standing(of: path)
    let isRider: Bool = state.isReordering || path != nil && path == source.confinedPath
    cell.isConcealed = isRider || landings.contains { $0.slot == slot && $0.hidesCell }
  }
}
