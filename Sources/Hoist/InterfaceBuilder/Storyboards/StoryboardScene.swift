import HoistXcode

/// One controller's scene: the objects beside it, its view and its segues. The controller owns it.
@MainActor final class StoryboardScene: ControllerScene {
  private static let classes: [InterfaceKind?: UIViewController.Type] = [
    .tableViewController: UITableViewController.self, .collectionViewController: UICollectionViewController.self,
    .navigationController: UINavigationController.self, .splitViewController: UISplitViewController.self,
    .tabBarController: UITabBarController.self,
  ]

  let element: InterfaceElement
  let storyboard: UIStoryboard
  let loader: Loader
  private(set) weak var controller: UIViewController?
  /// The container views of this round, with their segues.
  var embeddings: [(segue: InterfaceElement, container: UIView)] = []

  var archive: Archive { loader.archive }

  init(_ element: InterfaceElement, of archive: Archive, in storyboard: UIStoryboard) {
    (self.element, self.storyboard, loader) = (element, storyboard, Loader(archive))
    loader.scene = self
  }

  func makeController(creator: UIStoryboard.Creator?) -> UIViewController? {
    loader.round {
      let written: InterfaceElement = element.kind == nil ? element.withoutClass : element
      let controller: UIViewController? = loader.decode(
        written, base: Self.classes[element.kind] ?? UIViewController.self
      ) {
        creator?($1) ?? $0.init(coder: $1)
      } fill: { [self] in
        fill($0)
      }
      let scene: [InterfaceElement] =
        archive.document.root.list("scenes").lazy.map { $0.list("objects") }
        .first { [id = element.id] in $0.contains { $0.id == id } } ?? []
      loader.retained += scene.filter { $0.id != element.id }.compactMap(loader.makeObject)
      return controller
    }
  }

  func loadView() -> Bool {
    guard let controller else { return false }
    guard element.kind != nil else {
      controller.view = UIView(frame: UIScreen.main.bounds)
      loader.label(blank: controller.view, for: element)
      return true
    }
    guard let view = element.child(forKey: "view"), view.name != "nil" else { return false }
    loader.round { controller.view = loader.makeView(view) }
    let waiting: [(segue: InterfaceElement, container: UIView)] = embeddings
    embeddings = []
    for (segue, container) in waiting {
      UIStoryboard.nesting(at: element, of: archive) { performIfAllowed(segue, from: container) }
    }
    return true
  }

  private func fill(_ controller: UIViewController) {
    self.controller = controller
    (controller.storyboardScene, controller.storyboard) = (self, storyboard)
    if let title = element.string("title") { controller.title = title }
    controller.restorationIdentifier =
      element.flag("useStoryboardIdentifierAsRestorationIdentifier") == true
      ? element["storyboardIdentifier"] : element["restorationIdentifier"]
    if let style: UIModalPresentationStyle = element.choice("modalPresentationStyle") {
      controller.modalPresentationStyle = style
    }
    if let size = element.size("contentSizeForViewInPopover") { controller.preferredContentSize = size }
    if let item = element.child(forKey: "navigationItem") { loader.fill(controller.navigationItem, from: item) }
    if let item = element.child(forKey: "tabBarItem") { controller.tabBarItem = loader.makeTabItem(item) }
    if !element.list("toolbarItems").isEmpty {
      controller.toolbarItems = element.list("toolbarItems").map(loader.makeBarItem)
    }
    if element.flag("clearsSelectionOnViewWillAppear") == false {
      (controller as? _ListViewController)?.clearsSelectionOnViewWillAppear = false
    }
    switch controller {
    case let stack as UINavigationController:
      stack.isNavigationBarHidden = element.flag("navigationBarHidden") ?? false
      stack.isToolbarHidden = element.flag("toolbarHidden") ?? true
      if let bar = element.child(forKey: "navigationBar") { loader.register(stack.navigationBar, for: bar) }
      stack.viewControllers = related(as: "rootViewController")
    case let split as UISplitViewController:
      split.viewControllers = related(as: "masterViewController") + related(as: "detailViewController")
    case let tabs as UITabBarController:
      if let bar = element.child(forKey: "tabBar") { loader.register(tabs.tabBar, for: bar) }
      tabs.viewControllers = related(as: "viewControllers")
    default: break
    }
  }

  private func related(as relationship: String) -> [UIViewController] {
    element.list("connections").filter { $0["relationship"] == relationship }.compactMap {
      storyboard.controller(withID: $0["destination"], creator: creator(for: $0, sender: nil))
    }
  }
}
