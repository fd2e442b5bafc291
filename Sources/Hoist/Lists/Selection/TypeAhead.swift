import HoistCore

/// Finds the entry whose text starts with what the user is typing.
@MainActor final class TypeAhead {
  /// The pause after which a key starts a new search.
  private static let patience: TimeInterval = 1
  /// How many cells one key may ask the data source for.
  private static let mostCells: Int = 2000

  private unowned let list: ListEngine
  var text: ((IndexPath) -> String?)?
  private var typed: String = ""
  private var lastKeyTime: TimeInterval = -.infinity

  init(list: ListEngine) { self.list = list }

  /// Adds a key to the search, and says whether it belongs to one. Any other key ends the search.
  func take(_ event: KeyEvent) -> Bool {
    let now: TimeInterval = list.view.scene?.clock.now ?? 0
    if now - lastKeyTime > Self.patience { typed = "" }
    lastKeyTime = now
    switch (event.key, event.modifiers.subtracting(.shift).isEmpty && !list.view.dragKey.matches(event)) {
    case (.character(let character), true): typed += Self.folded(String(character))
    // Within a name, Space is a letter and lifts nothing.
    case (.space, _) where !typed.isEmpty && event.modifiers.isEmpty: typed += " "
    default: typed = ""
    }
    return !typed.isEmpty
  }

  func reset() { typed = "" }

  /// The first match from `current` on, going round. One letter, however often it is typed, steps to the next.
  func match(from current: EntryPath) -> EntryPath? {
    let isOneLetter: Bool = typed.allSatisfy { $0 == typed.first }
    let prefix: String = isOneLetter ? String(typed.prefix(1)) : typed
    let start: EntryPath = current.advanced(by: isOneLetter ? 1 : 0)
    let (counts, revision): ([Int], Int) = (list.presentation.counts, list.reentry.revision)
    var remaining: Int = text == nil ? Self.mostCells : .max
    for range in [start...EntryPath(counts.count, 0), EntryPath(0, 0)...current] {
      for path in EntrySet(range, counts: counts) {
        guard remaining > 0, list.reentry.revision == revision else { return nil }
        remaining -= 1
        let name: String? = text.map { $0(path.indexPath) } ?? list.view.text(of: .entry(path))
        if Self.folded(name?.drop(while: \.isWhitespace).prefix(prefix.count) ?? "").hasPrefix(prefix),
          list.frame(of: .entry(path))?.isEmpty == false
        {
          return path
        }
      }
    }
    return nil
  }

  private static func folded(_ text: some StringProtocol) -> String {
    text.utf8.allSatisfy { $0 < 0x80 }
      ? text.lowercased() : text.folding(options: [.caseInsensitive, .diacriticInsensitive], locale: nil)
  }
}
