import HoistCore

/// Whether a section scrolls across the rest of its collection, and where a swipe leaves it.
public enum UICollectionLayoutSectionOrthogonalScrollingBehavior: Int, Sendable {
  /// It does not.
  case none
  /// It stops anywhere, or at the start of any group.
  case continuous, continuousGroupLeadingBoundary
  /// It goes on by the collection's width, by one group, or by one group that it keeps in the middle.
  case paging, groupPaging, groupPagingCentered
}

/// A cell that is on screen, whose look a section's handler may change.
@preconcurrency @MainActor public protocol NSCollectionLayoutVisibleItem: NSObjectProtocol {
  /// Its position.
  var indexPath: IndexPath { get }
  /// Its place, as if its section had not scrolled.
  var frame: CGRect { get }
  /// Its size, at the origin.
  var bounds: CGRect { get }
  /// Its middle, as if its section had not scrolled.
  var center: CGPoint { get set }
  /// Its opacity.
  var alpha: CGFloat { get set }
  /// A transform about its middle.
  var transform: CGAffineTransform { get set }
  /// Cells with a higher value are drawn over the others.
  var zIndex: Int { get set }
  /// Whether it is left out.
  var isHidden: Bool { get set }
  /// What kind of element it is.
  var representedElementCategory: UICollectionView.ElementCategory { get }
  /// The kind of a supplementary view, or nil for a cell.
  var representedElementKind: String? { get }
}

extension UICollectionViewLayoutAttributes: NSCollectionLayoutVisibleItem {}

/// Adjusts the cells of a section that are on screen, given how far it has scrolled.
public typealias NSCollectionLayoutSectionVisibleItemsInvalidationHandler = (
  [any NSCollectionLayoutVisibleItem], CGPoint, any NSCollectionLayoutEnvironment
) -> Void

/// What scrolls one section sideways. It is empty, and lies behind the section's cells, which stay the collection's own
/// subviews and are only placed by its offset.
final class Lane: UIScrollView {
  static let kind: String = "Hoist.lane"

  var behavior: UICollectionLayoutSectionOrthogonalScrollingBehavior = .continuous
  /// From the start of one group to that of the next.
  var pitch: CGFloat = 1
  var didScroll: (() -> Void)?

  override var followsAnyWheel: Bool { false }
  override func offsetDidChange() { didScroll?() }

  override func restingOffset(proposed: CGPoint, velocity: CGPoint) -> CGPoint {
    switch behavior {
    case .none, .continuous: proposed
    case .continuousGroupLeadingBoundary:
      CGPoint(x: (proposed.x / pitch).rounded() * pitch, y: (proposed.y / pitch).rounded() * pitch)
    case .paging: pageOffset(near: proposed, page: bounds.size)
    case .groupPaging, .groupPagingCentered: pageOffset(near: proposed, page: CGSize(width: pitch, height: pitch))
    }
  }
}
