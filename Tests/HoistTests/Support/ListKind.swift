import UIKit

/// The two kinds of list, as arguments for the tests of rules that they share.
enum ListKind: CaseIterable {
  case table, collection

  @MainActor func makeList() -> ListView {
    if self == .table { return UITableView() }
    let layout = UICollectionViewFlowLayout()
    (layout.minimumLineSpacing, layout.minimumInteritemSpacing) = (0, 0)
    return UICollectionView(frame: .zero, collectionViewLayout: layout)
  }
}
