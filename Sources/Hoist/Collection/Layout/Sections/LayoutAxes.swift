/// Turns a collection's geometry to and from that of a view which scrolls down and reads from the left, and keeps
/// lengths that are not finite out of it.
@MainActor final class LayoutAxes {
  private unowned let collection: UICollectionView
  private var hasReported: Bool = false
  let isSideways: Bool
  let isRightToLeft: Bool
  /// The collection's size, within its insets.
  let room: CGSize

  init(_ collection: UICollectionView, direction: UICollectionView.ScrollDirection) {
    self.collection = collection
    isSideways = direction == .horizontal
    isRightToLeft = collection.isRightToLeft
    room = collection.bounds.inset(by: collection.contentInset).size
  }

  /// The size of the content across the direction of scrolling.
  var breadth: CGFloat { turned(room).width }

  func turned(_ size: CGSize) -> CGSize { isSideways ? CGSize(width: size.height, height: size.width) : size }

  func turned(_ rect: CGRect) -> CGRect {
    isSideways ? CGRect(origin: CGPoint(x: rect.minY, y: rect.minX), size: turned(rect.size)) : rect
  }

  /// A size from the app, checked and turned.
  func reading(_ size: CGSize) -> CGSize {
    turned(CGSize(width: max(reading(size.width), 0), height: max(reading(size.height), 0)))
  }

  /// A frame that follows from the app's sizes, checked and turned.
  func reading(_ rect: CGRect) -> CGRect {
    let origin: CGSize = turned(CGSize(width: reading(rect.origin.x), height: reading(rect.origin.y)))
    return CGRect(origin: CGPoint(x: origin.width, y: origin.height), size: reading(rect.size))
  }

  /// Insets from the app, checked and turned.
  func reading(_ insets: UIEdgeInsets) -> UIEdgeInsets {
    let sides: [CGFloat] = [insets.top, insets.left, insets.bottom, insets.right].map(reading)
    return isSideways
      ? UIEdgeInsets(top: sides[1], left: sides[0], bottom: sides[3], right: sides[2])
      : UIEdgeInsets(top: sides[0], left: sides[1], bottom: sides[2], right: sides[3])
  }

  /// A length from the app, checked.
  func reading(_ length: CGFloat) -> CGFloat {
    guard !(abs(length) < 1e9) else { return length }
    if !hasReported {
      collection.engine.report("A layout was given a size, inset or spacing that is not finite: \(length).")
    }
    hasReported = true
    return 0
  }
}
