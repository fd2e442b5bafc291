import Hoist

extension Stage {
  /// The cursor that shows, over a view or during a drag within its window.
  public var cursor: PointerCursor { run { scene.pointer.hover.cursor } }

  /// The list that is lit up because it would take the drop as a whole.
  public var highlightedList: ListView? { run { scene.litView as? ListView } }

  /// Puts the mouse, with no button down, on an entry, blank space, a view or a point, and returns the tooltip that
  /// would show there. `.outside` takes it off the app's windows.
  @discardableResult public func hover(over spot: Spot) throws -> String? {
    try run {
      if case .outside = spot {
        for window in scene.windows { window.sendHover(at: nil) }
        return nil
      }
      let place: Place = try locate(spot)
      place.window.sendHover(at: place.point)
      return place.window.toolTip(at: place.point)?.text
    }
  }

  /// Clicks an entry, blank space, a view or a point with the mouse.
  public func click(on spot: Spot) throws { try run { try click(locate(spot), with: .mouse) } }

  /// Drags the mouse from one spot to another and lets go, which from blank space draws a rubber band. To hold it at
  /// an edge, or to look on the way, use `press(on:with:tapCount:)`.
  public func sweep(from start: Spot, to end: Spot, modifiers: UIKeyModifierFlags = []) throws {
    let held: UIKeyModifierFlags = heldModifiers
    heldModifiers = held.union(modifiers)
    defer { heldModifiers = held }
    let mouse: Pointer = try press(on: start, with: .mouse)
    defer { mouse.release() }
    try mouse.move(to: end)
  }

  /// Presses the key of each character in turn, as for type-ahead in a list.
  public func pressKeys(_ text: String) {
    for character in text.lowercased() { press(character == " " ? .space : .character(character)) }
  }

  /// The last place in view where a press meets the list itself, or its background.
  func locateBlank(in list: ListView) throws -> Place {
    let (window, area): (UIWindow, CGRect) = (try locate(list).window, list.visibleRectInWindow)
    for y in stride(from: area.maxY - 4, to: area.minY, by: -4) {
      for x in stride(from: area.maxX - 16, to: area.minX, by: -8) {
        guard let hit = window.hitTest(CGPoint(x: x, y: y), with: nil),
          hit === list || list.backgroundView.map(hit.isDescendant) == true
        else { continue }
        return Place(window: window, point: CGPoint(x: x, y: y))
      }
    }
    throw StageError("The list shows no blank space. Use a larger stage, or fewer \(list.entryNoun)s.")
  }
}
