import HoistReorder
import HoistTesting
import Testing

/// A node of a tree of structs. A name in capitals is a folder's.
struct Node: Hashable, Identifiable, CustomStringConvertible {
  var id: String
  var children: [Node]?

  /// Reads a forest such as `F(x, G(y)), H, z`.
  static func parse(_ text: String) -> [Node] {
    var (stack, name) = ([[Node]()], "")
    for character in text + "," where character != " " {
      if character.isLetter || character.isNumber {
        name.append(character)
        continue
      }
      if !name.isEmpty { stack[stack.count - 1].append(Node(id: name, children: name.first!.isUppercase ? [] : nil)) }
      name = ""
      if character == "(" { stack.append([]) }
      if character == ")" {
        let children = stack.removeLast()
        stack[stack.count - 1][stack[stack.count - 1].count - 1].children = children
      }
    }
    return stack[0]
  }

  var description: String { id + (children.flatMap { $0.isEmpty ? nil : "(\($0.spelled))" } ?? "") }
}

extension [Node] {
  var spelled: String { map(\.description).joined(separator: ", ") }
}

/// A bound tree, open throughout.
@MainActor final class Grove {
  var roots: [Node]
  let list: ListView
  private(set) var binding: ListBinding<Node>!

  init(_ text: String, _ kind: Kind = .table) {
    roots = Node.parse(text)
    let layout = UICollectionViewCompositionalLayout.list(using: .init(appearance: .sidebar))
    list = kind == .table ? UITableView() : UICollectionView(frame: .zero, collectionViewLayout: layout)
    let model = ListModel<Node>.tree(self, \.roots, children: \.children)
    binding =
      (list as? UITableView)?.bind(to: model) { cell, node in cell.textLabel?.text = node.id }
      ?? (list as? UICollectionView)?.bind(to: model) { cell, node in
        var content = UIListContentConfiguration.cell()
        content.text = node.id
        cell.contentConfiguration = content
      }
    list.allowsMultipleSelection = true
    binding.expandAll()
  }

  func cell(_ row: Int) -> UIView? {
    (list as? UITableView)?.cellForRow(at: [0, row]) ?? (list as? UICollectionView)?.cellForItem(at: [0, row])
  }
}

extension Stage {
  convenience init(_ groves: Grove...) { self.init(showing: groves.map(\.list)) }

  /// Checks the model, the picture of it, and that no update was invalid.
  func expect(_ grove: Grove, _ tree: String, shown: String? = nil, sourceLocation: SourceLocation = #_sourceLocation) {
    let found = [grove.roots.spelled, picture(of: grove.list)] + misuses.map(\.description)
    #expect(found == [tree, shown ?? tree], sourceLocation: sourceLocation)
  }
}
