import Hoist

/// A list of names that is kept in plain arrays. It notes each thing that its list says which the arrays contradict.
package final class ModelScreen: UIViewController {
  package let recipe: Recipe
  package var model: [[String]] { didSet { if recipe.isObserved { modelDidChange() } } }
  var sectionIDs: [Int]
  private var serial: Int = 0
  package let list: ListView
  private(set) lazy var source: ListDelegates = ListDelegates(self)
  /// The latest is in use. A list holds them weakly, and an earlier one must still hear its session end.
  private var dragAndDropDelegates: [ListDelegates] = []
  /// Applies a snapshot to the diffable data source, if the recipe has one, and keeps that alive.
  var applySnapshot: ((_ snapshot: Snapshot, _ reloads: Bool) -> Void)?
  package private(set) var complaints: [String] = []
  /// How many sessions have begun and not ended, on each side.
  private var openDrags: Set<ObjectIdentifier> = []
  private var openDrops: Set<ObjectIdentifier> = []
  /// Called at the start of each callback, with its name.
  package var onCallback: ((String) -> Void)?
  /// The path that the running callback was given.
  package private(set) var askedPath: IndexPath?
  /// Given each session and cell, for tests that watch their lifetimes.
  package var onObject: ((AnyObject) -> Void)?
  /// Set once the screen has broken its side of the contract, after which the list may be wrong about it.
  package var isOutOfStep: Bool = false
  var hasLostDelegates: Bool = false
  /// The entry in whose cell the latest edit began.
  var editedName: String?
  var armed: (callback: String, mischief: Mischief)?

  package init(_ recipe: Recipe) {
    self.recipe = recipe
    model = recipe.sections
    sectionIDs = Array(recipe.sections.indices)
    serial = sectionIDs.count
    let layout = UICollectionViewFlowLayout()
    layout.scrollDirection = recipe.isSideways ? .horizontal : .vertical
    list = recipe.kind == .table ? UITableView() : UICollectionView(frame: .zero, collectionViewLayout: layout)
    super.init(nibName: nil, bundle: nil)
    list.connect(to: source)
    if recipe.isDiffable { useDiffableSource() }
  }

  required init?(coder: NSCoder) { nil }

  package override func viewDidLoad() {
    list.frame = view.bounds
    list.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    list.allowsMultipleSelection = true
    list.transform = recipe.transform
    list.contentInset = UIEdgeInsets(top: recipe.inset, left: 0, bottom: recipe.inset, right: 0)
    view.addSubview(list)
    replaceDelegates(withNone: false)
    show(.reload)
  }

  package override func viewIsAppearing(_ animated: Bool) {
    if recipe.isRightToLeft { view.scene?.environment.isRightToLeft = true }
  }

  /// What is wrong. With `atRest`, no drag is under way or landing, so no session may be open.
  package func flaws(atRest: Bool) -> [String] {
    let complaints: [String] = complaints + editingFlaws
    guard atRest else { return complaints }
    let cells: [UIView] = list.subviews.filter { !$0.isHidden }
    let findings: [(isWrong: Bool, String)] = [
      (!openDrags.isEmpty && !hasLostDelegates, "a drag session never ended"),
      (!openDrops.isEmpty && !hasLostDelegates, "a drop session never ended"),
      (list.hasActiveDrag || list.hasActiveDrop, "the list still has an active drag or drop"),
      (cells.contains { $0.isConcealed }, "a cell is still concealed"),
    ]
    return complaints + findings.filter(\.isWrong).map(\.1)
  }

  var paths: [IndexPath] { model.indices.flatMap { section in model[section].indices.map { [section, $0] } } }

  /// Gives the list new drag and drop delegates, or frees the old ones and gives it none.
  func replaceDelegates(withNone: Bool) {
    dragAndDropDelegates = withNone ? [] : dragAndDropDelegates + [ListDelegates(self)]
    list.setDragDelegate(dragAndDropDelegates.last)
    list.setDropDelegate(dragAndDropDelegates.last)
  }

  func nextSerial() -> Int {
    serial += 1
    return serial
  }

  func complain(_ complaint: String) { if !isOutOfStep { complaints.append(complaint) } }

  /// The entry at a path that the list has given. An app would trap on one that does not exist.
  func name(at path: IndexPath, in callback: String = #function) -> String? {
    guard model.indices.contains(path.section), model[path.section].indices.contains(path.row) else {
      complain("\(callback) was given \(path), with counts \(model.map(\.count))")
      return nil
    }
    return model[path.section][path.row]
  }

  /// Answers a callback about an entry, and only then lets mischief loose.
  @discardableResult func answer(_ callback: String, at path: IndexPath) -> String? {
    defer { called(callback, at: path) }
    return name(at: path, in: callback)
  }

  func called(_ callback: String, at path: IndexPath? = nil) {
    askedPath = path
    onCallback?(callback)
    guard let (awaited, mischief) = armed, awaited == callback else { return }
    armed = nil
    commit(mischief)
  }
}

