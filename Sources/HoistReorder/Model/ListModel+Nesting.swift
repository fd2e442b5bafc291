extension ListModel {
  /// Whether this model is what one of `elements` holds, or lies anywhere below that. Put into it, such an element
  /// would be its own ancestor, and leave the tree.
  func isNested(in elements: [Element]) -> Bool {
    let holders: [(Element) -> ListModel?] = [counterpart] + Self.folderLists
    var seen: Set<Identity> = []
    var unvisited: [Element] = elements
    let shapes: [TreeShape<Element>] = (Registry.bindings() as [ListBinding<Element>]).compactMap(\.model.shape)
    while let element: Element = unvisited.popLast() {
      unvisited += shapes.first?.children(element) ?? []
      for holder in holders {
        guard let held: ListModel = holder(element), seen.insert(held.identity).inserted else { continue }
        if held.identity == identity { return true }
        unvisited += held.snapshot.joined()
      }
    }
    return false
  }

  /// For each list of folders, the model that an element holds. `holding` is asked only about that list's own
  /// elements, since others of the same type need not be folders at all.
  private static var folderLists: [(Element) -> ListModel?] {
    (Registry.bindings() as [ListBinding<Element>]).compactMap { binding in
      guard let contents = binding.options.contents else { return nil }
      var folders: Set<AnyHashable> = []
      binding.model.walk { element, _ in
        folders.insert(element.identity)
        return true
      }
      return { folders.contains($0.identity) ? contents($0) as? ListModel : nil }
    }
  }
}
