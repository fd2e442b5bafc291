import HoistTesting
@_exported import TestScreens
import UIKit

/// A table or a collection on a stage, whose delegates answer from closures and keep a log.
///
/// `ListScreen(kind, "AB|CD")` has two sections of two entries, each 44 points high and as wide as the list. Left
/// alone, it reorders its own entries and inserts whatever else is dropped. Set the closures before using `stage`.
@MainActor final class ListScreen {
  /// How `accept(_:)` tells the list. Only a batch also tells the coordinator where the items went.
  enum DropStyle: CaseIterable { case batch, oneByOne, reload }

  /// It is first so that it goes first: a stage that is freed mid-drag must find no delegate to call.
  private(set) lazy var delegates = ListDelegates(self)
  let controller = UIViewController()
  let list: ListView
  var model: [[String]]
  lazy var stage = Stage(controller)

  var canMove: (String) -> Bool = { _ in true }
  var canEdit: (String) -> Bool = { _ in true }
  var canSelect: (IndexPath) -> Bool = { _ in true }
  var height: (String) -> CGFloat = { _ in 44 }
  /// For collections. Nil is the width of the list.
  var width: ((String) -> CGFloat)?
  var (headerHeight, footerHeight): (CGFloat, CGFloat) = (0, 0)
  var items: (String) -> [UIDragItem] = { [ListScreen.item($0)] }
  var addedItems: (String, CGPoint) -> [UIDragItem] = { name, _ in [ListScreen.item(name)] }
  var (allowsMove, isRestricted) = (true, false)
  var dragParameters: UIDragPreviewParameters?
  var canHandle: (any UIDropSession) -> Bool = { _ in true }
  var proposal: (any UIDropSession, IndexPath?) -> DropAnswer = { session, _ in
    (session.localDragSession == nil ? .copy : .move, .insertAtDestinationIndexPath)
  }
  var target: (IndexPath) -> IndexPath = { $0 }
  var dropStyle = DropStyle.batch
  /// Nil calls `accept(_:)`.
  var onDrop: ((any TestedDrop) -> Void)?
  /// Called inside each logged callback, with its name. For "move", the model has already changed.
  var onCall: (String) -> Void = { _ in }

  /// Each callback so far, as its name and then its paths.
  var log: [String] = []
  private(set) var drops: [any TestedDrop] = []
  private(set) var dragSessions: [any UIDragSession] = []
  private(set) var dropSessions: [any UIDropSession] = []
  /// The paths that `dropSessionDidUpdate` got.
  var hovered: [IndexPath?] = []

  init(showing list: ListView, _ model: [[String]]) {
    (self.list, self.model) = (list, model)
    controller.view = list
    list.connect(to: delegates)
  }

  convenience init(_ kind: ListKind, _ model: String = "ABCD") {
    self.init(showing: kind.makeList(), Self.sections(model))
  }

  /// One section, whose entries are named by their numbers.
  convenience init(_ kind: ListKind, count: Int) { self.init(showing: kind.makeList(), [(0..<count).map(String.init)]) }

  static func item(_ name: String) -> UIDragItem {
    let item = UIDragItem(itemProvider: provider(name))
    item.localObject = name
    return item
  }

  static func provider(_ name: String) -> NSItemProvider {
    let provider = NSItemProvider(object: name as NSString)
    provider.suggestedName = name
    return provider
  }

  /// Puts screens side by side on one stage, each 480 points wide.
  @discardableResult static func share(_ screens: ListScreen...) -> Stage {
    let stage = Stage(showing: screens.map(\.list), size: CGSize(width: 480 * screens.count, height: 800)) {
      CGRect(x: 480 * $0, y: 0, width: 480, height: 800)
    }
    for screen in screens { screen.stage = stage }
    return stage
  }

  // MARK: Reading

  /// The list, for a test that made it a table.
  var table: UITableView! { list.asTable }
  /// The list, for a test that made it a collection.
  var collection: UICollectionView! { list.asCollection }
  /// What the screen shows, as in "AB|CD".
  var shown: String { stage.texts(in: list).map { $0.joined() }.joined(separator: "|") }
  /// What the model holds, in the same form.
  var held: String { model.map { $0.joined() }.joined(separator: "|") }
  /// The names in the log, with each run of one name as one.
  var events: [String] { log.firstWords }

  /// The lines of the log for one callback.
  func calls(_ name: String) -> [String] { log.filter { $0.prefix { $0 != " " } == name } }

  subscript(path: IndexPath) -> String { model[path.section][path.item] }

  // MARK: Acting

  /// Lifts an entry, and moves it through `spots`.
  func lift(_ path: IndexPath, to spots: Spot...) throws -> Drag {
    let drag = try stage.lift(at: path, in: list)
    for spot in spots { try drag.move(to: spot) }
    return drag
  }

  /// Brings one item for each letter from another application, and moves them through `spots`.
  func dragIn(_ names: String = "X", to spots: Spot...) throws -> Drag {
    let drag = stage.dragIn(names.map { Self.provider(String($0)) })
    for spot in spots { try drag.move(to: spot) }
    return drag
  }

