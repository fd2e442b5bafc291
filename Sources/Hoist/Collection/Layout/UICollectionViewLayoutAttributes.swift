/// Where and how a layout shows one element.
@preconcurrency @MainActor open class UICollectionViewLayoutAttributes: NSObject, @preconcurrency NSCopying {
  private(set) var pose: Pose = Pose()
  var isDecoration: Bool = false
  /// The dimensions in which the view is asked for its own size.
  var fitting: FittedDimensions = .both
  /// Set if the element is in a list section.
  var list: UICollectionLayoutListConfiguration?

  /// Set if the element is in a section that scrolls sideways.
  weak var lane: UIScrollView?

  /// The element's position.
  open var indexPath: IndexPath = []
  /// Whether the element is left out.
  open var isHidden: Bool = false
  /// Elements with a higher value are drawn over the others.
  open var zIndex: Int = 0
  /// The kind of a supplementary or decoration view, or nil for a cell.
  open internal(set) var representedElementKind: String?

  /// Creates attributes for no element.
  public required override init() { super.init() }

  /// Creates the attributes of a cell.
  public convenience init(forCellWith indexPath: IndexPath) {
    self.init()
    self.indexPath = indexPath
  }

  /// Creates the attributes of a supplementary view.
  public convenience init(forSupplementaryViewOfKind elementKind: String, with indexPath: IndexPath) {
    self.init(forCellWith: indexPath)
    representedElementKind = elementKind
  }

  /// Creates the attributes of a decoration view.
  public convenience init(forDecorationViewOfKind decorationViewKind: String, with indexPath: IndexPath) {
    self.init(forSupplementaryViewOfKind: decorationViewKind, with: indexPath)
    (isDecoration, fitting) = (true, [])
  }

  /// Whether the element is a cell, a supplementary view or a decoration view.
  open var representedElementCategory: UICollectionView.ElementCategory {
    representedElementKind == nil ? .cell : isDecoration ? .decorationView : .supplementaryView
  }

  /// The rectangle that the element covers.
  open var frame: CGRect {
    get { pose.frame }
    set { (pose.center, pose.size) = (newValue.center, newValue.size) }
  }

  /// The element's middle.
  open var center: CGPoint {
    get { pose.center }
    set { pose.center = newValue }
  }

  /// The element's size, before its transform.
  open var size: CGSize {
    get { pose.size }
    set { pose.size = newValue }
  }

  /// The element's size, at the origin.
  open var bounds: CGRect {
    get { CGRect(origin: .zero, size: size) }
    set { size = newValue.size }
  }

  /// A transform about the element's middle.
  open var transform: CGAffineTransform {
    get { pose.transform }
    set { pose.transform = newValue }
  }

  /// The transform, of which the part that keeps the element flat is used.
  open var transform3D: CATransform3D {
    get { CATransform3DMakeAffineTransform(transform) }
    set { transform = CATransform3DGetAffineTransform(newValue) }
  }

  /// The element's opacity.
  open var alpha: CGFloat {
    get { pose.alpha }
    set { pose.alpha = newValue }
  }

  /// An independent copy, of the same class.
  open func copy(with zone: NSZone? = nil) -> Any {
    let copy = Self()
    (copy.pose, copy.indexPath, copy.isHidden, copy.zIndex) = (pose, indexPath, isHidden, zIndex)
    (copy.representedElementKind, copy.fitting, copy.list) = (representedElementKind, fitting, list)
    (copy.isDecoration, copy.lane) = (isDecoration, lane)
    return copy
  }

  /// Attributes are equal if they show the same element in the same way.
  nonisolated open override func isEqual(_ object: Any?) -> Bool {
    guard let other = object as? UICollectionViewLayoutAttributes else { return false }
    return MainActor.assumeIsolated {
      pose == other.pose && indexPath == other.indexPath && isHidden == other.isHidden && zIndex == other.zIndex
        && representedElementKind == other.representedElementKind
    }
  }

  /// A hash that agrees with `isEqual(_:)`.
  nonisolated open override var hash: Int { MainActor.assumeIsolated { indexPath.hashValue } }

  /// The kind by which the list engine knows it.
  var listKind: String? { isDecoration ? representedElementKind.map(DecorationKind.encode) : representedElementKind }

  /// A copy that is fully transparent.
  var faded: UICollectionViewLayoutAttributes? {
    let copy = copy() as? UICollectionViewLayoutAttributes
    copy?.alpha = 0
    return copy
  }

  /// The frame without the transform.
  var plainFrame: CGRect { CGRect(center: center, size: size) }
}
