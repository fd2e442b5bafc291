import HoistReorder
import HoistTesting

/// A bound tree, which is held to a plain reading of its model.
package final class TreeScreen: UIViewController {
  private struct Node: Hashable, Identifiable {
    var id: String
    var children: [Node]?
  }

  private var roots: [Node] = [
    Node(id: "A", children: [Node(id: "b"), Node(id: "C", children: [Node(id: "d"), Node(id: "e")])]), Node(id: "f"),
    Node(id: "G", children: [Node(id: "H", children: [])]), Node(id: "I", children: [Node(id: "j")]),
  ]
  private var serial: Int = 0
  private let list: ListView
  private var binding: ListBinding<Node>?

  private init(_ kind: Recipe.Kind, indicator: ListView.DropIndicator) {
    let layout: UICollectionViewLayout = UICollectionViewCompositionalLayout.list(using: .init(appearance: .sidebar))
    list = kind == .table ? UITableView() : UICollectionView(frame: .zero, collectionViewLayout: layout)
    super.init(nibName: nil, bundle: nil)
    let model: ListModel<Node> = .tree(self, \.roots, children: \.children)
    binding =
      list.asTable?.bind(to: model) { cell, node in cell.textLabel?.text = node.id }
      ?? list.asCollection?.bind(to: model) { cell, node in
        var content = UIListContentConfiguration.cell()
        content.text = node.id
        cell.contentConfiguration = content
      }
    binding?.importing(String.self) { [Node(id: $0)] }.expandedIDs = ["A", "C", "G"]
    (list.allowsMultipleSelection, list.dropIndicator) = (true, indicator)
    view = list
  }

  required init?(coder: NSCoder) { nil }

  package static func explore(
    _ kind: Recipe.Kind, indicator: ListView.DropIndicator, seed: UInt64, sequences: Int, steps: Int
  )
    async throws -> CheckReport
  {
    let changes: [ScreenChange<TreeScreen>] = [
      ScreenChange("toggle(row: #)", choices: \.rowCount) { $0.toggle(row: $1) },
      ScreenChange("insert(intoRow: #)", choices: \.rowCount) { $0.insert(intoRow: $1) },
      ScreenChange("remove(row: #)", choices: \.rowCount) { $0.remove(row: $1) },
      ScreenChange("reverse()") { $0.reverse() },
    ]
    return try await Stage.explore(seed: seed, sequences: sequences, steps: steps, changes: changes, entries: \.names) {
      TreeScreen(kind, indicator: indicator)
    } invariant: {
      try $0.check()
    }
  }

  private var rowCount: Int { binding?.count(inSection: 0) ?? 0 }
  private var names: [[String]] { [Self.rows(of: roots) { _ in true }.map(\.id)] }

  private static func rows(of nodes: [Node], level: Int = 0, isOpen: (String) -> Bool) -> [(id: String, level: Int)] {
    nodes.flatMap {
      [($0.id, level)] + (isOpen($0.id) ? rows(of: $0.children ?? [], level: level + 1, isOpen: isOpen) : [])
    }
  }

  private func check() throws {
    guard let binding, list.scene?.drags.current == nil, !list.hasActiveDrag else { return }
    let plain: [String] = Self.rows(of: roots, isOpen: binding.expandedIDs.contains).map { "\($0.id) \($0.level)" }
    let shown: [String] = (0..<rowCount).map { "\(list.text(of: .entry(.init(0, $0)))) \(binding.level(at: [0, $0]))" }
    if shown != plain { throw Exploration.Complaint("The list shows \(shown), but the tree is \(plain).") }
  }

  private func toggle(row: Int) { binding?.setExpanded(binding?.isExpanded(at: [0, row]) == false, at: [0, row]) }
  private func remove(row: Int) { binding?.remove(at: [[0, row]]) }

  private func insert(intoRow row: Int) {
    serial += 1
    binding?.insert([Node(id: "N\(serial)", children: serial.isMultiple(of: 2) ? nil : [])], into: [0, row])
  }

  private func reverse() {
    roots.reverse()
    binding?.reload()
  }
}
