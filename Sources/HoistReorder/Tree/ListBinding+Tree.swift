import Hoist
import HoistCore

// What a binding has besides when its model is a tree. In a flat list these do nothing.
extension ListBinding {
  var tree: TreeProjection<Element>? { projection as? TreeProjection<Element> }

  /// How many ancestors the element at `indexPath` has.
  public func level(at indexPath: IndexPath) -> Int { node(at: indexPath)?.level ?? 0 }
  /// Whether the element at `indexPath` shows its children.
  public func isExpanded(at indexPath: IndexPath) -> Bool { node(at: indexPath)?.isExpanded ?? false }

  /// Where in the model the element at `indexPath` is. In a tree, that is the indices that lead from the roots to it.
  public func modelPath(at indexPath: IndexPath) -> IndexPath? {
    projection.entry(at: Position(indexPath))?.position.indexPath
  }

  /// Where the list shows an element, or nil if it does not. It searches the whole model.
  public func indexPath(of element: Element) -> IndexPath? {
    find(element).flatMap(projection.shownPosition)?.indexPath
  }

  /// Opens or closes the folder at `indexPath`.
  public func setExpanded(_ isExpanded: Bool, at indexPath: IndexPath) {
    if node(at: indexPath) != nil { tree?.setExpanded(isExpanded, at: EntryPath(indexPath), wholly: false) }
  }

  /// Opens the folders that hold an element, and returns where it then shows.
  @discardableResult public func expandAncestors(of element: Element) -> IndexPath? {
    guard let tree, let ancestors = find(element)?.position.ancestors else { return indexPath(of: element) }
    for depth in ancestors.indices {
      guard let row = tree.row(at: Position(under: Array(ancestors[..<depth]), ancestors[depth])) else { return nil }
      tree.setExpanded(true, at: EntryPath(0, row), wholly: false)
    }
    return indexPath(of: element)
  }

  /// Opens every folder that has children.
  public func expandAll() { changeOpenState { $0.openAll(below: $0.root, holding: model.elements(0)) } }
  /// Closes every folder.
  public func collapseAll() { changeOpenState { $0.openKeys = [] } }

  /// Adds elements to the end of the folder at `indexPath`, as a step that can be undone.
  public func insert(_ elements: [Element], into indexPath: IndexPath) {
    guard let end = end(ofFolderAt: indexPath), !model.wouldNest(elements, at: end) else { return }
    commit(.insert(elements, at: end, in: model), as: .insert)
  }

  /// Moves entries, in order, to the end of the folder at `indexPath`, as a step that can be undone.
  public func move(_ indexPaths: [IndexPath], into indexPath: IndexPath) {
    if let end = end(ofFolderAt: indexPath) { move(entries(at: indexPaths), to: end) }
  }

  /// Fetches a folder's children when it is first opened or dropped into, and adds them to the model. By default, that is
  /// done for each folder that has none. One whose load throws closes again, and `onError` hears why.
  @discardableResult public func loadingChildren(
    where needsLoad: ((Element) -> Bool)? = nil, _ load: @escaping @MainActor (Element) async throws -> [Element]
  ) -> Self {
    setLoader(load, where: needsLoad)
    return self
  }

  /// Calls `handler` after one folder has opened or closed, which is the time to save `expandedIDs`.
  @discardableResult public func onToggle(_ handler: @escaping (_ folder: Element, _ isExpanded: Bool) -> Void) -> Self
  {
    tree?.didToggle = handler
    return self
  }

  /// Starts the loads of the folders that have been opened all at once.
  func loadOpenFolders(below top: Branch) {
    guard let tree, tree.load != nil else { return }
    for branch in top.subtree where branch.isOpen && branch.parent != nil {
      if let element = model.element(at: Position(under: branch.path.dropLast(), branch.index)) {
        tree.loadIfNeeded(branch, element)
      }
    }
  }

  /// A folder that has gained an element would no longer look as if it had yet to load.
  func loadFolders(gainingFrom edit: Edit<Element>) {
    guard let tree, tree.load != nil, let row = (list as? ListView)?.aimedPlace?.parent?.index,
      !edit.insertions.isEmpty,
      let (branch, element) = tree.folder(at: row)
    else { return }
    tree.loadIfNeeded(branch, element)
  }

  fileprivate func changeOpenState(_ change: (BranchTree<Element>) -> Void) {
    guard let tree, model.sectionCount() > 0 else { return }
    let selected: [Entry<Element>] = (list?.selectedPaths ?? []).compactMap { projection.entry(at: Position($0)) }
    tree.tree.rebuild()
    change(tree.tree)
    tree.closedUnderFilter = []
    loadOpenFolders(below: tree.tree.root)
    reload()
    for position in selected.compactMap(projection.shownPosition) { list?.select(position.indexPath) }
  }

  private func setLoader(
    _ load: @escaping @MainActor (Element) async throws -> [Element], where needsLoad: ((Element) -> Bool)?
  ) {
    guard let tree else { return }
    tree.needsLoad = needsLoad ?? { [shape = tree.shape] in shape.children($0)?.isEmpty == true }
    tree.load = { [weak self] branch, element in
      Task { @MainActor in
        do {
          let children: [Element] = try await load(element)
          self?.finishLoading(branch, with: children)
        } catch {
          self?.failLoading(branch, with: error)
        }
      }
    }
    reload()
  }

  private func finishLoading(_ branch: Branch, with children: [Element]) {
    guard let tree else { return }
    tree.change(branch) { branch.loading = .done }
    tree.tree.rebuild()
    // The folder may have been deleted meanwhile, and then loads again if it comes back.
    guard sequence(first: branch, next: \.parent).contains(where: { $0 === tree.tree.root }) else {
      branch.loading = .notYet
      return
    }
    guard !children.isEmpty, let end = model.clamped(Position(under: branch.path, .max)) else { return }
    var edit: Edit<Element> = .insert(children, at: end, in: model)
    _ = edit.perform()
    loadOpenFolders(below: branch)
  }

  private func failLoading(_ branch: Branch, with error: any Error) {
    tree?.change(branch) { (branch.loading, branch.isOpen) = (.notYet, false) }
    options.didFail?(error)
  }

  private func node(at indexPath: IndexPath) -> OutlineNode? {
    Position(indexPath).section == 0 ? tree?.node(at: EntryPath(indexPath)) : nil
  }

  private func find(_ element: Element) -> Entry<Element>? {
    model.locate([Entry(model: model, position: Position(-1, -1), element: element)])[0]
  }

  private func end(ofFolderAt indexPath: IndexPath) -> Position? {
    guard node(at: indexPath)?.isFolder == true, let entry = projection.entry(at: Position(indexPath)) else {
      return nil
    }
    if let (branch, element) = tree?.folder(at: indexPath.item) { tree?.loadIfNeeded(branch, element) }
    return model.clamped(Position(under: entry.position.treePath, .max))
  }
}

extension ListBinding where Element: Identifiable {
  /// The identifiers of the open folders, whether or not those show. Save it, and set it again at the next launch.
  public var expandedIDs: Set<Element.ID> {
    get { Set(tree?.tree.openKeys.compactMap { $0.base as? Element.ID } ?? []) }
    set { changeOpenState { $0.openKeys = newValue.map { AnyHashable($0) } } }
  }
}
