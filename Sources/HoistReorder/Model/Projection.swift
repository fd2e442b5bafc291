/// The part of a model that a list shows, and the translation between their positions.
@MainActor final class Projection<Element: Hashable> {
  /// Which elements of one section pass the filter.
  private struct Sieve {
    var passes: [Bool]
    var shown: [Int] = []

    init(_ passes: [Bool]) {
      self.passes = passes
      for index in passes.indices where passes[index] { shown.append(index) }
    }
  }

  let model: ListModel<Element>
  var filter: ((Element) -> Bool)? { didSet { refilter() } }
  /// Nil without a filter. An element is judged when it arrives, so that an edit never hides or shows any other.
  private var sieves: [Sieve]?

  init(_ model: ListModel<Element>) { self.model = model }

  var counts: [Int] { (0..<model.sectionCount()).map(count) }

  func count(in section: Int) -> Int {
    guard (0..<model.sectionCount()).contains(section) else { return 0 }
    return sieve(of: section)?.shown.count ?? model.elements(section).count
  }

  func refilter() {
    sieves = filter.map { filter in (0..<model.sectionCount()).map { Sieve(model.elements($0).map(filter)) } }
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

  /// Where the list shows an entry, or nil if it is hidden or of another model.
  func shownPosition(of entry: Entry<Element>) -> Position? {
    guard entry.model.identity == model.identity else { return nil }
    guard let sieve = sieve(of: entry.position.section) else { return entry.position }
    guard sieve.passes[entry.position.index] else { return nil }
    var range: Range<Int> = sieve.shown.indices
    while range.count > 1 {
      let middle: Int = range.lowerBound + range.count / 2
      range = sieve.shown[middle] > entry.position.index ? range.lowerBound..<middle : middle..<range.upperBound
    }
    return Position(entry.position.section, range.lowerBound)
  }

  /// Follows a change that has been made in the model.
  func follow(_ splice: Splice<Element>) {
    guard splice.model.identity == model.identity, let filter, var passes = sieves?[splice.section].passes else {
      return
    }
    splice.apply(to: &passes, inserting: splice.elements.map(filter))
    sieves?[splice.section] = Sieve(passes)
  }

  /// An app that has added or removed elements itself need not say so.
  private func sieve(of section: Int) -> Sieve? {
    guard let known = sieves else { return nil }
    if known.count != model.sectionCount() || known[section].passes.count != model.elements(section).count {
      refilter()
    }
    return sieves?[section]
  }
}
