import HoistTesting
import Testing
import UIKit

private class Rows: UITableViewController {
  var count = 10_000
  var text: (Int) -> String = { "\($0)" }
  var made = 0

  override func tableView(_ table: UITableView, numberOfRowsInSection section: Int) -> Int { count }
  override func tableView(_ table: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell {
    let reused = table.dequeueReusableCell(withIdentifier: "row")
    if reused == nil { made += 1 }
    let cell = reused ?? UITableViewCell(style: .default, reuseIdentifier: "row")
    var content = cell.defaultContentConfiguration()
    content.text = text(path.row)
    cell.contentConfiguration = content
    return cell
  }
}

private final class MeasuredRows: Rows {
  var asked: Set<Int> = []

  override func tableView(_ table: UITableView, heightForRowAt path: IndexPath) -> CGFloat {
    asked.insert(path.row)
    return path.row.isMultiple(of: 2) ? 30 : 90
  }
}

private final class Sections: UITableViewController {
  var log: [String] = []

  override func numberOfSections(in tableView: UITableView) -> Int { 1000 }
  override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { 1 }
  override func tableView(_ tableView: UITableView, titleForHeaderInSection section: Int) -> String? { "Section" }
  override func tableView(_ tableView: UITableView, didHighlightRowAt indexPath: IndexPath) { log.append("down") }
  override func tableView(_ tableView: UITableView, didUnhighlightRowAt indexPath: IndexPath) { log.append("up") }
  override func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) { log.append("selected") }

  override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
    let cell = UITableViewCell()
    cell.editingAccessoryView = UIView(frame: CGRect(x: 0, y: 0, width: 20, height: 20))
    return cell
  }
}

@MainActor @Suite struct TableTests {
  @Test("Only the rows on screen have cells, and scrolling reuses them")
  func reuse() throws {
    let screen = Rows()
    screen.tableView.rowHeight = 50
    let stage = Stage(screen)
    #expect(screen.made == 16 && screen.tableView.contentSize.height == 500_000)
    for _ in 0..<20 { try stage.scroll(screen.tableView, by: CGPoint(x: 0, y: 333)) }
    #expect(screen.made <= 18 && screen.tableView.indexPathsForVisibleRows?.first == [0, 133])
  }

  @Test("With an estimate few heights are asked for, and without one all are", arguments: [0, 44] as [CGFloat])
  func perRowHeights(estimate: CGFloat) {
    let screen = MeasuredRows()
    screen.count = 1000
    screen.tableView.estimatedRowHeight = estimate
    let stage = Stage(screen)
    defer { withExtendedLifetime(stage) {} }
    #expect(screen.tableView.rectForRow(at: [0, 3]) == CGRect(x: 0, y: 150, width: 480, height: 90))
    #expect(estimate == 0 ? screen.tableView.contentSize.height == 60_000 : screen.asked.count < 60)
  }

  @Test("Rows size themselves, and do so again when the table narrows")
  func selfSizing() {
    let screen = Rows()
    screen.text = { String(repeating: "word ", count: $0 == 1 ? 40 : 1) }
    let stage = Stage(screen)
    let (short, tall) = (screen.tableView.rectForRow(at: [0, 0]), screen.tableView.rectForRow(at: [0, 1]))
    #expect(short.height == 44 && tall.height > 60 && screen.tableView.rectForRow(at: [0, 2]).minY == tall.maxY)
    stage.window.frame.size.width = 200
    stage.window.layoutIfNeeded()
    #expect(screen.tableView.rectForRow(at: [0, 1]).height > tall.height)
  }

  @Test("scrollToRow arrives exactly, among estimates too", arguments: [true, false], [true, false])
  func scrolling(animated: Bool, isSelfSizing: Bool) async throws {
    let screen = isSelfSizing ? Rows() : MeasuredRows()
    screen.text = { String(repeating: "word ", count: 1 + $0 % 3 * 20) }
    screen.tableView.estimatedRowHeight = 44
    let stage = Stage(screen)
    let cases: [(Int, UITableView.ScrollPosition, KeyPath<CGRect, CGFloat>)] = [
      (5000, .top, \.minY), (9999, .bottom, \.maxY), (700, .middle, \.midY), (900, .none, \.maxY),
    ]
    for (row, position, edge) in cases {
      screen.tableView.scrollToRow(at: [0, row], at: position, animated: animated)
      try await stage.settle()
      let error = screen.tableView.rectForRow(at: [0, row])[keyPath: edge] - screen.tableView.bounds[keyPath: edge]
      #expect(abs(error) < 1, "row \(row)")
    }
    screen.tableView.scrollToRow(at: [0, 10_000], at: .top, animated: animated)
    #expect(stage.misuses.count == 1)
  }

