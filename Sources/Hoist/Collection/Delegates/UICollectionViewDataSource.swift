/// Supplies a collection's items.
///
/// The first two methods are required. Items can be reordered once `collectionView(_:moveItemAt:to:)` is implemented.
@preconcurrency @MainActor public protocol UICollectionViewDataSource: NSObjectProtocol {
  /// Inferred, and of no concern to an app: it tells Hoist whether the move method is implemented.
  associatedtype _ItemMoveResult = _UnimplementedMethod

  /// The number of items in a section.
  func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int) -> Int
  /// The cell of an item.
  func collectionView(_ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath) -> UICollectionViewCell
  /// The number of sections.
  func numberOfSections(in collectionView: UICollectionView) -> Int
  /// A header, a footer or another view that the layout has placed.
  func collectionView(
    _ collectionView: UICollectionView, viewForSupplementaryElementOfKind kind: String, at indexPath: IndexPath
  ) -> UICollectionReusableView
  /// Whether an item can be reordered.
  func collectionView(_ collectionView: UICollectionView, canMoveItemAt indexPath: IndexPath) -> Bool
  /// The user has moved an item. Remove its element from the model, then insert it at the destination.
  @discardableResult
  func collectionView(
    _ collectionView: UICollectionView, moveItemAt sourceIndexPath: IndexPath, to destinationIndexPath: IndexPath
  ) -> _ItemMoveResult
  /// The titles of the index at the edge.
  func indexTitles(for collectionView: UICollectionView) -> [String]?
  /// The item that a title of the index leads to.
  func collectionView(_ collectionView: UICollectionView, indexPathForIndexTitle title: String, at index: Int)
    -> IndexPath
}

extension UICollectionViewDataSource {
  /// By default, none.
  public func indexTitles(for collectionView: UICollectionView) -> [String]? { nil }
  /// By default, the first of the section with the same number.
  public func collectionView(_ collectionView: UICollectionView, indexPathForIndexTitle title: String, at index: Int)
    -> IndexPath
  { IndexPath(item: 0, section: index) }
  /// By default, 1.
  public func numberOfSections(in collectionView: UICollectionView) -> Int { 1 }
  /// By default, an empty view.
  public func collectionView(
    _ collectionView: UICollectionView, viewForSupplementaryElementOfKind kind: String, at indexPath: IndexPath
  ) -> UICollectionReusableView {
    UICollectionReusableView()
  }
  /// By default, true.
  public func collectionView(_ collectionView: UICollectionView, canMoveItemAt indexPath: IndexPath) -> Bool { true }
}

extension UICollectionViewDataSource where _ItemMoveResult == _UnimplementedMethod {
  /// By default, items cannot be moved.
  @discardableResult
  public func collectionView(
    _ collectionView: UICollectionView, moveItemAt sourceIndexPath: IndexPath, to destinationIndexPath: IndexPath
  ) -> _UnimplementedMethod {
    _UnimplementedMethod()
  }
}
