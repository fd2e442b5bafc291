/// One change to one or more models. Every drop, paste, deletion and undo is one of these.
@MainActor struct Edit<Element: Hashable> {
  /// By their positions before the change.
  var removals: [Entry<Element>] = []
  /// By their positions after the change.
  var insertions: [Entry<Element>] = []
  /// Whether each insertion is the removal of the same index, arriving.
  var isMove: Bool = false

  /// Takes `entries` from wherever they are and puts them, in order, before `boundary` of `model`.
  static func move(_ entries: [Entry<Element>], to boundary: Position, in model: ListModel<Element>) -> Edit {
    let own: [Position] = entries.filter { $0.model.identity == model.identity }.map(\.position)
    var edit: Edit = .insert(entries.map(\.element), at: boundary.afterRemoving(own), in: model)
    (edit.removals, edit.isMove) = (entries, true)
    return edit
  }

  static func insert(_ elements: [Element], at start: Position, in model: ListModel<Element>) -> Edit {
    Edit(insertions: elements.enumerated().map { Entry(model: model, position: start.advanced(by: $0), element: $1) })
  }

  var inverse: Edit { Edit(removals: insertions, insertions: removals, isMove: isMove) }

  var isEmpty: Bool { removals.isEmpty && insertions.isEmpty }

  /// The models that it changes. Those that gain come first, so that no observer finds an element in neither.
  var models: [ListModel<Element>] {
    var seen: Set<ListModel<Element>.Identity> = []
    return (insertions + removals).map(\.model).filter { seen.insert($0.identity).inserted }
  }

  /// The edit as it can be made now, carrying its elements as the app has since edited them. Nil if something that it
  /// removes is no longer in its place, or a model that it adds to has no sections.
  var revalidated: Edit? {
    var edit: Edit = self
    edit.removals = removals.compactMap { old in
      var entry: Entry<Element> = old
      entry.position.section = old.model.section(of: old)
      return old.model.current(entry)
    }
    guard edit.removals.count == removals.count else { return nil }
    if isMove { for index in removals.indices { edit.insertions[index].element = edit.removals[index].element } }
    return edit.fitInsertions() ? edit : nil
  }

  /// What is left to do in one model, which the app may have changed since the edit was worked out.
  func part(in model: ListModel<Element>) -> Edit {
    let isOwn: (Entry<Element>) -> Bool = { $0.model.identity == model.identity }
    var part = Edit(
      removals: model.locate(removals.filter(isOwn)).compactMap { $0 }, insertions: insertions.filter(isOwn))
    if !part.fitInsertions() { part.insertions = [] }
    return part
  }

  /// Whether another edit takes from and adds to the same places.
  func hasSamePlaces(as other: Edit, in model: ListModel<Element>) -> Bool {
    func places(_ entries: [Entry<Element>]) -> [Position] {
      entries.filter { $0.model.identity == model.identity }.map(\.position)
    }
    return places(removals) == places(other.removals) && places(insertions) == places(other.insertions)
  }

  /// Notes which section each entry is in, before the edit is made.
  mutating func identifySections() {
    for entries in [\Edit.removals, \Edit.insertions] {
      for (section, members) in Self.group(self[keyPath: entries]) {
        let model: ListModel<Element> = self[keyPath: entries][members[0]].model
        guard model.shape == nil, section.index < model.sectionCount(), let id = model.sectionID(section.index) else {
          continue
        }
        for member in members { self[keyPath: entries][member].sectionID = id }
      }
    }
  }

  /// Brings each insertion to the nearest place that exists. False if a model has none.
  private mutating func fitInsertions() -> Bool {
    let ordered: [(key: Section, value: [Int])] = Self.group(insertions).sorted { $0.key.index < $1.key.index }
    let leaving: [Section: [Int]] = Self.group(removals)
    var placed: [Section: (count: Int, next: Int)] = [:]
    for (old, members) in ordered {
      let model: ListModel<Element> = insertions[members[0]].model
      // A tree finds the nearest places as it is changed.
      guard model.shape == nil else { continue }
      let wanted: Int = model.section(of: insertions[members[0]])
      let section = Section(model: old.model, index: min(wanted, model.sectionCount() - 1))
      guard section.index >= 0 else { return false }
      let staying: Int = model.elements(section.index).count - (leaving[section]?.count ?? 0)
      var (count, next): (Int, Int) = placed[section] ?? (0, 0)
      for member in members {
        // What belonged in a section after the last goes to the very end.
        let index: Int = wanted == section.index ? insertions[member].position.index : .max
        insertions[member].position = Position(section.index, max(min(index, staying + count), next))
        (count, next) = (count + 1, insertions[member].position.index + 1)
      }
      placed[section] = (count, next)
    }
    return true
  }

  /// What the edit does to each section that it touches.
  var splices: [Splice<Element>] {
    let (leaving, arriving): ([Section: [Int]], [Section: [Int]]) = (Self.group(removals), Self.group(insertions))
    return Set(leaving.keys).union(arriving.keys).map { section in
      let removed: [Entry<Element>] = leaving[section, default: []].map { removals[$0] }
      let inserted: [Entry<Element>] = arriving[section, default: []].map { insertions[$0] }
      return Splice(
        model: (removed.first ?? inserted[0]).model, section: section.index, removed: removed.map(\.position.index),
        inserted: inserted.map(\.position.index), elements: inserted.map(\.element))
    }
  }

  private struct Section: Hashable {
    let model: ListModel<Element>.Identity
    let index: Int
  }

  /// The indices of the entries in each section, in the order of their positions.
  private static func group(_ entries: [Entry<Element>]) -> [Section: [Int]] {
    let positions: [Position] = entries.map(\.position)
    return Dictionary(grouping: entries.indices.sorted { positions[$0] < positions[$1] }) {
      Section(model: entries[$0].model.identity, index: positions[$0].section)
    }
  }
}

/// The part of an edit that concerns one section. Its offsets ascend.
@MainActor struct Splice<Element: Hashable> {
  let model: ListModel<Element>
  let section: Int
  let removed: [Int]
  let inserted: [Int]
  let elements: [Element]

  /// Makes the change in the section's array, or in one that runs parallel to it.
  func apply<Value>(to array: inout [Value], inserting values: [Value]) {
    array.remove(atAscending: removed)
    array.insert(values, atAscending: inserted)
  }
}
