import HoistCore

extension ListOutline {
  /// Acts on a key that opens, closes, or goes to a parent or a first child, and says whether it was used up.
  func handle(_ event: KeyEvent) -> Bool {
    list.loadIfNeeded()
    guard let source, event.modifiers.subtracting(.shift).isEmpty, let path = list.focus.path,
      source.node(at: path) != nil
    else {
      return false
    }
    let node: OutlineNode = node(at: path)
    if let sign = Self.sign(of: event) {
      if node.canExpand { setExpanded(sign != "-", at: path, wholly: sign == "*") }
      return node.canExpand
    }
    guard event.modifiers.isEmpty, let isInward = isInward(KeyMove(event.key)), isRow(path) else { return false }
    if node.canExpand, node.isExpanded != isInward {
      setExpanded(isInward, at: path)
    } else if let next = isInward ? (node.childCount > 0 ? path.advanced(by: 1) : nil) : source.parent(of: path) {
      list.focus.arrive(at: next, from: path, modifiers: [])
    }
    return true
  }

  /// Whether a key points toward deeper levels. Nil unless it points sideways.
  func isInward(_ move: KeyMove?) -> Bool? {
    guard case .arrow(let heading)? = move?.converted(to: list.view), !heading.isVertical else { return nil }
    return heading.isForward(isRightToLeft: list.view.isRightToLeft)
  }

  /// In a grid, the sideways keys lead to an entry's neighbours.
  func isRow(_ path: EntryPath) -> Bool { list.frame(of: .entry(path)).map(list.isRow) ?? false }

  /// Keys are named without Shift, under which the two signs are on most keyboards.
  private static func sign(of event: KeyEvent) -> Character? {
    guard case .character(let character) = event.key else { return nil }
    guard event.modifiers.contains(.shift) else { return "+-*".contains(character) ? character : nil }
    return character == "=" ? "+" : "8+*".contains(character) ? "*" : nil
  }
}

extension ListEngine {
  /// Whether a slot leaves no room for another beside it.
  func isRow(_ frame: CGRect) -> Bool { frame.width * 2 > view.bounds.width }
}
