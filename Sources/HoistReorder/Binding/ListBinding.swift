import Hoist

/// Keeps a table or a collection in step with an app's array, while the user reorders, drags, pastes and undoes.
///
/// Make one with a list's `bind(to:)`, and chain the methods that configure it. The list keeps it alive. Index paths are
/// those of the list, so they count only what the filter shows, unless a member says otherwise.
@MainActor public final class ListBinding<Element: Hashable> {
  private(set) weak var list: (any BindableList)?
  let projection: Projection<Element>
  var options: Options = Options()
  /// The undo step that was last recorded for the model, which the late items of one drop join.
  weak var latestStep: UndoStep<Element>?
  var hoveringItems: DraggedItems?
  private var batchCount: Int = 0

  init(_ list: any BindableList, to model: ListModel<Element>) {
    self.list = list
    projection = model.shape.map { TreeProjection(model, shape: $0, in: list) } ?? Projection(model, in: list)
    (list as? ListView)?.boundOutline = tree
    Registry.add(self)
  }

  var model: ListModel<Element> { projection.model }

  /// Goes up whenever the list reloads or shows an edit.
  var updateCount: Int { batchCount + (list?.reloadCount ?? 0) }

  /// Shows only the elements that pass. Hidden ones keep their order, whatever is dropped among them.
  public var filter: ((Element) -> Bool)? {
    get { projection.filter }
    set {
      projection.filter = newValue
      list?.reloadData()
    }
  }

  /// The element that the list shows at `indexPath`, if any.
  public subscript(indexPath: IndexPath) -> Element? { projection.entry(at: Position(indexPath))?.element }

  /// The number of entries that a section shows, for an app that is its own data source.
  public func count(inSection section: Int) -> Int {
    projection.noticeRearrangement(of: section)
    return projection.count(in: section)
  }

  /// The selected elements, in the list's order.
  public var selectedElements: [Element] { list?.selectedPaths.compactMap { self[$0] } ?? [] }

  /// Shows the model afresh, after the app has changed it directly.
  public func reload() { list?.reloadData() }

  /// Inserts elements before an entry, or at the very end, as a step that can be undone.
  public func insert(_ elements: [Element], at indexPath: IndexPath? = nil) {
    guard let boundary = boundary(before: indexPath.map(Position.init)), !model.wouldNest(elements, at: boundary) else {
      return
    }
    commit(.insert(elements, at: boundary, in: model), as: .insert)
  }

  /// Removes entries, as a step that can be undone.
  public func remove(at indexPaths: [IndexPath]) { commit(Edit(removals: entries(at: indexPaths)), as: .delete) }

  /// Moves entries, in order, to just before another or to a section's count, as a step that can be undone.
  public func move(_ indexPaths: [IndexPath], to destination: IndexPath) {
    move(entries(at: indexPaths), before: Position(destination))
  }

  /// Adds copies of the selected elements to the end of another model, as a step that can be undone.
  public func copySelection(to other: ListModel<Element>) {
    let elements: [Element] = entries(at: list?.selectedPaths ?? []).map(\.element)
    guard let end = other.end, !other.isNested(in: elements) else { return }
    commit(.insert(elements.map(options.duplicate), at: end, in: other), as: .copy)
  }

  /// Disconnects the list, which then has no data source of this binding's making.
  public func unbind() {
    (list as? ListView)?.boundOutline = nil
    list?.disconnect(from: self)
    list = nil
  }

  func show(_ batch: Batch) {
    batchCount += 1
    list?.perform(batch)
  }

  /// Shows the edit that its tree has just followed.
  func showTreeEdit(isShown: Bool) {
    guard let update = tree?.pendingUpdate.take() else { return reload() }
    batchCount += 1
    if !isShown { (list as? ListView)?.show(update) }
  }

  /// The entries that exist, each once, in order. One that lies inside another goes with that.
  func entries(at indexPaths: [IndexPath]) -> [Entry<Element>] {
    indexPaths.compactMap { projection.entry(at: Position($0)) }.outermost(by: \.position)
  }

  /// The model's boundary for a place in the list. Blank space means the end.
  func boundary(before shown: Position?) -> Position? { shown.flatMap(projection.boundary) ?? model.end }

  /// Returns the edit, unless there was nothing to do.
  @discardableResult func move(_ entries: [Entry<Element>], before shown: Position?, isShown: Bool = false)
    -> Edit<Element>?
  {
    guard let boundary = boundary(before: shown) else { return nil }
    guard tree == nil else { return move(entries, to: boundary, isShown: isShown) }
    // A drop that leaves the list looking the same must not carry anything past hidden elements either.
    let sources: [IndexPath] = entries.compactMap { projection.shownPosition(of: $0)?.indexPath }
    let counts: [Int] = projection.counts
    let destination: Position = shown ?? Position(counts.count - 1, counts.last ?? 0)
    if sources.count == entries.count,
      Rearrangement(moving: sources, to: destination.indexPath, counts: counts)?.isIdentity == true
    {
      return nil
    }
    return move(entries, to: boundary, isShown: isShown)
  }

  /// The same, to a boundary of the model.
  @discardableResult func move(_ entries: [Entry<Element>], to boundary: Position, isShown: Bool = false) -> Edit<
    Element
  >? {
    let edit: Edit<Element> = .move(entries, to: boundary, in: model)
    guard !model.wouldNest(entries, at: boundary), !edit.hasSamePlaces(as: edit.inverse, in: model) else { return nil }
    commit(edit, as: .move, isShown: isShown)
    return edit
  }

  /// Makes an edit, shows it, records it for undo and reports it. With `isShown`, this list needs no update.
  @discardableResult func commit(
    _ edit: Edit<Element>, as kind: ListChange<Element>.Kind, isShown: Bool = false,
    joining earlier: UndoStep<Element>? = nil
  ) -> UndoStep<Element>? {
    guard !edit.isEmpty else { return nil }
    let step: UndoStep<Element> = earlier.flatMap { $0 === latestStep ? $0 : nil } ?? UndoStep(kind, from: self)
    loadFolders(gainingFrom: edit)
    var edit: Edit<Element> = edit
    let witnesses: [ListBinding] = edit.perform(shownBy: isShown ? self : nil)
    step.add(edit, to: list?.undoManager)
    latestStep = step
    edit.report(kind, to: witnesses, and: self)
    return step
  }

  /// Selects and shows what has just arrived. A list with one selection is left alone, since its delegate may be
  /// showing that entry elsewhere.
  func reveal(_ arrivals: [Entry<Element>], scrolling: Bool) {
    let paths: [IndexPath] = arrivals.filter { $0.model.identity == model.identity }.compactMap(model.current)
      .compactMap(projection.shownPosition).sorted().map(\.indexPath)
    guard let list, let first = paths.first else { return }
    if list.allowsMultipleSelection { ([nil] + paths).forEach(list.select) }
    if scrolling { list.scroll(to: first) }
  }
}
