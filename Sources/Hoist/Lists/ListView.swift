import HoistCore

/// What `UITableView` and `UICollectionView` have in common. It cannot be made on its own.
@preconcurrency @MainActor open class ListView: UIScrollView, UIDataSourceTranslating, PressTarget {
  private(set) lazy var engine: ListEngine = ListEngine(view: self, adapter: makeAdapter())
  private var isForwardingBatch: Bool = false
  /// How often `reloadData()` has been called, which tells an array binding that the app has started afresh.
  package private(set) var reloadCount: Int = 0

  /// Whether entries can be lifted. It has no bearing on drops.
  open var dragInteractionEnabled: Bool = true
  /// Whether the user can select an entry.
  open var allowsSelection: Bool = true
  /// Whether the user can select several entries.
  open var allowsMultipleSelection: Bool = false
  /// Whether the user can select an entry while editing.
  open var allowsSelectionDuringEditing: Bool = false
  /// Whether the user can select several entries while editing.
  open var allowsMultipleSelectionDuringEditing: Bool = false { didSet { setNeedsLayout() } }

  /// Whether a key that moves the focus also selects the entry that it comes to.
  open var selectionFollowsFocus: Bool = false
  /// Whether it takes the keyboard.
  open var allowsFocus: Bool = true
  /// Whether its `prefetchDataSource` is told anything.
  open var isPrefetchingEnabled: Bool = true
  /// How it shows where a drop would land. This property is Hoist's own.
  open var dropIndicator: DropIndicator = .gap
  /// The same as `allowsFocus`.
  open override var canBecomeFirstResponder: Bool { allowsFocus }

  /// Whether the list is being edited.
  open var isEditing: Bool = false {
    didSet {
      guard isEditing != oldValue else { return }
      editingDidChange()
      engine.visible.refresh()
      setNeedsLayout()
    }
  }

  /// A view behind the entries, which does not scroll.
  open var backgroundView: UIView? {
    didSet {
      oldValue?.removeFromSuperview()
      if let backgroundView { insertSubview(backgroundView, at: 0) }
      setNeedsLayout()
    }
  }

  /// For the two subclasses. Were it not public, subclasses of those would inherit no convenience initializers.
  public override init(frame: CGRect) {
    super.init(frame: frame)
    backgroundColor = .systemBackground
  }

  /// For the two subclasses.
  public required init?(coder: NSCoder) {
    super.init(coder: coder)
    backgroundColor = .systemBackground
  }

  /// Whether entries of this list are being dragged.
  open var hasActiveDrag: Bool { engine.source.isActive }
  /// Whether a drag that it can handle is over this list.
  open var hasActiveDrop: Bool { engine.target.isActive }
  /// Whether what shows differs from the data source, by a placeholder or a reorder.
  open var hasUncommittedUpdates: Bool { !engine.placeholders.isEmpty || engine.presentation.gap?.rider != nil }
  /// The number of sections.
  open var numberOfSections: Int { engine.sectionCount }

  /// Reads everything from the data source again. Placeholders, the gap and the selection are discarded.
  open func reloadData() {
    reloadCount += 1
    engine.reload(eagerly: engine.rules.reloadsEagerly)
  }

  /// Animates the inserts, deletes, reloads and moves that `updates` makes, as one change.
  @_disfavoredOverload open func performBatchUpdates(_ updates: (() -> Void)?, completion: ((Bool) -> Void)? = nil) {
    engine.performBatch(updates, completion: completion)
  }

  /// The same, for a closure that does not escape. As on iOS, it need not name `self`.
  public func performBatchUpdates(_ updates: () -> Void, completion: ((Bool) -> Void)? = nil) {
    // An override of the other form that passes `super` a closure of its own arrives back here.
    guard !isForwardingBatch else {
      return withoutActuallyEscaping(updates) { engine.performBatch($0, completion: completion) }
    }
    isForwardingBatch = true
    defer { isForwardingBatch = false }
    withoutActuallyEscaping(updates) { performBatchUpdates(Optional($0), completion: completion) }
  }

