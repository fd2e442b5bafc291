import HoistCore

/// Tells an app which entries are about to come into view: as many as are on screen, the way that the list last went.
@MainActor final class Prefetcher {
  private unowned let list: ListEngine
  /// Those that the app has been told of, and that have not come yet.
  private var promised: [EntryPath] = []
  private var first: EntryPath?
  private var isForward: Bool = true

  init(list: ListEngine) { self.list = list }

  func listDidLayOut() {
    guard list.view.isPrefetchingEnabled, let calls = list.adapter.prefetchCalls, list.isIdle else { return }
    let shown: [EntryPath] = list.visible.all.compactMap { list.visible.parked.contains($1) ? nil : $0.entry }.sorted()
    guard let top = shown.first, let bottom = shown.last else { return }
    if let first, first != top { isForward = top > first }
    first = top
    let ahead = [EntryPath](
      list.focus.entries(from: .before(isForward ? bottom.advanced(by: 1) : top), forward: isForward).prefix(
        shown.count))
    let (known, wanted): (Set<EntryPath>, Set<EntryPath>) = (Set(promised), Set(ahead + shown))
    let (dropped, new): ([EntryPath], [EntryPath]) = (
      promised.filter { !wanted.contains($0) }, ahead.filter { !known.contains($0) }
    )
    promised = ahead
    guard !list.reentry.changes({ if !dropped.isEmpty { calls.cancel(dropped.map(\.indexPath)) } }), !new.isEmpty else {
      return
    }
    calls.prefetch(new.map(\.indexPath))
  }

  func remapPositions(_ map: (EntryPath) -> EntryPath?) {
    (promised, first) = (promised.compactMap(map), first.flatMap(map))
  }
}
