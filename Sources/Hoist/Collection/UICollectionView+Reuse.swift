extension UICollectionView {
  /// A class of cell together with the closure that fills one.
  @preconcurrency @MainActor public struct CellRegistration<Cell: UICollectionViewCell, Item> {
    /// Fills a cell for an item.
    public typealias Handler = (_ cell: Cell, _ indexPath: IndexPath, _ itemIdentifier: Item) -> Void

    fileprivate let handler: Handler
    fileprivate let identifier: String = "\(Cell.self) \(UUID())"

    /// Creates a registration. Make it once, and not in a cell provider, or no cell can be reused.
    public init(handler: @escaping Handler) { self.handler = handler }
  }

  /// A class of supplementary view together with the closure that fills one.
  @preconcurrency @MainActor public struct SupplementaryRegistration<Supplementary: UICollectionReusableView> {
    /// Fills a supplementary view.
    public typealias Handler = (_ supplementaryView: Supplementary, _ elementKind: String, _ indexPath: IndexPath) ->
      Void

    fileprivate let kind: String
    fileprivate let handler: Handler
    fileprivate let identifier: String = "\(Supplementary.self) \(UUID())"

    /// Creates a registration for one kind of view.
    public init(elementKind: String, handler: @escaping Handler) {
      kind = elementKind
      self.handler = handler
    }
  }

  func registeredCell(_ identifier: String, for indexPath: IndexPath) -> UICollectionViewCell {
    if let cell = reuse(ReusePool.Key(identifier: identifier)) as? UICollectionViewCell { return cell }
    engine.report(
      "No cell is registered for the identifier \"\(identifier)\", wanted for item \(indexPath). Give a storyboard's cell "
        + "that identifier, or call collectionView.register(_:forCellWithReuseIdentifier:) with your cell's class in "
        + "viewDidLoad().")
    return UICollectionViewCell(frame: .zero)
  }

  func registeredView(_ identifier: String, ofKind kind: String, for indexPath: IndexPath) -> UICollectionReusableView {
    if let view = reuse(ReusePool.Key(kind: kind, identifier: identifier)) as? UICollectionReusableView {
      return view
    }
    engine.report(
      "No view of the kind \"\(kind)\" is registered for the identifier \"\(identifier)\", wanted at \(indexPath). Call "
        + "collectionView.register(_:forSupplementaryViewOfKind:withReuseIdentifier:) in viewDidLoad().")
    return UICollectionReusableView(frame: .zero)
  }

  /// A view of a kind that the layout has registered.
  func decorationView(ofKind kind: String) -> UIView? {
    let maker: (() -> UIView?)? = collectionViewLayout.decorationMakers[kind]
    let key = ReusePool.Key(kind: DecorationKind.encode(kind), identifier: "\(ObjectIdentifier(collectionViewLayout))")
    if let spare = engine.pool.dequeue(key) { return spare }
    guard let view = maker?() as? UICollectionReusableView else {
      engine.report(
        "The layout has a decoration view of the kind \"\(kind)\". Register a subclass of UICollectionReusableView for it "
          + "with the layout's register(_:forDecorationViewOfKind:).")
      return nil
    }
    view.reuseKey = key
    return view
  }

  /// A cell that `registration` has filled for `item`.
  public func dequeueConfiguredReusableCell<Cell, Item>(
    using registration: CellRegistration<Cell, Item>, for indexPath: IndexPath, item: Item?
  ) -> Cell {
    let cell: Cell = dequeue(ReusePool.Key(identifier: registration.identifier))
    if let item {
      registration.handler(cell, indexPath, item)
    } else {
      engine.report("The item for the cell at \(indexPath) is nil.")
    }
    return cell
  }

  /// A supplementary view that `registration` has filled.
  public func dequeueConfiguredReusableSupplementary<Supplementary>(
    using registration: SupplementaryRegistration<Supplementary>, for indexPath: IndexPath
  ) -> Supplementary {
    let view: Supplementary = dequeue(ReusePool.Key(kind: registration.kind, identifier: registration.identifier))
    registration.handler(view, registration.kind, indexPath)
    return view
  }

  func register<Base: _ReusableView>(_ viewClass: AnyClass?, as base: Base.Type, for key: ReusePool.Key) {
    engine.register(viewClass, as: base, for: key) { [unowned self] in make($0) }
  }

  private func dequeue<View: _ReusableView>(_ key: ReusePool.Key) -> View {
    if !engine.pool.isRegistered(key) { register(View.self, as: View.self, for: key) }
    return reuse(key) as? View ?? make(View.self)
  }

  /// A list cell learns its place at once, since its default configuration depends on it.
  private func reuse(_ key: ReusePool.Key) -> _ReusableView? {
    let view: _ReusableView? = engine.pool.dequeue(key)
    if let cell = view as? UICollectionViewListCell, let element = engine.pool.wanted {
      cell.surroundings = surroundings(of: element, entry: nil)
    }
    return view
  }

  /// As on iOS, `init(frame:)` gets the size that the view is wanted at, since apps lay out against it there.
  private func make<View: _ReusableView>(_ type: View.Type) -> View {
    unsafeDowncast(
      type.makeRegistered(frame: CGRect(origin: .zero, size: engine.pool.wanted?.frame.size ?? .zero)), to: type)
  }
}
