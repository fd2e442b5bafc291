import HoistCore

extension UITableView: CommandDelegating {
  func menuMaker(for path: EntryPath?, at point: CGPoint) -> (
    configuration: UIContextMenuConfiguration?, make: () -> UIMenu?
  )? {
    guard let indexPath = path?.indexPath, let delegate else { return nil }
    let configuration: UIContextMenuConfiguration? = delegate.tableView(
      self, contextMenuConfigurationForRowAt: indexPath, point: point)
    let swipes: [UIMenuElement] = [
      delegate.tableView(self, leadingSwipeActionsConfigurationForRowAt: indexPath),
      delegate.tableView(self, trailingSwipeActionsConfigurationForRowAt: indexPath)
        ?? delegate.tableView(self, editActionsForRowAt: indexPath).map { actions in
          UISwipeActionsConfiguration(actions: actions.map { $0.swipeAction(forRowAt: indexPath) })
        },
    ].flatMap { $0?.menuElements(for: cellForRow(at: indexPath) ?? self) ?? [] }
    guard configuration != nil || !swipes.isEmpty else { return nil }
    func make() -> UIMenu? {
      let menu: UIMenu = configuration?.menu ?? UIMenu()
      // Apps often offer the same command both ways.
      let taken = Set<String>(menu.titles)
      let extra = UIMenu(options: .displayInline, children: swipes.filter { !taken.contains($0.title) })
      return menu.replacingChildren(menu.children + [extra])
    }
    return (configuration, make)
  }

  func menu(of configuration: UIContextMenuConfiguration, isOpen: Bool) {
    if isOpen {
      delegate?.tableView(self, willDisplayContextMenu: configuration, animator: BriefAnimator())
    } else {
      delegate?.tableView(self, willEndContextMenuInteraction: configuration, animator: BriefAnimator())
    }
  }

  var controllerHearsSelection: Bool? {
    (delegate as? UITableViewController).map(OverrideProbe.tableSelection.isOverridden)
  }

  func performPrimaryAction(at indexPath: IndexPath) -> Void? {
    guard delegate?.tableView(self, canPerformPrimaryActionForRowAt: indexPath) == true else { return nil }
    return OptionalQuery.ask { delegate?.tableView(self, performPrimaryActionForRowAt: indexPath) }
  }
}

extension UIMenu {
  fileprivate var titles: [String] { children.flatMap { ($0 as? UIMenu)?.titles ?? [$0.title] } }
}
