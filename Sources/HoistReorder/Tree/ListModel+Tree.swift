extension ListModel {
  /// A tree, given its roots and each node's children. Any node can be dropped into.
  public static func tree<Owner: AnyObject>(
    _ owner: Owner, _ roots: ReferenceWritableKeyPath<Owner, [Element]>, children: WritableKeyPath<Element, [Element]>
  ) -> ListModel { tree(owner, roots, children, TreeShape(children)) }

  /// A tree whose leaves have nil for children. Only the other nodes can be dropped into.
  public static func tree<Owner: AnyObject>(
    _ owner: Owner, _ roots: ReferenceWritableKeyPath<Owner, [Element]>, children: WritableKeyPath<Element, [Element]?>
  ) -> ListModel { tree(owner, roots, children, TreeShape(children)) }

  private static func tree<Owner: AnyObject>(
    _ owner: Owner, _ roots: ReferenceWritableKeyPath<Owner, [Element]>, _ children: AnyKeyPath,
    _ shape: TreeShape<Element>
  ) -> ListModel {
    var model: ListModel = .array(owner, roots)
    (model.identity.elements, model.shape) = (children, shape)
    return model
  }

  /// Whether putting `entries` at `boundary` of this tree would put one of them into itself.
  func wouldNest(_ entries: [Entry<Element>], at boundary: Position) -> Bool {
    entries.contains { $0.model.identity == identity && boundary.isInside($0.position) }
      || wouldNest(entries.map(\.element), at: boundary)
  }

  /// The same for elements from anywhere. Only an object can be in two places.
  func wouldNest(_ nodes: [Element], at boundary: Position) -> Bool {
    guard let shape, shape.isShared, let ancestors = boundary.ancestors, !ancestors.isEmpty else { return false }
    let holders = Set<ObjectIdentifier>(
      shape.lineage(along: ancestors, in: elements(0)).map { ObjectIdentifier($0 as AnyObject) })
    return nodes.contains { holders.contains(ObjectIdentifier($0 as AnyObject)) }
  }
}
