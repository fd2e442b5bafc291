import HoistTesting
import Testing
import UIKit

/// A tab bar that keeps its views to itself, and begins to move a tab on its long press's first change.
private final class Tabs: UIViewController, UICollectionViewDataSource {
  private let bar = UICollectionView(frame: .zero, collectionViewLayout: UICollectionViewFlowLayout())
  private var isMoving = false
  var names = ["A", "B", "C"]
  var states: [UIGestureRecognizer.State] = []
  var barSize = CGSize(width: 400, height: 60)

  override func viewDidLoad() {
    (bar.frame.size, bar.dataSource, bar.accessibilityIdentifier) = (barSize, self, "tabs")
    bar.register(UICollectionViewListCell.self, forCellWithReuseIdentifier: "tab")
    bar.addGestureRecognizer(UILongPressGestureRecognizer(target: self, action: Selector(Tabs.pressed)))
    view.addSubview(bar)
    navigationItem.rightBarButtonItem = editButtonItem
  }

  func pressed(_ press: UILongPressGestureRecognizer) {
    if states.last != press.state { states.append(press.state) }
    let point = press.location(in: bar)
    switch press.state {
    case .changed where isMoving: bar.updateInteractiveMovementTargetPosition(point)
    case .changed: isMoving = bar.indexPathForItem(at: point).map(bar.beginInteractiveMovementForItem) ?? false
    case .ended: bar.endInteractiveMovement()
    default: bar.cancelInteractiveMovement()
    }
  }

  func collectionView(_ view: UICollectionView, numberOfItemsInSection section: Int) -> Int { names.count }

  func collectionView(_ view: UICollectionView, cellForItemAt indexPath: IndexPath) -> UICollectionViewCell {
    let cell = view.dequeueReusableCell(withReuseIdentifier: "tab", for: indexPath)
    var content = UIListContentConfiguration.cell()
    content.text = names[indexPath.item]
    cell.contentConfiguration = content
    return cell
  }

  func collectionView(_ view: UICollectionView, moveItemAt source: IndexPath, to destination: IndexPath) {
    names.insert(names.remove(at: source.item), at: destination.item)
  }
}

private final class TabsApp: UIResponder, UIApplicationDelegate {
  var window: UIWindow?

  func applicationDidFinishLaunching(_ application: UIApplication) {
    window = UIWindow(frame: UIScreen.main.bounds)
    window?.rootViewController = UINavigationController(rootViewController: Tabs())
  }
}

private final class BlankApp: UIResponder, UIApplicationDelegate {}

/// Sections with no headers, so that one that has lost its only row takes no room.
private final class Headerless: UITableViewController, UITableViewDragDelegate {
  var rows: [[String]] = []

  override func viewDidLoad() { tableView.dragDelegate = self }
  override func numberOfSections(in tableView: UITableView) -> Int { rows.count }
  override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { rows[section].count }

  override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
    let cell = UITableViewCell()
    cell.textLabel?.text = rows[indexPath.section][indexPath.row]
    return cell
  }

  override func tableView(_ tableView: UITableView, moveRowAt source: IndexPath, to destination: IndexPath) {
    rows[destination.section].insert(rows[source.section].remove(at: source.row), at: destination.row)
  }

  func tableView(_ tableView: UITableView, itemsForBeginning session: any UIDragSession, at indexPath: IndexPath)
    -> [UIDragItem]
  { [UIDragItem(itemProvider: NSItemProvider())] }
}

@MainActor private func complaint(_ body: () throws -> some Any) -> String {
  #expect(throws: StageError.self) { try body() }?.description ?? ""
}

@MainActor @Suite struct DriverTests {
  @Test func aLaunchedAppIsDrivenByNames() async throws {
    let stage = try Stage.launch(TabsApp.self, size: CGSize(width: 600, height: 400))
    let (tabs, bar) = (try stage.controller(Tabs.self), try stage.list("tabs"))
    #expect(stage.window.bounds.width == 600 && tabs.view.window === stage.window)
    #expect(try stage.list("B") === bar && stage.indexPath(of: "C", in: bar) == [0, 2])
    #expect(try stage.view("B", as: UICollectionViewCell.self) === (bar as? UICollectionView)?.cellForItem(at: [0, 1]))
    try stage.tap("Edit")
    #expect(tabs.isEditing)
    let drag = try stage.lift("A")
    try drag.move(to: .after([0, 2], in: bar))
    await drag.drop()
    #expect(tabs.names == ["B", "C", "A"])
  }

