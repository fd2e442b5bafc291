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

  /// Shows a compact screen, with the focus on an entry unless `path` is nil.
  func staged(at path: IndexPath? = [0, 0]) throws -> Stage {
    stage = Stage(controller, size: CGSize(width: 300, height: 400))
    if let path { try stage.focus(at: path, in: list) }
    return stage
  }
}

extension Stage {
  /// Shows views one above the other, each 300 by 200.
  convenience init(column views: [UIView]) {
    self.init(showing: views, size: CGSize(width: 300, height: 200 * views.count)) {
      CGRect(x: 0, y: 200 * $0, width: 300, height: 200)
    }
  }

  func pressEach(_ keys: Key..., holding modifiers: UIKeyModifierFlags = []) {
    for key in keys { press(key, modifiers: modifiers) }
  }
}
