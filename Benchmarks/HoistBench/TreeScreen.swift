import HoistGTK
import HoistReorder
import Workload

/// A bound tree of structs.
final class TreeScreen: UITableViewController {
  private struct Node: Hashable, Identifiable {
    let id: Int
    var children: [Node]?
  }

  private var roots: [Node]
  private var binding: ListBinding<Node>?

  /// Folders that share `count` leaves.
  init(leaves count: Int) {
    let share: Int = count / Int(TREE_FOLDERS)
    roots = (0..<Int(TREE_FOLDERS)).map {
      Node(id: -1 - $0, children: ($0 * share..<($0 + 1) * share).map { Node(id: $0) })
    }
    super.init(style: .plain)
  }

  /// A hundred leaves in `depth` folders, each inside the one before.
  init(depth: Int) {
    roots = (1...depth).reduce((0..<100).map { Node(id: $0) }) { [Node(id: -$1, children: $0)] }
    super.init(style: .plain)
  }

  required init?(coder: NSCoder) { nil }

  override func viewDidLoad() {
    tableView.rowHeight = CGFloat(TREE_ROW_HEIGHT)
    binding = tableView.bind(to: .tree(self, \.roots, children: \.children)) { $0.textLabel?.text = "Row \($1.id)" }
  }

  func measureEverything() {
    let share: Int = roots[0].children?.count ?? 0
    func change(_ name: String?, _ work: () -> Void) {
      // Like the peers, it paints the end result in one frame.
      func paint() {
        UIView.performWithoutAnimation(work)
        await_paint()
      }
      if let name { measure(name, paint) } else { paint() }
    }
    for _ in 0..<TREE_SAMPLES {
      change("tree-open") { binding?.setExpanded(true, at: [0, 0]) }
      change("tree-move-branch") { binding?.move([[0, 0]], to: [0, share + 2]) }
      require(binding?.level(at: [0, 1]) == 0 && binding?.level(at: [0, share + 1]) == 1, "the open folder moved")
      change(nil) { binding?.move([[0, 1]], to: [0, 0]) }
      change(nil) { binding?.setExpanded(false, at: [0, 0]) }
    }
    measureDrag(as: "tree-drag-step", fromRow: share * Int(TREE_FOLDERS) / 2 + 100)
  }

  func measureDrag(as name: String, fromRow row: Int) {
    binding?.expandAll()
    tableView.scrollToRow(at: [0, row], at: .top, animated: false)
    awaitRest()
    lift()
    for _ in 0..<STEP_SAMPLES {
      measure(name, per: STEPS_PER_SAMPLE) {
        for move in 1...STEPS_PER_SAMPLE { send(.move, y: pointer_y(move, STEP_STRIDE)) }
      }
      require(tableView.outlineDropPosition != nil, "the drag had a place in the tree")
      await_paint()
    }
  }
}
