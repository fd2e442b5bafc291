import HoistReorder
import HoistTesting
import Testing

@MainActor @Suite struct CurrentEntryTests {
  private final class Opener: NSObject, UITableViewDelegate {
    let shelf: Shelf
    var opened: [IndexPath] = []

    init(_ shelf: Shelf) { self.shelf = shelf }

    func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) { opened.append(indexPath) }

    func tableView(_ tableView: UITableView, contextMenuConfigurationForRowAt indexPath: IndexPath, point: CGPoint)
      -> UIContextMenuConfiguration?
    {
      UIContextMenuConfiguration { [shelf] _ in shelf.binding.editMenu }
    }
  }

  @Test(
    "N1: a click, Down, Down and Delete removes the third entry, and another Delete the next", arguments: [false, true])
  func deleting(allowsMultiple: Bool) throws {
    let shelf = Shelf("ABCD", .table)
    shelf.list.allowsMultipleSelection = allowsMultiple
    let stage = Stage(shelf)
    try stage.click(at: [0, 0], in: shelf.list)
    for key in [Key.down, .down, .delete] { stage.press(key) }
    stage.expect(shelf, "ABD")
    stage.press(.delete)
    stage.expect(shelf, "AB")
    shelf.list.desktopHabits = .all
    try stage.click(on: .blank(in: shelf.list))
    for key in [Key.delete, .delete] { stage.press(key) }
    stage.expect(shelf, "AB")
  }

  @Test("N2: where selecting opens, keys and menus still act on their own entry, and open nothing") func opening()
    throws
  {
    let shelf = Shelf("ABCD", .table)
    let opener = Opener(shelf)
    (shelf.list as? UITableView)?.delegate = opener
    shelf.list.allowsMultipleSelection = false
    let stage = Stage(shelf)
    try stage.click(at: [0, 0], in: shelf.list)
    try stage.openMenu(at: [0, 3], in: shelf.list)
    try stage.choose("Delete")
    stage.expect(shelf, "ABC")
    for key in [Key.up, .delete] { stage.press(key) }
    stage.expect(shelf, "AC")
    #expect(opener.opened == [[0, 0]])
  }
}
