import Hoist

/// The updates that show an edit in one list.
struct Batch {
  var deleted: [IndexPath] = []
  var inserted: [IndexPath] = []
  var moved: [(source: IndexPath, destination: IndexPath)] = []
}

extension Edit {
  /// Changes the models and updates every list that shows one, but for that of `shown`. Returns their bindings.
  ///
  /// Writing to a model runs the app's observers, which may reload a list or change any model. A batch would then
  /// describe something that is no longer so, and the lists that are affected reload instead.
  mutating func perform(shownBy shown: ListBinding<Element>? = nil) -> [ListBinding<Element>] {
    identifySections()
    let bindings: [ListBinding<Element>] = Registry.bindings(of: Set(models.map(\.identity)))
    let before: [[Position?]] = bindings.map { $0.tree == nil ? removals.map($0.projection.shownPosition) : [] }
    // A list that the app has not told of its own changes cannot be brought up to date by a batch.
    let isInStep: [Bool] = bindings.map { $0 === shown || $0.list?.counts == $0.projection.counts }
    let updates: [Int] = bindings.map(\.updateCount)
    var expected: [ListModel<Element>.Identity: [[Element]]] = [:]
    for model in models {
      expected[model.identity] =
        model.shape == nil ? write(to: model, shownBy: bindings) : write(toTree: model, shownBy: bindings)
    }
    for (index, binding) in bindings.enumerated() {
      binding.latestStep = nil
      if !isInStep[index] || binding.updateCount != updates[index]
        || binding.model.snapshot != expected[binding.model.identity]
      {
        binding.tree?.pendingUpdate = nil
        binding.reload()
      } else if binding.tree != nil {
        binding.showTreeEdit(isShown: binding === shown)
      } else if binding !== shown {
        binding.show(batch(from: before[index], to: insertions.map(binding.projection.shownPosition)))
      }
    }
    return bindings
  }

  /// Returns what the model should now hold, or nil if it had changed before its turn came.
  private func write(to model: ListModel<Element>, shownBy bindings: [ListBinding<Element>]) -> [[Element]]? {
    let part: Edit = part(in: model)
    var sections: [[Element]] = model.snapshot
    var changes: [Int: [Element]] = [:]
    let splices: [Splice<Element>] = part.splices
    for splice in splices {
      splice.apply(to: &sections[splice.section], inserting: splice.elements)
      changes[splice.section] = sections[splice.section]
    }
    // First, so that an observer which asks a binding gets answers that fit the array.
    for binding in bindings where binding.model.identity == model.identity {
      binding.projection.follow(splices, to: sections)
    }
    model.write(changes)
    return hasSamePlaces(as: part, in: model) ? sections : nil
  }

  private mutating func write(toTree model: ListModel<Element>, shownBy bindings: [ListBinding<Element>])
    -> [[Element]]?
  {
    guard let shape = model.shape, model.sectionCount() > 0 else { return nil }
    let own: [(binding: ListBinding<Element>, updates: Int)] = bindings.filter { $0.model.identity == model.identity }
      .map { ($0, $0.updateCount) }
    for (binding, _) in own { _ = binding.tree?.root }
    var roots: [Element] = model.elements(0)
    let change: TreeChange = apply(to: &roots, of: model, shape: shape)
    // Nodes that are objects have changed already, and their observers may have had a list read them.
    for (binding, updates) in own where binding.updateCount == updates { binding.tree?.follow(change, to: roots) }
    model.write([0: roots])
    return [roots]
  }

  func report(_ kind: ListChange<Element>.Kind, to bindings: [ListBinding<Element>], and origin: ListBinding<Element>?)
  {
    let others: [ListBinding<Element>] = bindings.filter { $0 !== origin }
    for binding in (origin.map { [$0] } ?? []) + others {
      func own(_ entries: [Entry<Element>]) -> [(indexPath: IndexPath, element: Element)] {
        entries.filter { $0.model.identity == binding.model.identity }.map { ($0.position.indexPath, $0.element) }
      }
      binding.options.didChange?(ListChange(kind: kind, removed: own(removals), inserted: own(insertions)))
    }
  }

  private func batch(from before: [Position?], to after: [Position?]) -> Batch {
    guard isMove else {
      return Batch(deleted: before.compactMap { $0?.indexPath }, inserted: after.compactMap { $0?.indexPath })
    }
    var batch = Batch()
    for journey in zip(before, after) {
      switch journey {
      case (let source?, let destination?): batch.moved.append((source.indexPath, destination.indexPath))
      case (let source?, nil): batch.deleted.append(source.indexPath)
      case (nil, let destination?): batch.inserted.append(destination.indexPath)
      case (nil, nil): break
      }
    }
    return batch
  }
}
