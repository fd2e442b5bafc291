import HoistXcode

extension Loader {
  func fillBar(_ view: UIView, from element: InterfaceElement) {
    switch view {
    case let bar as UIToolbar: bar.items = element.list("items").map(makeBarItem)
    case let bar as UITabBar: bar.items = element.list("items").map(makeTabItem)
    case let bar as UINavigationBar:
      bar.items = element.list("items").map { written in
        let item = UINavigationItem(title: "")
        fill(item, from: written)
        return item
      }
    default: break
    }
  }

  func fill(_ item: UINavigationItem, from element: InterfaceElement) {
    register(item, for: element)
    if let title = element.string("title") { item.title = title }
    item.titleView = element.child(forKey: "titleView").flatMap { $0.name == "nil" ? nil : makeView($0) }
    item.leftItemsSupplementBackButton = element.flag("leftItemsSupplementBackButton") ?? false
    func items(_ side: String) -> [UIBarButtonItem]? {
      let written: [InterfaceElement] =
        element.list("\(side)BarButtonItems")
        + element.children.filter { $0.key == "\(side)BarButtonItem" && $0.kind != nil }
      return written.isEmpty ? nil : written.map(makeBarItem)
    }
    (item.leftBarButtonItems, item.rightBarButtonItems) = (items("left"), items("right"))
  }

  func makeBarItem(_ element: InterfaceElement) -> UIBarButtonItem {
    let item: UIBarButtonItem = make(element, base: UIBarButtonItem.self)
    (item.title, item.image) = (element.string("title"), archive.image("image", of: element))
    item.style = element["style"] == "done" ? .done : .plain
    if let system = UIBarButtonItem.SystemItem.allCases.first(where: { "\($0)" == element["systemItem"] }) {
      item.become(system)
    }
    item.customView = element.child(forKey: "customView").map(makeView)
    (item.isEnabled, item.tag) = (element.flag("enabled") ?? true, element.integer("tag") ?? 0)
    (item.width, item.tintColor) = (element.length("width") ?? 0, archive.color("tintColor", of: element))
    item.isSpringLoaded = element.flag("springLoaded") ?? false
    return item
  }

  func makeTabItem(_ element: InterfaceElement) -> UITabBarItem {
    let system: UITabBarItem.SystemItem? = element.choice("systemItem")
    let item: UITabBarItem =
      system.map { UITabBarItem(tabBarSystemItem: $0, tag: 0) }
      ?? UITabBarItem(title: element.string("title"), image: archive.image("image", of: element), tag: 0)
    (item.tag, item.badgeValue) = (element.integer("tag") ?? 0, element["badgeValue"])
    item.isSpringLoaded = element.flag("springLoaded") ?? false
    register(item, for: element)
    return item
  }
}
