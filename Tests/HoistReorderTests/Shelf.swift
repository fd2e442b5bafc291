import HoistReorder
import HoistTesting
import Testing

/// The two kinds of list, which must behave alike.
enum Kind: CaseIterable { case table, collection }

/// A bound list of letters. A string such as "AB|C" stands for its sections.
@MainActor final class Shelf {
  var sections: [[String]] { didSet { observer?(self) } }
  var observer: ((Shelf) -> Void)?
  var changes: [ListChange<String>.Kind] = []
  let list: ListView
  private(set) var binding: ListBinding<String>!

  init(_ letters: String, _ kind: Kind) {
    sections = letters.split(separator: "|", omittingEmptySubsequences: false).map { $0.map(String.init) }
    list =
      kind == .table
      ? UITableView() : UICollectionView(frame: .zero, collectionViewLayout: UICollectionViewFlowLayout())
    binding =
      (list as? UITableView)?.bind(to: .sections(self, \.sections)) { cell, letter in cell.textLabel?.text = letter }
      ?? (list as? UICollectionView)?.bind(to: .sections(self, \.sections)) { cell, letter in
        var content = UIListContentConfiguration.cell()
        content.text = letter
        cell.contentConfiguration = content
      }
    list.allowsMultipleSelection = true
    binding.onChange { [weak self] in self?.changes.append($0.kind) }
  }

  var letters: String { Self.spell(sections) }

  static func spell(_ sections: [[String]]) -> String { sections.map { $0.joined() }.joined(separator: "|") }
}

extension Stage {
  /// Shows lists side by side.
  convenience init(_ shelves: Shelf...) { self.init(showing: shelves.map(\.list)) }

  convenience init(showing lists: [ListView]) {
    let screen = UIViewController()
    for (index, list) in lists.enumerated() {
      list.frame = CGRect(x: index * 300, y: 0, width: 300, height: 800)
      screen.view.addSubview(list)
    }
    self.init(screen, size: CGSize(width: lists.count * 300, height: 800))
  }

  func select(_ paths: IndexPath..., in list: ListView) throws {
    for path in paths { try click(at: path, in: list, modifiers: path == paths[0] ? [] : .control) }
  }

  @discardableResult func drag(_ path: IndexPath, in list: ListView, to spot: Spot) async throws -> UIDropOperation {
    let drag = try lift(at: path, in: list)
    try drag.move(to: spot)
    return await drag.drop().operation
  }

  func control(_ letter: Character) { press(.character(letter), modifiers: .control) }

  func redo() { press(.character("z"), modifiers: [.control, .shift]) }

  /// Checks the model, what the list shows of it, and that no update was invalid.
  func expect(
    _ shelf: Shelf, _ letters: String, shown: String? = nil, sourceLocation: SourceLocation = #_sourceLocation
  ) {
    let found = [shelf.letters, Shelf.spell(texts(in: shelf.list))] + misuses.map(\.description)
    #expect(found == [letters, shown ?? letters], sourceLocation: sourceLocation)
  }
}
