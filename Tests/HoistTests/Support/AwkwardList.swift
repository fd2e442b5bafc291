import UIKit

/// Lists that are hard to aim at.
enum AwkwardList: CaseIterable {
  case bare, headers, mixedHeights, grouped, insetGrouped, automatic, column, columnHeaders, grid, mixedGrid, sideways

  @MainActor func makeScreen() -> ListScreen {
    let list: ListView =
      switch self {
      case .bare, .headers, .mixedHeights, .automatic: UITableView()
      case .grouped: UITableView(frame: .zero, style: .grouped)
      case .insetGrouped: UITableView(frame: .zero, style: .insetGrouped)
      case .column, .columnHeaders: ListKind.collection.makeList()
      default: UICollectionView(frame: .zero, collectionViewLayout: UICollectionViewFlowLayout())
      }
    // A collection's empty section can be pointed at only by its header.
    let isBare = [.column, .mixedGrid, .sideways].contains(self)
    let screen = ListScreen(showing: list, ListScreen.sections(isBare ? "ABC|DE" : "ABC||DE"))
    if [.headers, .grouped, .insetGrouped, .columnHeaders, .grid].contains(self) { screen.headerHeight = 28 }
    if self == .grouped { screen.footerHeight = 18 }
    if self == .mixedHeights { screen.height = { ["A": 20, "B": 150, "D": 90][$0] ?? 44 } }
    if self == .automatic {
      screen.proposal = { session, _ in (session.allowsMoveOperation ? .move : .copy, .automatic) }
    }
    if self == .grid || self == .sideways { (screen.width, screen.height) = ({ _ in 200 }, { _ in 300 }) }
    if self == .mixedGrid { screen.width = { ["A": 60, "B": 330, "D": 250][$0] ?? 140 } }
    if self == .sideways {
      (screen.collection.collectionViewLayout as? UICollectionViewFlowLayout)?.scrollDirection = .horizontal
    }
    return screen
  }
}
