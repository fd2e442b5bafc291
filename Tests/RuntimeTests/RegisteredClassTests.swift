import HoistTesting
import Testing

@MainActor @Suite struct RegisteredClassTests {
  private class Cell: UITableViewCell {
    override init(style: UITableViewCell.CellStyle, reuseIdentifier: String?) {
      super.init(style: .subtitle, reuseIdentifier: reuseIdentifier)
    }
    required init?(coder: NSCoder) { nil }
  }

  private final class InheritingCell: Cell { let marks = [1, 2] }

  private final class Header: UITableViewHeaderFooterView {
    override init(reuseIdentifier: String?) {
      super.init(reuseIdentifier: reuseIdentifier)
      tag = 7
    }
    required init?(coder: NSCoder) { nil }
  }

  @Test func aRegisteredClassIsMadeByItsOwnInitializer() {
    let table = UITableView()
    let identifier = String(repeating: "long enough to be on the heap ", count: 2)
    table.register(InheritingCell.self, forCellReuseIdentifier: identifier)
    table.register(Header.self, forHeaderFooterViewReuseIdentifier: identifier)
    let cell = table.dequeueReusableCell(withIdentifier: identifier) as? InheritingCell
    #expect(cell?.marks.count == 2)
    #expect(cell?.detailTextLabel != nil)
    #expect(cell?.reuseIdentifier == identifier)
    #expect(table.dequeueReusableHeaderFooterView(withIdentifier: identifier)?.tag == 7)
  }

  private final class Tile: UICollectionViewCell {
    override init(frame: CGRect) {
      super.init(frame: frame)
      tag = 8
    }
    required init?(coder: NSCoder) { nil }
  }

  private final class Delegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow? = UIWindow()

    override init() {
      super.init()
      window?.rootViewController = UITableViewController()
    }
  }

  @Test func soIsACollectionsCell() {
    let grid = UICollectionView(frame: .zero, collectionViewLayout: UICollectionViewFlowLayout())
    grid.register(Tile.self, forCellWithReuseIdentifier: "tile")
    #expect(grid.dequeueReusableCell(withReuseIdentifier: "tile", for: [0, 0]).tag == 8)
  }

  @Test func soIsAnAppDelegate() throws {
    #expect(try Stage.launch(Delegate.self).window.rootViewController is UITableViewController)
  }
}
