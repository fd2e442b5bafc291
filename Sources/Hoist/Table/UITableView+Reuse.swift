extension UITableView {
  func registeredCell(_ identifier: String, for indexPath: IndexPath) -> UITableViewCell {
    if let cell = dequeueReusableCell(withIdentifier: identifier) { return cell }
    engine.report(
      "No cell is registered for the identifier \"\(identifier)\", wanted for row \(indexPath). Storyboard cells do not "
        + "exist on Linux: call tableView.register(UITableViewCell.self, forCellReuseIdentifier: \"\(identifier)\") "
        + "with your cell's class in viewDidLoad().")
    return UITableViewCell(style: .default, reuseIdentifier: identifier)
  }
}

extension ReusePool.Key {
  static func headerFooter(_ identifier: String) -> ReusePool.Key {
    ReusePool.Key(kind: "header or footer", identifier: identifier)
  }
}
