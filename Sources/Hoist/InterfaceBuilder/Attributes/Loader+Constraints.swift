import HoistXcode

extension Loader {
  /// Adds a view's guides and constraints, once its subviews are there.
  func addConstraints(of element: InterfaceElement, to view: UIView) {
    for guide in element.children where guide.name == "viewLayoutGuide" {
      let roles: [String?: UILayoutGuide.Role] = [
        "frameLayoutGuide": .scrollFrame, "contentLayoutGuide": .scrollContent,
      ]
      register(view.guide(roles[guide.key] ?? .safeArea), for: guide)
    }
    if element.key == "view" {
      for guide in scene?.element.list("layoutGuides") ?? [] { addEdgeGuide(guide, to: view) }
    }
    for written in element.list("constraints") where written.flag("placeholder") != true {
      guard let constraint = makeConstraint(written.adaptedToScreen, in: view) else { continue }
      register(constraint, for: written)
      let items: [UIView] = [constraint.firstItem, constraint.secondItem].compactMap { $0 as? UIView }
      if written.isInstalled, items.allSatisfy({ $0.isDescendant(of: view) }) {
        view.addConstraint(constraint)
      } else {
        retained.append(constraint)
      }
    }
  }

  /// Bars stand beside the content, so the guides of iOS 7 are lines along the view's top and bottom.
  private func addEdgeGuide(_ element: InterfaceElement, to view: UIView) {
    register(view.edgeGuide(atTop: element["type"] == "top"), for: element)
  }

  private func makeConstraint(_ element: InterfaceElement, in view: UIView) -> NSLayoutConstraint? {
    func attribute(_ key: String) -> NSLayoutConstraint.Attribute? {
      element[key] == "baseline" ? .lastBaseline : element.choice(key)
    }
    let second: AnyObject? = self[element["secondItem"]]
    guard let first = element["firstItem"] == nil ? view : self[element["firstItem"]],
      let side = attribute("firstAttribute"),
      (second == nil) == (element["secondItem"] == nil), first is UIView || first is UILayoutGuide,
      second == nil || second is UIView || second is UILayoutGuide
    else { return nil }
    let ratio: [Double] = (element["multiplier"] ?? "1").split { ":/".contains($0) }.compactMap { Double($0) }
    let multiplier: Double = (ratio.first ?? 1) / (ratio.dropFirst().first ?? 1)
    // The standard space is wider between a view and the one that holds it.
    let standard: CGFloat = element.flag("symbolic") != true ? 0 : first === view || second === view ? 20 : 8
    let constraint = NSLayoutConstraint(
      item: first, attribute: side, relatedBy: element.choice("relation") ?? .equal, toItem: second,
      attribute: attribute("secondAttribute") ?? .notAnAttribute, multiplier: multiplier.isFinite ? multiplier : 1,
      constant: element.length("constant") ?? standard)
    constraint.priority = UILayoutPriority(Float(element.number("priority") ?? 1000))
    constraint.identifier = element["identifier"]
    return constraint
  }
}
