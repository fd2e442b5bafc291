import HoistGTK
import Workload

/// The model of a benchmark's list: numbered rows, in sections of one size.
final class Rows {
  var ids: [Int32]
  let perSection: Int
  /// How often the drop delegate has been given a destination other than the one before.
  private(set) var destinationChanges: Int = 0
  private var destination: IndexPath?

  init(count: Int, perSection: Int?) {
    ids = Array(0..<Int32(count))
    self.perSection = perSection ?? .max
  }

  var sectionCount: Int { max(ids.count / perSection, 1) }
  var countInSection: Int { min(ids.count, perSection) }

  subscript(path: IndexPath) -> Int32 { ids[position(of: path)] }

  func path(at position: Int) -> IndexPath { IndexPath(row: position % perSection, section: position / perSection) }
  func position(of path: IndexPath) -> Int { path.section * countInSection + path.row }

  func move(from source: Int, to destination: Int) {
    let step: Int = source < destination ? 1 : -1
    for position in stride(from: source, to: destination, by: step) { ids.swapAt(position, position + step) }
  }

  func dragItems(at path: IndexPath) -> [UIDragItem] {
    [UIDragItem(itemProvider: NSItemProvider(object: "Row \(self[path])" as NSString))]
  }

  func note(destination new: IndexPath?) {
    if new != destination { destinationChanges += 1 }
    destination = new
  }
}

/// What the scenarios need of a table's or a grid's controller.
@MainActor protocol ListScreen: UIViewController {
  var rows: Rows { get }
  var list: ListView { get }
  func scroll(toTop path: IndexPath)
  func showMove(from source: IndexPath, to destination: IndexPath)
}

extension ListScreen {
  var middle: Int { rows.ids.count / 2 }

  func showMiddle() {
    scroll(toTop: rows.path(at: middle))
    run_main_loop(50)
  }
}

extension UIViewController {
  func send(_ phase: PointerEvent.Phase, y: Int32) {
    view.window?.send(PointerEvent(phase, at: CGPoint(x: Int(WINDOW_WIDTH) / 2, y: Int(y))))
  }

  /// Presses a row near the top of the window, and moves until it is being dragged.
  func lift() {
    send(.down, y: 120)
    send(.move, y: 100)
    require(view.scene?.drags.current?.targetView != nil, "a drag began")
  }

  func awaitRest() {
    repeat { run_main_loop(20) } while view.scene?.timeline.isAnimating == true
  }
}
