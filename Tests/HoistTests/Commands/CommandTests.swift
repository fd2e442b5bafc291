import HoistTesting
import Testing
import UIKit

@MainActor @Suite struct CommandTests {
  final class Rows: UITableViewController {
    var log: [String] = []

    override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { 3 }
    override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
      UITableViewCell()
    }
    override func tableView(_ tableView: UITableView, performPrimaryActionForRowAt indexPath: IndexPath) {
      log.append("open \(indexPath.row)")
    }
    override func copy(_ sender: Any?) { log.append("copy") }

    override func tableView(
      _ tableView: UITableView, contextMenuConfigurationForRowAt indexPath: IndexPath, point: CGPoint
    )
      -> UIContextMenuConfiguration?
    {
      guard indexPath.row < 2 else { return nil }
      let pin = UIAction(title: "Pin") { [unowned self] _ in log.append("pin \(indexPath.row)") }
      let others = [
        UIAction(title: "Off", attributes: .disabled) { _ in }, UIAction(title: "Gone", attributes: .hidden) { _ in },
      ]
      return UIContextMenuConfiguration { _ in UIMenu(children: [UIMenu(title: "More", children: [pin])] + others) }
    }

    override func tableView(_ tableView: UITableView, trailingSwipeActionsConfigurationForRowAt indexPath: IndexPath)
      -> UISwipeActionsConfiguration?
    {
      let delete = UIContextualAction(style: .destructive, title: nil) { [unowned self] _, _, _ in log.append("delete")
      }
      return indexPath.row == 0 ? UISwipeActionsConfiguration(actions: [delete]) : nil
    }

    func refresh() { log.append("refresh") }
  }

  let screen = Rows()

  @Test func aRightClickSelectsAndOpensTheMenuWithItsSwipeActions() throws {
    let stage = Stage(screen)
    screen.tableView.allowsMultipleSelection = true
    #expect(try stage.openMenu(at: [0, 0], in: screen.tableView) == ["More > Pin", "Delete"])
    #expect(throws: StageError.self) { try stage.choose("Off") }
    try stage.choose("Delete")
    #expect(throws: StageError.self) { try stage.openMenu(at: [0, 2], in: screen.tableView) }
    #expect(screen.log == ["delete"] && screen.tableView.indexPathsForSelectedRows == [[0, 0]])
  }

  @Test func theMenuKeyOpensTheFocusedEntrysMenu() throws {
    let stage = Stage(screen)
    try stage.focus(at: [0, 1], in: screen.tableView)
    stage.press(.menu)
    try stage.choose("More > Pin")
    #expect(screen.log == ["pin 1"])
  }

  @Test func aHoldWithoutMovementPutsTheEntryDownAndOpensItsMenu() throws {
    final class Source: NSObject, UITableViewDragDelegate {
      func tableView(_ tableView: UITableView, itemsForBeginning session: any UIDragSession, at indexPath: IndexPath)
        -> [UIDragItem]
      {
        [UIDragItem(itemProvider: NSItemProvider())]
      }
    }
    let (stage, source) = (Stage(screen), Source())
    screen.tableView.dragDelegate = source
    let moving = try stage.hold(at: [0, 0], in: screen.tableView)
    try moving.move(to: .on([0, 2], in: screen.tableView))
    stage.advance(by: .seconds(1))
    #expect(moving.isActive && stage.menuTitles.isEmpty)
    moving.release()
    let resting = try stage.hold(at: [0, 1], in: screen.tableView)
    stage.advance(by: .seconds(1))
    #expect(!resting.isActive && stage.menuTitles == ["More > Pin"])
    withExtendedLifetime(source) {}
  }

  @Test func aDoubleClickAndReturnRunThePrimaryAction() throws {
    let stage = Stage(screen)
    try stage.click(at: [0, 0], in: screen.tableView)
    try stage.doubleClick(at: [0, 1], in: screen.tableView)
    try stage.focus(at: [0, 2], in: screen.tableView)
    stage.press(.return)
    #expect(screen.log == ["open 1", "open 2"])
  }

  @Test func aCollectionsMenuIsForItsSelection() throws {
    final class Items: UICollectionViewController {
      override func collectionView(_ view: UICollectionView, numberOfItemsInSection section: Int) -> Int { 3 }
      override func collectionView(_ view: UICollectionView, cellForItemAt indexPath: IndexPath) -> UICollectionViewCell
      { UICollectionViewCell() }
      override func collectionView(
        _ view: UICollectionView, contextMenuConfigurationForItemsAt indexPaths: [IndexPath], point: CGPoint
      )
        -> UIContextMenuConfiguration?
      {
        UIContextMenuConfiguration { _ in UIMenu(children: [UIAction(title: "\(indexPaths.map(\.item))") { _ in }]) }
      }
    }
    let items = Items()
    let stage = Stage(items)
    items.collectionView.allowsMultipleSelection = true
    for item in [0, 2] { try stage.tap(at: [0, item], in: items.collectionView) }
    let titles = try [2, 1].flatMap { try stage.openMenu(at: [0, $0], in: items.collectionView) }
    #expect(try titles + stage.openMenu(of: items.collectionView) == ["[2, 0]", "[1]", "[]"])
  }

  @Test func keysTravelAlongTheResponderChain() throws {
    let navigation = UINavigationController(rootViewController: screen)
    let command = UIKeyCommand(title: "Refresh", action: Selector(Rows.refresh), input: "r", modifierFlags: .command)
    navigation.addKeyCommand(command)
    screen.navigationItem.rightBarButtonItem = UIBarButtonItem(title: "Menu", menu: UIMenu(children: [command]))
    let stage = Stage(navigation)
    for modifiers: UIKeyModifierFlags in [[], .control, [.control, .shift]] {
      stage.press(.character("r"), modifiers: modifiers)
    }
    stage.press(.character("c"), modifiers: .control)
    try stage.tap(#require(screen.navigationItem.rightBarButtonItem))
    try stage.choose("Refresh")
    #expect(screen.log == ["refresh", "copy", "refresh"])
  }

  @Test func undoGroupsAndRedoes() {
    let manager = UndoManager()
    manager.groupsByEvent = false
    func append(_ word: String) {
      screen.log.append(word)
      manager.registerUndo(withTarget: screen) { screen in
        screen.log.removeLast()
        manager.registerUndo(withTarget: screen) { _ in append(word) }
      }
    }
    append("a")
    manager.beginUndoGrouping()
    ["b", "c"].forEach(append)
    manager.setActionName("Typing")
    manager.endUndoGrouping()
    manager.undo()
    #expect(screen.log == ["a"] && manager.redoMenuItemTitle == "Redo Typing")
    manager.redo()
    #expect(screen.log == ["a", "b", "c"])
    manager.undo()
    append("d")
    #expect(!manager.canRedo)
  }

  @Test func eachStageHasItsOwnClipboard() {
    let (first, second) = (Stage(screen), Stage(UIViewController()))
    first.pasteboard.string = "Oslo"
    #expect(first.pasteboard.hasStrings && first.clipboardForOthers.count == 1 && !second.pasteboard.hasStrings)
  }
}
