import HoistTesting
import Testing
import UIKit

@MainActor @Suite struct ReplayTests {
  final class Screen: UITableViewController, UITableViewDragDelegate {
    static let hostile = "</script><b a='\u{1}&\">"
    let image = UIGraphicsImageRenderer(size: CGSize(width: 9, height: 9)).pngData { _ in }
    lazy var picture = UIImage(data: image)
    let rows = ["A", hostile, "C"]

    override func viewDidLoad() { tableView.dragDelegate = self }
    override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { rows.count }
    override func tableView(_ tableView: UITableView, moveRowAt source: IndexPath, to destination: IndexPath) {}

    override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
      let cell = UITableViewCell(style: .default, reuseIdentifier: nil)
      cell.textLabel?.text = rows[indexPath.row]
      cell.imageView?.image = picture
      return cell
    }

    func tableView(_ tableView: UITableView, itemsForBeginning session: any UIDragSession, at indexPath: IndexPath)
      -> [UIDragItem]
    {
      [UIDragItem(itemProvider: NSItemProvider())]
    }
  }

  let screen = Screen()

  func reorder(on stage: Stage) async throws {
    let drag = try stage.lift(at: [0, 0], in: screen.tableView)
    try drag.move(to: .after([0, 2], in: screen.tableView))
    await drag.drop()
  }

  @Test("A screenshot shows the gap only during a drag, and keeps text as text") func screenshot() throws {
    let stage = Stage(screen)
    #expect(!stage.screenshot().contains("stroke-dasharray"))
    try stage.lift(at: [0, 0], in: screen.tableView).move(to: .after([0, 1], in: screen.tableView))
    let picture = stage.screenshot()
    #expect(picture.contains("stroke-dasharray") && picture.contains(">A</text>"))
    #expect(picture.contains(">&#60;/script&#62;&#60;b a=&#39;\u{FFFD}&#38;&#34;&#62;<"))
  }

  @Test("Drawn images tell entries apart") func drawnNames() {
    let stage = Stage(screen)
    stage.nameEntries(in: screen.tableView, by: .image(0))
    for (cell, level) in zip(screen.tableView.visibleCells, [0.5, 0.504, 0.5]) {
      cell.imageView?.image = UIGraphicsImageRenderer(size: CGSize(width: 9, height: 9)).image {
        UIColor(red: level, green: 0, blue: 0, alpha: 1).setFill()
        $0.fill($0.format.bounds)
      }
    }
    let names = stage.texts(in: screen.tableView)[0]
    #expect(names[0] != names[1] && names[0] == names[2])
  }

  @Test("A recording has each step, each call once, and each image once") func recording() async {
    let stage = Stage(screen)
    var counts: [Int] = []
    let replay = await stage.recordReplay(
      progress: { counts.append($0.frames.count) }, { try? await reorder(on: stage) })
    let captions = replay.frames.map(\.caption)
    #expect(captions.prefix(2) == ["At the start", "Lifted"] && captions.last == "At the end")
    #expect(captions.contains("Dropped as a move") && counts == Array(1...captions.count))
    #expect(replay.frames.flatMap(\.calls) == stage.transcript)
    #expect(replay.frames.flatMap(\.images.keys) == ["0"])
  }

  @Test("A failure of verify names a page that replays it") func savedReplay() async throws {
    let stage = Stage(screen)
    try await reorder(on: stage)
    let error = try #require(throws: StageError.self) { try stage.verify(screen.tableView) }
    let line = try #require(error.description.split(separator: "\n").first { $0.hasPrefix("Replay: ") })
    let file = URL(fileURLWithPath: String(line.dropFirst("Replay: ".count)))
    defer { try? FileManager.default.removeItem(at: file) }
    let page = try String(contentsOf: file, encoding: .utf8)
    #expect(page.contains("moveRowAt") && page.contains("The screen shows"))
    #expect(page.components(separatedBy: "</script>").count == 3 && !page.contains("<b a"))
  }
}
