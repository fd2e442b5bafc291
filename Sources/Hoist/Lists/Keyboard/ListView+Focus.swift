import HoistCore

extension ListView: FocusContainer {
  func focusDidLeave(_ descendant: UIView) { engine.focus.editDidEnd(in: descendant) }

  /// The entry that the keys act on. Setting it scrolls that entry into view, but does not make the list the first
  /// responder. An index path that names no entry is reported as misuse.
  public var focusedIndexPath: IndexPath? {
    get {
      engine.loadIfNeeded()
      return engine.focus.path.flatMap { engine.indexPath(of: .entry($0)) }
    }
    set {
      let path: EntryPath? = newValue.flatMap(engine.entry)
      if let newValue, path == nil {
        return engine.report(
          "focusedIndexPath was set to \(newValue), but the sections have \(engine.presentation.counts) \(entryNoun)s.")
      }
      engine.selection.anchor = path
      engine.focus.move(to: path)
      engine.focus.reveal()
    }
  }

  /// A click or a tap brings the keyboard to the list, and to the entry under it.
  func takeFocus(for press: Press) {
    guard scene?.drags.current == nil else { return }
    if let path = engine.pressableEntry(at: convert(press.first.location, from: nil)) { engine.focus.move(to: path) }
    if becomeFirstResponder() { window?.isFocusElsewhere = false }
  }

  /// Scrolls this list, and the views around it, until a slot shows with nothing floating over it.
  func revealWhole(_ slot: Presentation.Slot) {
    reveal(slot)
    layoutIfNeeded()
    guard let frame = frame(of: slot) else { return }
    // Nothing but a header lies before the first slot, and that should show with it.
    if presentation.position(of: slot) == EntryPath(0, 0), frame.maxY <= bounds.height - contentInset.top {
      contentOffset.y = offsetRange.minY
      layoutIfNeeded()
    }
    let covers: [CGRect] = engine.visible.covers.filter(frame.intersects)
    if let lowest = covers.filter({ $0.midY < bounds.midY }).map(\.maxY).max() {
      contentOffset = contentOffset.adding(CGPoint(x: 0, y: frame.minY - lowest)).clamped(to: offsetRange)
    }
    revealInAncestors(frame)
  }
}