// Mischief is let loose once the answer is fixed, so each method reports its callback last.
extension ModelScreen: ListOwner {
  package var headerHeight: CGFloat {
    !recipe.hasHeaders ? 0 : recipe.kind == .table ? UITableView.automaticDimension : 28
  }

  package var footerHeight: CGFloat { 0 }

  package func count(in section: Int) -> Int {
    defer { called("count") }
    if !model.indices.contains(section) { complain("asked for the count of section \(section) of \(model.count)") }
    return model.indices.contains(section) ? model[section].count : 0
  }

  package func fill(_ cell: any TestedCell, at path: IndexPath) {
    cell.title = answer("cell", at: path)
    onObject?(cell)
  }

  package func size(at path: IndexPath) -> CGSize {
    let name: String? = answer("size", at: path)
    let extent: CGFloat = recipe.isUneven ? [30, 44, 96][Int(name?.utf8.last ?? 0) % 3] : 44
    return CGSize(width: 3 * extent, height: recipe.kind == .table ? extent : 60)
  }

  package func hear(_ callback: Callback, at path: IndexPath) {
    // The path of a cell that has gone need not exist any more.
    if callback == .didEndDisplaying { called(callback.rawValue) }
    if callback == .willDisplay || callback == .didSelect { answer(callback.rawValue, at: path) }
  }

  package func hear(_ callback: Callback, of session: any UIDragDropSession) {
    let id = ObjectIdentifier(session)
    switch callback {
    case .willBegin: if !openDrags.insert(id).inserted { complain("a drag session began twice") }
    case .dragEnd: if openDrags.remove(id) == nil { complain("a drag session ended unbegun") }
    case .enter: openDrops.insert(id)
    case .dropEnd: if openDrops.remove(id) == nil { complain("a drop session ended unentered") }
    default: break
    }
    onObject?(session)
    called(callback.rawValue)
  }

  package func allows(_ callback: Callback, at path: IndexPath) -> Bool {
    callback != .canMove || answer(callback.rawValue, at: path) != nil && recipe.isMovable
  }

  package func allows(_ callback: Callback, of session: any UIDragDropSession) -> Bool {
    called(callback.rawValue)
    return callback != .isRestricted
  }

  package func items(at path: IndexPath, for session: any UIDragSession, addedAt point: CGPoint?) -> [UIDragItem] {
    let callback: Callback = point == nil ? .itemsForBeginning : .itemsForAdding
    guard let name = answer(callback.rawValue, at: path) else { return [] }
    let item = UIDragItem(itemProvider: NSItemProvider(object: NSString(string: name)))
    item.localObject = name
    return [item]
  }

  package func parameters(_ callback: Callback, at path: IndexPath) -> UIDragPreviewParameters? {
    answer(callback.rawValue, at: path)
    return nil
  }

  package func target(from source: IndexPath, proposed: IndexPath) -> IndexPath {
    answer("target", at: source)
    return proposed
  }
}