  func before(_ path: IndexPath) -> Spot { .before(path, in: list) }
  func after(_ path: IndexPath) -> Spot { .after(path, in: list) }
  func on(_ path: IndexPath) -> Spot { .on(path, in: list) }
  func start(of section: Int) -> Spot { .start(ofSection: section, in: list) }
  /// A height in the list's content.
  func at(y: CGFloat) -> Spot { .point(CGPoint(x: 240, y: y), in: list) }
  var blank: Spot { .blank(in: list) }

  func select(_ paths: IndexPath...) {
    _ = stage
    list.allowsMultipleSelection = true
    paths.forEach(list.select)
  }

  func propose(_ operation: UIDropOperation, _ intent: DropIntent) { proposal = { _, _ in (operation, intent) } }

  /// Sets the model, and tells the list in the same batch.
  func update(to text: String, _ operations: () -> Void) {
    withoutActuallyEscaping(operations) { operations in
      list.performBatchUpdates {
        self.model = Self.sections(text)
        operations()
      }
    }
  }

  func insert(_ name: String, at path: IndexPath) {
    model[path.section].insert(name, at: path.item)
    list.insert([path])
  }

  func delete(at path: IndexPath) {
    model[path.section].remove(at: path.item)
    list.delete(entries: [path])
  }

  /// Inserts the items at the destination, or else at the very end. A move takes own entries from where they were.
  func accept(_ drop: any TestedDrop) {
    let names = drop.dragItems.map { $0.itemProvider.suggestedName ?? "?" }
    let gone = drop.operation == .move ? Set(drop.sources.compactMap { $0 }).sorted() : []
    let end: IndexPath = [model.count - 1, model.last?.count ?? 0]
    var start = drop.destination ?? end
    start.item -= gone.count { $0.section == start.section && $0 < start && names.count > 1 }
    start.item = min(start.item, model[start.section].count - gone.count { $0.section == start.section })
    let targets: [IndexPath] = names.indices.map { [start.section, start.item + $0] }
    func changeModel() {
      for path in gone.reversed() { model[path.section].remove(at: path.item) }
      model[start.section].insert(contentsOf: names, at: start.item)
    }
    switch dropStyle {
    case .batch:
      list.performBatchUpdates {
        changeModel()
        list.delete(entries: gone)
        list.insert(targets)
      }
      for (item, target) in zip(drop.dragItems, targets) { drop.drop(item, toEntryAt: target) }
    case .oneByOne:
      for path in gone.reversed() { delete(at: path) }
      for (name, target) in zip(names, targets) { insert(name, at: target) }
    case .reload:
      changeModel()
      list.reloadData()
    }
  }
}

extension ListScreen: ListOwner {
  func count(in section: Int) -> Int { model[section].count }
  func fill(_ cell: any TestedCell, at path: IndexPath) { cell.title = self[path] }
  func target(from source: IndexPath, proposed: IndexPath) -> IndexPath { target(proposed) }

  func size(at path: IndexPath) -> CGSize {
    CGSize(width: width?(self[path]) ?? list.bounds.width, height: height(self[path]))
  }

  func hear(_ callback: Callback, at path: IndexPath) {
    // Cells come and go with every layout, which would bury the rest of the log.
    if callback != .willDisplay, callback != .didEndDisplaying { note(callback, path) }
  }

  func hear(_ callback: Callback, of session: any UIDragDropSession) { note(callback, session: session) }

  func allows(_ callback: Callback, at path: IndexPath) -> Bool {
    switch callback {
    case .canMove: canMove(self[path])
    case .canEdit: canEdit(self[path])
    default: canSelect(path)
    }
  }

  func allows(_ callback: Callback, of session: any UIDragDropSession) -> Bool {
    note(callback, session: session)
    if callback == .canHandle, let drop = session as? any UIDropSession { return canHandle(drop) }
    return callback == .allowsMove ? allowsMove : isRestricted
  }

  func items(at path: IndexPath, for session: any UIDragSession, addedAt point: CGPoint?) -> [UIDragItem] {
    note(point == nil ? .itemsForBeginning : .itemsForAdding, path, session: session)
    return point.map { addedItems(self[path], $0) } ?? items(self[path])
  }

  func parameters(_ callback: Callback, at path: IndexPath) -> UIDragPreviewParameters? {
    note(callback, path)
    return callback == .dragParameters ? dragParameters : nil
  }

  func move(from source: IndexPath, to destination: IndexPath) {
    let name = model[source.section].remove(at: source.item)
    model[destination.section].insert(name, at: destination.item)
    note(.move, source, destination)
  }

  func answer(to session: any UIDropSession, at path: IndexPath?) -> DropAnswer {
    hovered.append(path)
    note(.update, session: session)
    return proposal(session, path)
  }

  func perform(_ drop: any TestedDrop) {
    drops.append(drop)
    note(.performDrop, session: drop.session)
    (onDrop ?? accept)(drop)
  }

  private func note(_ callback: Callback, _ paths: IndexPath..., session: (any UIDragDropSession)? = nil) {
    log.append((["\(callback)"] + paths.map(\.description)).joined(separator: " "))
    if let session = session as? any UIDragSession { dragSessions.append(session) }
    if let session = session as? any UIDropSession { dropSessions.append(session) }
    onCall("\(callback)")
  }
}
