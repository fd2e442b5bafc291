import HoistCore

extension VisibleViews {
  private typealias Placed = (key: ElementKey, element: ListElement)

  /// Gives a view to each element on screen, and takes the views of the others back.
  func layOut() {
    guard list.isIdle else { return }
    list.loadIfNeeded()
    let transition: ListTransition? = view.scene == nil ? nil : self.transition
    self.transition = nil
    list.askingForViews { AnimationBlock.run(nil) { layoutElements(with: transition) } }
    list.geometry.layoutDidEnd()
    list.prefetcher.listDidLayOut()
  }

  private func layoutElements(with transition: ListTransition?) {
    var fresh: Set<ElementKey> = []
    var placed: [Placed] = []
    var kept: ScrollAnchoring.Anchor? = list.anchoring.restoreAfterNewLayout()
    // Measuring an element can move others on or off the screen, so this goes round until nothing moves.
    for _ in 0..<32 {
      list.anchoring.followStart()
      // The cells in view stay still while the estimates before them are replaced by measurements.
      let anchor: ScrollAnchoring.Anchor? = kept ?? (transition == nil ? list.anchoring.anchor(ignoring: fresh) : nil)
      let offset: CGPoint = view.boundsOrigin
      placed = list.geometry.elements(in: view.bounds).compactMap { element in key(for: element).map { ($0, element) } }
      // Scrolling frees views before it needs new ones, so that a long jump makes none.
      if transition == nil { retireViews(except: placed, fresh: fresh, transition: nil) }
      var didResize: Bool = false
      for (key, element) in placed {
        // The model may no longer have the entries that are yet to be asked for.
        guard !list.reentry.needsReload else { return }
        let known: UIView? = self[key]
        guard let shown = known ?? show(element, key: key) else { continue }
        if known == nil { fresh.insert(key) }
        if list.geometry.fit(shown, to: element) { didResize = true }
      }
      view.contentSize = list.geometry.contentSize
      // A layout that has adjusted the offset itself has done the same job.
      if let anchor, view.boundsOrigin == offset { list.anchoring.restore(anchor) }
      kept = kept.flatMap(list.anchoring.renewed)
      view.arrangeScrolling(animated: transition != nil)
      if !didResize, view.boundsOrigin == offset { break }
    }
    retireViews(except: placed, fresh: fresh, transition: transition)
    var drift: CGPoint = .zero
    for (key, element) in placed {
      guard let shown = self[key], !list.reentry.needsReload else { continue }
      let old: CGPoint = shown.center
      AnimationBlock.run(transition == nil || fresh.contains(key) ? nil : .settle) {
        place(shown, as: element, key: key)
      }
      if fresh.contains(key) {
        list.adapter.willDisplay(shown, key: key)
        guard let transition else { continue }
        let start: Pose? = list.geometry.entrance(of: element, isNew: transition.entrance(of: key) != nil)
        transition.bringOn(shown, key: key, drift: drift, from: start)
      } else if key.entry != list.presentation.gap?.rider || key.entry == nil {
        drift = old.subtracting(shown.center)
      }
    }
    list.anchoring.noteRest(keeping: kept)
    refresh()
  }

  private func key(for element: ListElement) -> ElementKey? {
    if let kind = element.supplementaryKind { return .supplementary(kind, element.position) }
    return list.presentation.slot(at: element.position).flatMap { $0 == .gap ? nil : .slot($0) }
  }

  private func show(_ element: ListElement, key: ElementKey) -> UIView? {
    list.pool.wanted = element
    defer { list.pool.wanted = nil }
    let made: UIView?
    switch key {
    case .slot(.entry(let path)): made = list.adapter.cell(at: path)
    case .slot(.placeholder(let id)): made = list.placeholders.makeCell(for: id)
    case .supplementary(let kind, let path): made = list.adapter.supplementaryView(ofKind: kind, at: path)
    case .slot(.gap): made = nil
    }
    guard let made else { return nil }
    // A data source that keeps its own cells may hand over one that is on screen as something else.
    if made.superview === view, let other = self.key(of: made) { self[other] = nil }
    list.pool.withdraw(made)
    self[key] = made
    made.stopMotions()
    if made.superview !== view { view.addSubview(made) }
    place(made, as: element, key: key)
    refresh(made, key: key)
    return made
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
    list.adapter.dress(shown, as: element, key: key)
  }

  private func retireViews(
    except placed: [Placed], fresh: Set<ElementKey>, transition: ListTransition?
  ) {
    parked = []
    guard placed.count(where: { self[$0.key] != nil }) < all.count else { return }
    let (wanted, inUse): (Set<ElementKey>, [UIView]) = (Set(placed.lazy.map(\.key)), viewsInUse)
    var unwanted: [Shown] = []
    for (key, element) in all where !wanted.contains(key) {
      if inUse.contains(element) { park(element, key: key) } else { unwanted.append((key, element)) }
    }
    for (key, element) in Self.inRetiringOrder(unwanted) {
      self[key] = nil
      if transition != nil, let pose = list.geometry.departure(of: element, key: key) {
        seeOff(element, key: key) { $0 = pose }
        continue
      }
      guard transition != nil, !fresh.contains(key), case .slot(let slot) = key, let frame = list.frame(of: slot) else {
        retire(element, key: key)
        continue
      }
      // It slides off, though no further than just out of sight.
      let reach: CGRect = view.bounds.insetBy(dx: -frame.width / 2, dy: -frame.height / 2)
      seeOff(element, key: key) { $0.center = frame.center.clamped(to: reach) }
    }
  }

  /// Keeps a view at its own place, or else just out of sight. It is not hidden, which would cost it the keyboard.
  private func park(_ element: UIView, key: ElementKey) {
    parked.insert(element)
    if case .slot(let slot) = key, let frame = list.frame(of: slot) { element.center = frame.center }
    if element.frame.intersects(view.bounds) { element.center.y = view.bounds.minY - element.frame.height }
  }
}
