/// A layout that stands between two others, during a change that the user steers.
@preconcurrency @MainActor open class UICollectionViewTransitionLayout: UICollectionViewLayout {
  private var values: [String: CGFloat] = [:]
  var completion: UICollectionView.LayoutInteractiveTransitionCompletion?

  /// The layout that it starts from.
  public let currentLayout: UICollectionViewLayout
  /// The layout that it leads to.
  public let nextLayout: UICollectionViewLayout
  /// How far it has got, from 0 to 1.
  open var transitionProgress: CGFloat = 0 { didSet { invalidateLayout() } }

  /// Creates a layout between two others.
  public init(currentLayout: UICollectionViewLayout, nextLayout newLayout: UICollectionViewLayout) {
    (self.currentLayout, nextLayout) = (currentLayout, newLayout)
    super.init()
  }

  /// Fails, since a transition cannot be read from an archive.
  public required init?(coder: NSCoder) { nil }

  /// Keeps a number for a subclass.
  open func updateValue(_ value: CGFloat, forAnimatedKey key: String) { values[key] = value }
  /// The number that was kept under a key, or 0.
  open func value(forAnimatedKey key: String) -> CGFloat { values[key] ?? 0 }

  /// Prepares both layouts.
  open override func prepare() {
    for layout in [currentLayout, nextLayout] {
      layout.collectionView = collectionView
      let context: UICollectionViewLayoutInvalidationContext = layout.makeContext()
      context.invalidateEverything = true
      layout.invalidateLayout(with: context)
      layout.prepare()
    }
  }

  /// Between the two layouts' sizes.
  open override var collectionViewContentSize: CGSize {
    blend(Pose(size: currentLayout.collectionViewContentSize), Pose(size: nextLayout.collectionViewContentSize)).size
  }

  /// The items that either layout has in `rect`, and the other views of the nearer layout.
  open override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
    let both: [[UICollectionViewLayoutAttributes]] = [currentLayout, nextLayout].map {
      $0.layoutAttributesForElements(in: rect) ?? []
    }
    let items = Set<IndexPath>(both.joined().filter { $0.representedElementKind == nil }.map(\.indexPath))
    return items.sorted().compactMap(layoutAttributesForItem)
      + both[transitionProgress < 0.5 ? 0 : 1].filter { $0.representedElementCategory == .supplementaryView }
  }

  /// Between the item's places in the two layouts.
  open override func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
    guard let start = currentLayout.layoutAttributesForItem(at: indexPath)?.pose,
      let attributes = nextLayout.layoutAttributesForItem(at: indexPath)?.copy() as? UICollectionViewLayoutAttributes
    else { return nil }
    let pose: Pose = blend(start, attributes.pose)
    (attributes.center, attributes.size) = (pose.center, pose.size)
    (attributes.transform, attributes.alpha) = (pose.transform, pose.alpha)
    return attributes
  }

  private func blend(_ start: Pose, _ end: Pose) -> Pose { end.adding(1 - transitionProgress, from: start, to: end) }
}

extension UICollectionView {
  /// Called when a change of layout is over, with true and whether the new layout was taken.
  public typealias LayoutInteractiveTransitionCompletion = (Bool, Bool) -> Void

  func startTransition(to layout: UICollectionViewLayout, completion: LayoutInteractiveTransitionCompletion?)
    -> UICollectionViewTransitionLayout
  {
    let transition: UICollectionViewTransitionLayout =
      delegate?.collectionView(self, transitionLayoutForOldLayout: collectionViewLayout, newLayout: layout)
      ?? UICollectionViewTransitionLayout(currentLayout: collectionViewLayout, nextLayout: layout)
    transition.completion = completion
    collectionViewLayout = transition
    return transition
  }

  func endTransition(isFinished: Bool) {
    guard let transition = collectionViewLayout as? UICollectionViewTransitionLayout else { return }
    (isFinished ? transition.currentLayout : transition.nextLayout).collectionView = nil
    setCollectionViewLayout(isFinished ? transition.nextLayout : transition.currentLayout, animated: true) { _ in
      transition.completion?(true, isFinished)
    }
  }
}
