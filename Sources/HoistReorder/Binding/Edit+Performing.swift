import Hoist

/// The updates that show an edit in one list.
struct Batch {
  var deleted: [IndexPath] = []
  var inserted: [IndexPath] = []
  var moved: [(source: IndexPath, destination: IndexPath)] = []
}

extension Edit {
  /// Changes the models and updates every list that shows one, but for that of `shown`. Returns their bindings.
  func perform(shownBy shown: ListBinding<Element>? = nil) -> [ListBinding<Element>] {
    let splices: [Splice<Element>] = splices
    let bindings: [ListBinding<Element>] = Registry.bindings(of: Set(splices.map(\.model.identity)))
    let before: [[Position?]] = bindings.map { removals.map($0.projection.shownPosition) }
    // A list that the app has not told of its own changes cannot be brought up to date by a batch.
    let isInStep: [Bool] = bindings.map { $0 === shown || $0.list?.counts == $0.projection.counts }
    for splice in splices {
      splice.model.modify(splice.section) { splice.apply(to: &$0, inserting: splice.elements) }
      for binding in bindings { binding.projection.follow(splice) }
    }
    for (index, binding) in bindings.enumerated() {
      binding.latestStep = nil
      guard binding !== shown else { continue }
      let after: [Position?] = insertions.map(binding.projection.shownPosition)
      if isInStep[index] { binding.list?.perform(batch(from: before[index], to: after)) } else { binding.reload() }
    }
    return bindings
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