  @Test func whatCannotBeLaunchedOrFoundSaysWhy() {
    #expect(complaint { try Stage.launch() }.contains("Stage.launch(AppDelegate.self)"))
    #expect(complaint { try Stage.launch(BlankApp.self) }.contains("showed no window"))
    let tabs = Tabs()
    tabs.names = ["A", "A"]
    let stage = Stage(tabs)
    #expect(complaint { try stage.view("Z") }.hasSuffix(#"The names are ["A", "tabs"]."#))
    #expect(complaint { try stage.tap("A") }.contains("names 2 views"))
    #expect(complaint { try stage.lift("A") }.contains("all read"))
    #expect(complaint { try stage.press(on: .outside) }.contains(".on, .view or .point"))
  }

  @Test(arguments: [Stage.Pointer.Device.finger, .mouse], [true, false])
  func aRawPressDrivesTheAppsOwnGesture(device: Stage.Pointer.Device, isReleased: Bool) async throws {
    let tabs = Tabs()
    let stage = Stage(tabs)
    let bar = try stage.list("tabs")
    let pointer = try stage.press(on: .on([0, 0], in: bar), with: device)
    stage.advance(by: .seconds(0.6))
    try pointer.move(to: .on([0, 1], in: bar))
    if isReleased { pointer.release() } else { pointer.cancel() }
    try await stage.settle()
    #expect(tabs.states == [.began, .changed, isReleased ? .ended : .cancelled])
    try stage.verify(bar, shows: [isReleased ? ["B", "A", "C"] : ["A", "B", "C"]])
    #expect(complaint { try pointer.move(by: .zero) }.contains("is over"))
  }

  @Test func verifyingQuotesTheTranscript() async throws {
    let stage = Stage(Tabs())
    let (drag, bar) = (try stage.lift("A"), try stage.list("tabs"))
    try drag.move(to: .after([0, 1], in: bar))
    await drag.drop()
    let text = complaint { try stage.verify(bar, shows: [["A", "B", "C"]]) }
    #expect(text.hasPrefix("The list shows B, A, C, not A, B, C.\n") && text.contains("\n  moveItemAt"))
  }

  @Test func aListOfNoSizeShowsNothing() throws {
    let tabs = Tabs()
    tabs.barSize = .zero
    let stage = Stage(tabs)
    #expect(complaint { try stage.verify(stage.lists[0], shows: [["A", "B", "C"]]) }.contains("no size"))
  }

  @Test(arguments: [[["X"], ["B", "C"]], [["A", "B"], ["X"], ["C"]], [["A", "B"], ["X"]]], 0..<4)
  func aSectionsOnlyRowComesBackToIt(rows: [[String]], way: Int) async throws {
    let screen = Headerless()
    screen.rows = rows
    let (stage, table) = (Stage(screen), screen.tableView as UITableView)
    let (home, away) = (try stage.indexPath(of: "X", in: table), try stage.indexPath(of: "B", in: table))
    let drag = try stage.lift("X")
    try drag.move(to: away < home ? .before(away, in: table) : .after(away, in: table))
    let spots: [Spot] = [
      .before(home, in: table), .after(home, in: table), .on(home, in: table),
      .start(ofSection: home.section, in: table),
    ]
    try drag.move(to: spots[way])
    await drag.drop()
    #expect(screen.rows == rows)
  }

  @Test func aWindowWithNoStageLoadsAndLaysOut() {
    let (window, screen) = (UIWindow(frame: CGRect(x: 0, y: 0, width: 320, height: 480)), Headerless())
    screen.rows = [["A", "B"]]
    window.rootViewController = screen
    window.makeKeyAndVisible()
    #expect(screen.viewIfLoaded?.window === window && screen.view.bounds.width == 320)
    #expect(screen.tableView.subviews.count { $0 is UITableViewCell } == 2)
  }
}
