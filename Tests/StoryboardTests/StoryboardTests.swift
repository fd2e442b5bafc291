import HoistTesting
import Testing
import UIKit

@MainActor @Suite struct StoryboardTests {
  let storyboard = UIStoryboard(name: "Workshop", bundle: nil)

  @Test func objectsAreMadeConnectedAndWokenInOrder() {
    let form: Form = storyboard.instantiateViewController(identifier: "form")
    #expect(form.log == ["awake Form true"] && form.storyboard === storyboard)
    #expect(Stage(form).misuses.isEmpty)
    #expect(form.log.dropFirst() == ["outlet", "load 2"])
    #expect(form.badge.log == ["init 40 0", "awake 3"])
    #expect(form.badge.backgroundColor == .blue && form.badge.layer.cornerRadius == 4.5)
    #expect(form.buttons.map(\.currentTitle) == ["One", "Two"])
  }

  @Test func viewsTakeTheirLookAndTheirPlaces() throws {
    let form: Form = storyboard.instantiateViewController(identifier: "form")
    let stage = Stage(form, size: CGSize(width: 493, height: 800))
    let heading = try stage.view("Salt & pepper é", as: UILabel.self)
    #expect(heading.frame.origin == CGPoint(x: 12, y: 30))
    #expect(heading.font == .boldSystemFont(ofSize: 20) && heading.textColor == .red)
    #expect(form.badge.frame == CGRect(x: 443, y: 30, width: 30, height: 20))
    #expect(form.badge.alpha == 0.5 && !form.badge.isHidden && form.unused?.isActive == false)
    #expect(form.buttons[1].frame == CGRect(x: 0, y: 60, width: 300, height: 50))
    #expect(try stage.view("mapView").bounds.size == CGSize(width: 120, height: 80))
    #expect(stage.layoutConflicts.isEmpty)
  }

  @Test func actionsReachTheirMethods() throws {
    let form: Form = storyboard.instantiateViewController(identifier: "form")
    let stage = Stage(form)
    form.log = []
    for name in ["One", "Two", "Right", "Tool"] { try stage.tap(name) }
    try stage.tap(form.badge)
    #expect(form.log == ["bare", "press Two", "choose 1", "press Tool", "tapped"])
  }

  @Test(arguments: [("Show", nil), ("Modal", nil), ("Popover", nil), ("Custom", "slid"), ("Created", "made")])
  func aSegueLeadsOnAndAnUnwindLeadsBack(button: String, title: String?) async throws {
    let stack = try #require(storyboard.instantiateInitialViewController() as? UINavigationController)
    let stage = Stage(stack)
    let hub = try stage.controller(Hub.self)
    try stage.tap("Refused")
    try stage.tap(button)
    try await stage.settle()
    let leaf = try #require(stack.visibleViewController as? Leaf)
    #expect(leaf.title == title && (leaf.presentingViewController != nil) == ["Modal", "Popover"].contains(button))
    #expect((leaf.popoverPresentationController?.sourceView != nil) == (button == "Popover"))
    try stage.tap("Leave")
    try await stage.settle()
    #expect(stack.visibleViewController === hub && hub.log == ["embed", button.lowercased(), "back"])
  }

  @Test func aContainerEmbedsAndAReferenceIsFollowed() throws {
    let stack = try #require(storyboard.instantiateInitialViewController() as? UINavigationController)
    let stage = Stage(stack)
    let hub = try stage.controller(Hub.self)
    #expect(hub.children.map(\.view.frame.size) == [CGSize(width: 200, height: 100)])
    hub.performSegue(withIdentifier: "absent", sender: nil)
    hub.performSegue(withIdentifier: "reference", sender: nil)
    #expect(stack.topViewController is Leaf)
    #expect(stage.misuses.map { $0.description.contains("no segue \"absent\"") } == [true])
  }

  @Test func aStaticCellShowsItsDetail() throws {
    let split: UISplitViewController = storyboard.instantiateViewController(identifier: "split")
    let stage = Stage(split, size: CGSize(width: 900, height: 600))
    let table = try #require(stage.list("First") as? UITableView)
    #expect(stage.texts(in: table) == [["First", "Second"]] && table.style == .grouped)
    #expect(table.visibleCells.map(\.bounds.height) == [70, 44])
    try stage.tap(at: [0, 0], in: table)
    #expect(split.viewControllers.last is Leaf)
  }

  @Test func aTabLeadsToCellsOfBothSpellings() throws {
    let tabs: UITabBarController = storyboard.instantiateViewController(identifier: "tabs")
    let stage = Stage(tabs)
    try stage.tap("Grid")
    let grid = try #require(tabs.selectedViewController as? Grid).collectionView
    let tiles = [0, 1].compactMap { grid?.cellForItem(at: [0, $0]) as? Tile }
    #expect(tiles.map(\.label.text) == ["old", "new"] && tiles.allSatisfy { $0.label.superview === $0.contentView })
    #expect(tiles.first?.frame == CGRect(x: 0, y: 30, width: 80, height: 60))
    #expect(try stage.view("Tiles").superview is UICollectionReusableView)
  }

  @Test func aControllerFindsTheNibOfItsName() {
    for card in [CardViewController(), CardViewController(nibName: "CardView", bundle: nil)] {
      card.loadViewIfNeeded()
      #expect(card.caption.text == "From a nib" && card.caption.superview === card.view)
    }
  }

  @Test(arguments: [
    ("forgetful", #"Workshop.storyboard:\d+: Leaf \(object forgetful\) has no @IBOutlet "gone". Declare it"#),
    ("loop", #"Workshop.storyboard:\d+: .* holds itself"#),
    ("absent", #"no controller with the storyboard ID "absent""#),
  ])
  func aFaultIsReportedWithItsPlace(identifier: String, pattern: String) throws {
    let stage = Stage(UIViewController())
    let button = UIButton(
      primaryAction: UIAction(title: "Go") { _ in
        storyboard.instantiateViewController(withIdentifier: identifier).loadViewIfNeeded()
      })
    button.sizeToFit()
    stage.window.addSubview(button)
    try stage.tap(button)
    #expect(try stage.misuses.first?.description.contains(Regex(pattern)) == true, "\(stage.misuses)")
  }

  @Test func aSceneIsFreedWithItsController() {
    weak var freed: Form?
    do {
      let form: Form = storyboard.instantiateViewController(identifier: "form")
      form.loadViewIfNeeded()
      freed = form
    }
    #expect(freed == nil)
  }
}
