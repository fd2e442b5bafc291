import HoistReorder
import HoistTesting

/// A list that is bound to an array whose observer reloads it, as the models of many apps do.
package final class BoundScreen: UIViewController {
  private var model: [[String]] = [["A", "B", "C", "D"], ["E", "F"]] { didSet { list.reloadData() } }
  private var serial: Int = 0
  private let list: ListView

  private init(_ kind: Recipe.Kind) {
    list =
      kind == .table
      ? UITableView() : UICollectionView(frame: .zero, collectionViewLayout: UICollectionViewFlowLayout())
    super.init(nibName: nil, bundle: nil)
    let binding: ListBinding<String>? =
      list.asTable?.bind(to: .sections(self, \.model)) { cell, name in cell.textLabel?.text = name }
      ?? list.asCollection?.bind(to: .sections(self, \.model)) { cell, name in
        var content = UIListContentConfiguration.cell()
        content.text = name
        cell.contentConfiguration = content
      }
    binding?.importing(String.self) { [$0] }
    list.allowsMultipleSelection = true
    view = list
  }

  required init?(coder: NSCoder) { nil }

  package static func explore(_ kind: Recipe.Kind, seed: UInt64, sequences: Int, steps: Int) async throws -> CheckReport
  {
    let changes: [ScreenChange<BoundScreen>] = [
      ScreenChange("insert(inSection: #)", choices: \.model.count) { $0.insert(inSection: $1) },
      ScreenChange("deleteFirst(inSection: #)", choices: \.model.count) { $0.deleteFirst(inSection: $1) },
      ScreenChange("reverse(section: #)", choices: \.model.count) { $0.reverse(section: $1) },
    ]
    return try await Stage.explore(seed: seed, sequences: sequences, steps: steps, changes: changes, entries: \.model) {
      BoundScreen(kind)
    }
  }

  private func insert(inSection section: Int) {
    serial += 1
    model[section].insert("N\(serial)", at: 0)
  }

  private func deleteFirst(inSection section: Int) { model[section] = Array(model[section].dropFirst()) }
  private func reverse(section: Int) { model[section].reverse() }
}
