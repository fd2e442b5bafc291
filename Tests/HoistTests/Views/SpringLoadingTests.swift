import HoistTesting
import Testing
import UIKit

@MainActor @Suite struct SpringLoadingTests {
  final class Watcher: NSObject, UISpringLoadedInteractionBehavior, UISpringLoadedInteractionEffect {
    var allows = true
    var log: [String] = []

    func shouldAllow(_ interaction: UISpringLoadedInteraction, with context: any UISpringLoadedInteractionContext)
      -> Bool
    { allows }
    func interactionDidFinish(_ interaction: UISpringLoadedInteraction) { log.append("finish") }
    func interaction(
      _ interaction: UISpringLoadedInteraction, didChangeWith context: any UISpringLoadedInteractionContext
    ) { log.append("\(context.state)") }
  }

  /// Three folders, each of which holds three more. The last is locked.
  final class Folders: UITableViewController, UITableViewDragDelegate {
    override func viewDidLoad() {
      tableView.isSpringLoaded = true
      tableView.dragDelegate = self
    }
    override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { 3 }
    override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
      UITableViewCell(style: .default, reuseIdentifier: nil)
    }
    override func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
      navigationController?.pushViewController(Folders(style: .plain), animated: true)
    }
    override func tableView(
      _ tableView: UITableView, shouldSpringLoadRowAt indexPath: IndexPath,
      with context: any UISpringLoadedInteractionContext
    ) -> Bool {
      indexPath.row != 2 && super.tableView(tableView, shouldSpringLoadRowAt: indexPath, with: context)
    }
    func tableView(_ tableView: UITableView, itemsForBeginning session: any UIDragSession, at indexPath: IndexPath)
      -> [UIDragItem]
    { [UIDragItem(itemProvider: Pad.text("row"))] }
  }

  @Test("S1, S3: a drag opens a folder, goes back and carries on") func folders() async throws {
    let top = Folders(style: .plain)
    let navigation = UINavigationController(rootViewController: top)
    let stage = Stage(navigation)
    let drag = try stage.lift(at: [0, 0], in: top.tableView)
    for (row, depth) in [(0, 1), (2, 1), (1, 2)] {
      try drag.move(to: .on([0, row], in: top.tableView))
      stage.advance(by: .seconds(3))
      #expect(navigation.viewControllers.count == depth)
    }
    let back = try #require(navigation.navigationBar.subviews.first { $0.accessibilityLabel == "Back" })
    try drag.move(to: .view(back))
    stage.advance(by: .seconds(1.5))
    #expect(navigation.viewControllers.count == 1)
    try drag.move(to: .outside)
    let outcome = await drag.drop()
    #expect(outcome.exported.count == 1)
    #expect(stage.callNames.last == "dragSessionDidEnd")
  }

  @Test("S1, S3: only a spring-loaded list selects, and it shows that it will", arguments: ListKind.allCases)
  func entries(kind: ListKind) throws {
    let screen = ListScreen(kind)
    screen.canHandle = { _ in false }
    let drag = screen.stage.dragIn([Pad.text("x")])
    for isOn in [false, true] {
      #expect(!screen.list.isSpringLoaded)
      screen.list.isSpringLoaded = isOn
      try drag.move(to: .on([0, isOn ? 1 : 2], in: screen.list))
      #expect(screen.stage.isShowing("spring light") == isOn)
      screen.stage.advance(by: .seconds(1))
      #expect(screen.list.selected == (isOn ? [[0, 1]] : []))
    }
  }

  @Test("S1, S3: a button fires once for each visit") func button() throws {
    var count = 0
    let button = UIButton(primaryAction: UIAction { _ in count += 1 })
    button.isSpringLoaded = true
    let stage = Pad.stage(button)
    let drag = stage.dragIn([Pad.text("x")])
    for visit in 1...2 {
      try drag.move(to: .view(button))
      stage.advance(by: .seconds(1))
      try drag.move(to: .point(CGPoint(x: 5, y: 5), in: button))
      stage.advance(by: .seconds(2))
      #expect(count == visit)
      try drag.move(to: .outside)
    }
  }

  @Test("S2, S3: the states come in order and on time, and the behaviour can stop them", arguments: [true, false])
  func states(keepsAllowing: Bool) throws {
    let (view, watcher) = (UIView(), Watcher())
    view.addInteraction(
      UISpringLoadedInteraction(interactionBehavior: watcher, interactionEffect: watcher) { _, _ in
        watcher.log.append("handler")
      })
    let stage = Pad.stage(view)
    let drag = stage.dragIn([Pad.text("x")])
    try drag.move(to: .view(view))
    stage.advance(by: .milliseconds(590))
    #expect(watcher.log == ["possible"])
    stage.advance(by: .milliseconds(400))
    #expect(watcher.log == ["possible", "activating"])
    (watcher.log, watcher.allows) = ([], keepsAllowing)
    stage.advance(by: .milliseconds(20))
    try drag.move(to: .outside)
    let expected = keepsAllowing ? ["activated", "handler", "finish", "inactive"] : ["inactive", "finish"]
    #expect(watcher.log == expected)
  }
}