  @Test("The row NSNotFound scrolls to an empty section")
  func scrollingToEmptySection() {
    let rows = (0..<30).map(String.init)
    let screen = ListScreen(showing: UITableView(), [rows, [], rows])
    screen.headerHeight = 30
    _ = screen.stage
    screen.table.scrollToRow(at: [1, NSNotFound], at: .top, animated: false)
    #expect(screen.stage.misuses.isEmpty && screen.table.contentOffset.y == 1350)
  }

  @Test("Scrolling up among estimates moves the rows by just the distance scrolled")
  func steadyScrolling() throws {
    let screen = MeasuredRows()
    screen.tableView.estimatedRowHeight = 44
    let stage = Stage(screen)
    let table: UITableView = screen.tableView
    table.scrollToRow(at: [0, 5000], at: .top, animated: false)
    for _ in 0..<4 { try stage.scroll(table, by: CGPoint(x: 0, y: -100)) }
    #expect(table.rectForRow(at: [0, 5000]).minY - table.contentOffset.y == 400)
  }

  @Test("Only a plain table's header stays in view", arguments: [UITableView.Style.plain, .grouped, .insetGrouped])
  func headers(style: UITableView.Style) throws {
    let screen = ListScreen(showing: UITableView(frame: .zero, style: style), [(0..<50).map(String.init)])
    screen.headerHeight = 30
    try screen.stage.scroll(screen.list, by: CGPoint(x: 0, y: 200))
    #expect(screen.table.headerView(forSection: 0)?.frame.minY == (style == .plain ? 200 : nil))
    #expect((screen.list.frame([0, 5]).minX > 0) == (style == .insetGrouped))
  }

  @Test("Editable rows show a delete control, which tells the data source")
  func deleting() throws {
    let screen = ListScreen(.table)
    screen.canEdit = { $0 != "A" }
    screen.table.isEditing = true
    _ = screen.stage
    for y in [22, 66] { try screen.stage.tap(#require(screen.table.hitTest(CGPoint(x: 26, y: y), with: nil))) }
    #expect(screen.log == ["delete [0, 1]"])
    #expect(screen.table.visibleCells.map(\.isEditing) == [false, true, true, true])
  }

  @Test("An identifier that was never registered is reported, with the remedy")
  func unregistered() {
    let screen = ListScreen(.table, "A")
    screen.table.register(nil as AnyClass?, forCellReuseIdentifier: "cell")
    #expect(screen.stage.misuses.first?.description.contains("register(") == true)
  }

  @Test func aTapHighlightsBeforeItSelects() throws {
    let screen = Sections()
    try Stage(screen).tap(at: [1, 0], in: screen.tableView)
    #expect(screen.log == ["down", "up", "selected"])
  }

  @Test func anEditingAccessoryShowsOnlyWhileEditing() throws {
    let screen = Sections()
    let stage = Stage(screen)
    #expect(screen.tableView.cellForRow(at: [0, 0])?.editingAccessoryView?.window == nil)
    screen.isEditing = true
    stage.window.layoutIfNeeded()
    #expect(screen.tableView.cellForRow(at: [0, 0])?.editingAccessoryView?.window === stage.window)
  }

  @Test func anEstimateStandsInForUnseenHeadersOnly() {
    let screen = Sections()
    screen.tableView.sectionHeaderHeight = 30
    screen.tableView.estimatedSectionHeaderHeight = 100
    let stage = Stage(screen)
    #expect(screen.tableView.rectForHeader(inSection: 1).height == 30)
    #expect(screen.tableView.contentSize.height > 100_000 && stage.misuses.isEmpty)
  }
}
