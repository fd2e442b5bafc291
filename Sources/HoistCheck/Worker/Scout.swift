import HoistCore
import HoistTesting

/// What a person could reach on a stage at one moment.
@MainActor struct Scout {
  let stage: Stage
  /// The views that show and are not behind a sheet or an alert, in the order of the tree.
  let views: [UIView]

  init(_ stage: Stage) {
    self.stage = stage
    views = stage.viewsOnShow
  }

  /// From left to right, since the order of the tree changes as cells that hold lists are reused.
  var lists: [ListView] {
    let placed: [(list: ListView, at: CGPoint)] = views.compactMap { $0 as? ListView }.map {
      ($0, $0.convert($0.bounds.origin, to: nil))
    }
    return placed.sorted { ($0.at.x, $0.at.y) < ($1.at.x, $1.at.y) }.map(\.list)
  }

  /// The lists that take part in dragging.
  var dragLists: [ListView] { lists.filter { $0.lifts || $0.followsGestures || $0.dropOwner != nil } }

  /// The controllers that show, other than those which only hold others.
  var controllers: [String] {
    let shown: [UIViewController] = views.compactMap { $0.next as? UIViewController }
    let leaves: [UIViewController] = shown.filter { parent in !shown.contains { $0.parent === parent } }
    return leaves.map { className(of: $0) }
  }

  /// Changes when a screen gives way to another, or fills itself.
  var appearance: String { "\(controllers) \(lists.map(\.presentation.counts)) \(views.count)" }

  var emptyFields: [UITextField] {
    views.compactMap { $0 as? UITextField }.filter { field in
      field.isEnabled && field.text?.isEmpty != false && !field.ancestry.contains { $0 is UISearchBar }
    }
  }

  var tappableViews: [UIView] {
    views.filter { view in
      guard view.ancestry.allSatisfy(\.isUserInteractionEnabled), view.editor == nil else { return false }
      if view is UISegmentedControl || view is UISlider || view is UIPageControl || view is UIStepper { return false }
      // A form's button may be disabled only until its fields are filled.
      if view is UIControl { return view.accessibilityLabel != "Back" }
      return view.gestureRecognizers?.contains { $0 is UITapGestureRecognizer && $0.isEnabled } == true
    }
  }

  /// Whether a drag's source and destination are still there.
  func offers(_ dragCase: DragCase) -> Bool {
    let lists: [ListView] = dragLists
    func has(_ paths: [EntryPath], in list: Int) -> Bool {
      lists.indices.contains(list) && paths.allSatisfy(lists[list].presentation.contains)
    }
    switch dragCase.source {
    case .entries(let paths, let list), .selection(let paths, let list): if !has(paths, in: list) { return false }
    case .gesture(let path, let list): if !has([path], in: list) { return false }
    case .view(let index): if index >= stage.draggableViews.count { return false }
    case .foreign: break
    }
    switch dragCase.target {
    case .place(.after(let path), let list), .place(.on(let path), let list): return has([path], in: list)
    default: return dragCase.target.list.map { has([], in: $0) } ?? true
    }
  }

  /// An expression that finds a view in a test.
  func code(for view: UIView) -> String {
    if let list = view as? ListView, let index = stage.lists.firstIndex(of: list) { return "stage.lists[\(index)]" }
    let names: [String?] = [
      view.accessibilityIdentifier, view.accessibilityLabel, view.firstText, (view as? UITextField)?.placeholder,
    ]
    for case let name? in names where (try? stage.view(name)) === view { return "stage.view(\(name.debugDescription))" }
    return "stage.viewsOnShow[\(views.firstIndex(of: view) ?? 0)]"
  }
}

/// The name of an object's class, as its declaration has it.
func className(of object: AnyObject) -> String { classNames(of: object).first ?? "" }

/// The names of an object's class and of its superclasses.
func classNames(of object: AnyObject) -> [String] {
  sequence(first: type(of: object) as AnyClass, next: _getSuperclass).map { String("\($0)".prefix { $0 != "<" }) }
}

extension UIView {
  /// The name of the nearest controller.
  var controllerName: String {
    className(of: sequence(first: self as UIResponder, next: \.next).first { $0 is UIViewController } ?? self)
  }
}

extension ListView {
  var dataOwner: AnyObject? { (self as? UITableView)?.dataSource ?? (self as? UICollectionView)?.dataSource }
  var dragOwner: AnyObject? { (self as? UITableView)?.dragDelegate ?? (self as? UICollectionView)?.dragDelegate }
  var dropOwner: AnyObject? { (self as? UITableView)?.dropDelegate ?? (self as? UICollectionView)?.dropDelegate }

  /// Whether some entry might lift.
  var lifts: Bool { dragOwner != nil && dragInteractionEnabled || shownEntries.contains(where: canMoveEntry) }

  /// Whether the app may move its entries by itself, from a long press or from a pan on a cell.
  var followsGestures: Bool {
    guard !lifts else { return false }
    return firstInTree { view in
      let nearest: UIView? = view.ancestry.first { $0 is UIScrollView }
      return nearest === self
        && view.gestureRecognizers?.contains {
          $0 is UILongPressGestureRecognizer || $0 is UIPanGestureRecognizer && view !== self
        } == true
    } != nil
  }
}
