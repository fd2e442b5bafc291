import HoistTesting

extension ListScreen {
  /// Entries 40 points high, ten to a page, of which several may be selected. A grid has three in a line.
  ///
  /// Its drops do not tell the coordinator where items went, so the focus has to find them unaided.
  convenience init(compact kind: ListKind, _ model: String, isGrid: Bool = false) {
    self.init(kind, model)
    (width, height, dropStyle) = ({ _ in isGrid ? 90 : 280 }, { _ in 40 }, .oneByOne)
    list.allowsMultipleSelection = true
  }

  convenience init(grid model: String) { self.init(compact: .collection, model, isGrid: true) }

  /// Gives the list the size of its entries in place of a delegate, which it lays out by other arithmetic.
  func useUniformSize() {
    table?.delegate = nil
    collection?.delegate = nil
    table?.rowHeight = height("")
    (collection?.collectionViewLayout as? UICollectionViewFlowLayout)?.itemSize = CGSize(
      width: width?("") ?? 0, height: height(""))
  }

  /// Shows a compact screen, with the focus on an entry unless `path` is nil.
  func staged(at path: IndexPath? = [0, 0]) throws -> Stage {
    stage = Stage(controller, size: CGSize(width: 300, height: 400))
    if let path { try stage.focus(at: path, in: list) }
    return stage
  }
}
