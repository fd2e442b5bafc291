import Hoist

/// The part of a model that a list shows, and the translation between their positions.
@MainActor class Projection<Element: Hashable> {
  /// Which elements of one section pass the filter.
  private struct Sieve {
    /// The elements as they were when it was last brought up to date.
    var elements: [Element]
    let passes: [Bool]
    let shown: [Int]

    init(_ elements: [Element], passes: [Bool]) {
      (self.elements, self.passes) = (elements, passes)
      shown = passes.indices.filter { passes[$0] }
    }
  }

  let model: ListModel<Element>
  var filter: ((Element) -> Bool)? { didSet { refilter() } }
  private(set) weak var list: (any BindableList)?
  /// Nil without a filter. An element is judged when it arrives, so that an edit never hides or shows any other.
  private var sieves: [Sieve]?
  /// The list's count of reloads when everything was last judged.
  private var reloadCount: Int?

  init(_ model: ListModel<Element>, in list: any BindableList) { (self.model, self.list) = (model, list) }

  var counts: [Int] { (0..<model.sectionCount()).map(count) }

  func count(in section: Int) -> Int {
    guard (0..<model.sectionCount()).contains(section) else { return 0 }
    return sieve(of: section)?.shown.count ?? model.elements(section).count
  }

  func refilter() {
    reloadCount = list?.reloadCount
    sieves = filter.map { filter in model.snapshot.map { Sieve($0, passes: $0.map(filter)) } }
  }

  /// Catches up with an app that has rearranged a section itself, and is now updating the list without a reload.
  ///
  /// If the number that pass has changed, an element was edited instead. It stays as it was judged, since the app's
  /// update does not expect a row to come or go.
  func noticeRearrangement(of section: Int) {
    guard (0..<model.sectionCount()).contains(section), let filter, let old = sieve(of: section) else { return }
    let elements: [Element] = model.elements(section)
    let new: Sieve = elements == old.elements ? old : Sieve(elements, passes: elements.map(filter))
    if new.shown.count == old.shown.count { sieves?[section] = new }
    sieves?[section].elements = elements
  }

  /// The entry that the list shows at `shown`.
  func entry(at shown: Position) -> Entry<Element>? {
    guard (0..<count(in: shown.section)).contains(shown.index) else { return nil }
    let position = Position(shown.section, sieve(of: shown.section)?.shown[shown.index] ?? shown.index)
    return model.element(at: position).map { Entry(model: model, position: position, element: $0) }
  }

  /// The model's boundary just before the entry at `shown`, or else just after the last one that shows.
  func boundary(before shown: Position) -> Position? {
    if let next = entry(at: shown) { return next.position }
    let last: Entry<Element>? = entry(at: Position(shown.section, count(in: shown.section) - 1))
    return last?.position.advanced(by: 1) ?? model.clamped(Position(shown.section, .max))
  }

  /// The model's boundary for a drag that is over the list, where that knows better than the path that it gives.
  var aimedBoundary: Position? {
    (list as? ListView)?.aimedBoundary.flatMap { boundary(before: Position($0.section, $0.index)) }
  }

  /// In a tree, the node whose children have a boundary.
  func parent(at boundary: Position) -> Element? { nil }

  /// Where the list shows an entry, or nil if it is hidden or of another model.
  func shownPosition(of entry: Entry<Element>) -> Position? {
    guard entry.model.identity == model.identity, entry.position.section < model.sectionCount() else { return nil }
    guard let sieve = sieve(of: entry.position.section) else { return entry.position }
    guard entry.position.index < sieve.passes.count, sieve.passes[entry.position.index] else { return nil }
    var range: Range<Int> = sieve.shown.indices
    while range.count > 1 {
      let middle: Int = range.lowerBound + range.count / 2
      range = sieve.shown[middle] > entry.position.index ? range.lowerBound..<middle : middle..<range.upperBound
    }
    return Position(entry.position.section, range.lowerBound)
  }

  /// Follows a change that is about to leave the model holding `sections`.
  func follow(_ splices: [Splice<Element>], to sections: [[Element]]) {
    guard let filter else { return }
    let old: [[Bool]] = splices.map { sieve(of: $0.section)?.passes ?? [] }
    for (splice, var passes) in zip(splices, old) {
      splice.apply(to: &passes, inserting: splice.elements.map(filter))
      sieves?[splice.section] = Sieve(sections[splice.section], passes: passes)
    }
  }

  /// Everything is judged anew once the list has reloaded, or the app has added or removed elements itself.
  private func sieve(of section: Int) -> Sieve? {
    guard let known = sieves else { return nil }
    if reloadCount != list?.reloadCount || known.count != model.sectionCount()
      || known[section].passes.count != model.elements(section).count
    {
      refilter()
    }
    return sieves?[section]
  }
}
