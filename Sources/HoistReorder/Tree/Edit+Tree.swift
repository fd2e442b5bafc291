/// What an edit does to one tree. Each number is an index into the edit's removals or insertions.
struct TreeChange {
  /// By their positions before the change.
  var removed: [(number: Int, position: Position)] = []
  /// By their positions after it.
  var inserted: [(number: Int, position: Position)] = []
  /// Whether an insertion is the removal of the same number, arriving.
  var isMove: Bool
  /// False if the app had changed the tree, and something had to be looked for.
  var isAsPlanned: Bool = true
}

extension Edit {
  /// Makes the part of the edit that concerns a tree, in `roots`, and notes where everything really went.
  mutating func apply(to roots: inout [Element], of model: ListModel<Element>, shape: TreeShape<Element>) -> TreeChange
  {
    var change = TreeChange(isMove: isMove)
    let leaving: [Int] = removals.indices.filter { removals[$0].model.identity == model.identity }
    let found: [(number: Int, position: Position)] = zip(leaving, model.locate(leaving.map { removals[$0] })).compactMap
    { number, entry in
      entry.map { (number, $0.position) }
    }
    change.removed = found.outermost(by: \.position)
    change.isAsPlanned =
      change.removed.count == leaving.count && found.allSatisfy { removals[$0.number].position == $0.position }
    for (ancestors, members) in TreeShape<Element>.group(change.removed.map(\.position)) {
      let parent: AnyHashable? = shape.lineage(along: ancestors, in: roots).last.map(model.key)
      for (number, position) in members.map({ change.removed[$0] }) {
        (removals[number].position, removals[number].sectionID) = (position, parent)
      }
    }
    shape.remove(at: change.removed.map(\.position), from: &roots)

    let arriving: [Int] = insertions.indices.filter { insertions[$0].model.identity == model.identity }
    for (planned, members) in TreeShape<Element>.group(arriving.map { insertions[$0].position }) {
      let numbers: [Int] = members.map { arriving[$0] }
      let ancestors: [Int] = Self.folder(
        planned, knownAs: insertions[numbers[0]].sectionID, in: roots, of: model, shape: shape)
      let (parent, count): (AnyHashable?, Int) = (
        shape.lineage(along: ancestors, in: roots).last.map(model.key),
        shape.children(at: ancestors, in: roots)?.count ?? 0
      )
      for (rank, number) in numbers.enumerated() {
        let position = Position(under: ancestors, min(insertions[number].position.index, count + rank))
        if position != insertions[number].position { change.isAsPlanned = false }
        (insertions[number].position, insertions[number].sectionID) = (position, parent)
        change.inserted.append((number, position))
      }
      let entries: [Entry<Element>] = numbers.map { insertions[$0] }
      shape.edit(childrenAt: ancestors, in: &roots) {
        $0.insert(entries.map(\.element), atAscending: entries.map(\.position.index))
      }
    }
    return change
  }

  /// The folder that an undo means, wherever the app has since put it, or else the nearest that is left of its path.
  private static func folder(
    _ planned: [Int], knownAs key: AnyHashable?, in roots: [Element], of model: ListModel<Element>,
    shape: TreeShape<Element>
  ) -> [Int] {
    let folders: [Element] = shape.lineage(along: planned, in: roots).filter { shape.children($0) != nil }
    var path = [Int](planned.prefix(folders.count))
    guard let key, folders.count < planned.count || folders.last.map(model.key) != key else { return path }
    shape.walk(roots) { node, place in
      guard shape.children(node) != nil, model.key(of: node) == key else { return true }
      path = place
      return false
    }
    return path
  }
}