  /// Moves a section.
  open func moveSection(_ section: Int, toSection newSection: Int) {
    engine.update(#function) { $0.operations.sections.moved.append((section, newSection)) }
  }

  /// Sections are never added on screen alone, so this is its argument.
  open func presentationSectionIndex(forDataSourceSectionIndex dataSourceSectionIndex: Int) -> Int {
    translated(section: dataSourceSectionIndex)
  }

  /// Sections are never added on screen alone, so this is its argument.
  open func dataSourceSectionIndex(forPresentationSectionIndex presentationSectionIndex: Int) -> Int {
    translated(section: presentationSectionIndex)
  }

  /// Where an entry of the data source is on screen.
  open func presentationIndexPath(forDataSourceIndexPath dataSourceIndexPath: IndexPath?) -> IndexPath? {
    guard isTranslating, let path = dataSourceIndexPath else { return dataSourceIndexPath }
    return engine.presentation.position(of: .entry(EntryPath(path)))?.indexPath
  }

  /// Where something on screen is in the data source, or nil for a placeholder or a gap.
  open func dataSourceIndexPath(forPresentationIndexPath presentationIndexPath: IndexPath?) -> IndexPath? {
    guard isTranslating, let path = presentationIndexPath else { return presentationIndexPath }
    return engine.presentation.slot(at: EntryPath(path))?.path?.indexPath
  }

  /// Runs a closure in which the list's arguments and results are positions on screen.
  open func performUsingPresentationValues(_ actionsToTranslate: () -> Void) {
    engine.speaking(presentation: true, actionsToTranslate)
  }

  func makeAdapter() -> any ListAdapter { fatalError("A ListView must be a UITableView or a UICollectionView.") }
  func editingDidChange() {}
  var indexColor: UIColor? { nil }
  /// Whether a pointer could reorder an entry with no drag delegate, in which case the keyboard can too.
  func reordersWithoutDragDelegate(_ path: EntryPath) -> Bool { reorderHandle(at: path) != nil }

  override var role: Semantics.Role { .list }
  override var takesContentSizeFromConstraints: Bool { false }
  override var dragSources: [any DragSource] { [engine.source] + super.dragSources }
  override var dropTargets: [any DropTarget] { [engine.target] + super.dropTargets }

  override var semantics: Semantics { engine.describing(super.semantics) }
  package override var focusFace: UIView { isFirstResponder ? engine.focus.cell ?? self : self }
  override var ringedFace: UIView? { engine.focus.path == nil ? self : engine.focus.cell }

  override func handle(_ event: KeyEvent) -> Bool {
    isFirstResponder && (engine.outline.handle(event) || engine.focus.handle(event)) || performPrimaryAction(for: event)
      || super.handle(event)
  }
  override func revealFocus() {
    engine.focus.reveal()
    engine.selection.ringDidMove()
  }

  override func focusDidChange() {
    if isFirstResponder { engine.focus.chooseEntryIfNeeded() }
    engine.visible.refresh()
    setNeedsDisplay()
  }

  override func arrangeContents() {
    engine.focus.reclaimAfterEdit()
    engine.visible.layOut()
    engine.visible.placeIndex()
    engine.target.marks.place()
    // The list stands in for its focused cell while that is off screen.
    if isFirstResponder, rendering.semantics.isFocusable != (focusFace === self) { setNeedsDisplay() }
    if let backgroundView { AnimationBlock.run(nil) { backgroundView.frame = bounds } }
  }

  func pressBegan(_ press: Press) -> Bool {
    // A finger may be about to scroll, which should leave the keyboard where it is.
    if !press.isTouch { takeFocus(for: press) }
    engine.selection.pressBegan(at: convert(press.location, from: nil))
    return true
  }

  func pressEnded(_ press: Press) {
    if press.isTouch { takeFocus(for: press) }
    let path: EntryPath? = engine.pressableEntry(at: convert(press.first.location, from: nil))
    if !engine.reentry.changes({ engine.selection.pressEnded(press) }) { performPrimaryAction(after: press, on: path) }
  }

  func pressCancelled(_ press: Press) { engine.selection.pressCancelled() }

  private var isTranslating: Bool { !engine.placeholders.isEmpty || engine.presentation.gap != nil }

  private func translated(section: Int) -> Int {
    !isTranslating || engine.presentation.counts.indices.contains(section) ? section : NSNotFound
  }
}
