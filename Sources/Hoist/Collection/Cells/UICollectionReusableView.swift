/// A view of a collection that is reused: a cell, a header, a footer.
@preconcurrency @MainActor open class UICollectionReusableView: _ReusableView {
  /// The collection's generation in which it last sized itself.
  var fittedGeneration: Int?
  /// What scrolls its section sideways, if anything does.
  weak var lane: UIScrollView?
  override var scroller: UIScrollView? { lane }
  private(set) var applied: UICollectionViewLayoutAttributes?

  /// Called after the layout's attributes have been applied, for a subclass to apply any of its own.
  open func apply(_ layoutAttributes: UICollectionViewLayoutAttributes) {}

  /// Its collection is about to change layouts.
  open func willTransition(from oldLayout: UICollectionViewLayout, to newLayout: UICollectionViewLayout) {}
  /// Its collection has changed layouts.
  open func didTransition(from oldLayout: UICollectionViewLayout, to newLayout: UICollectionViewLayout) {}

  /// The attributes with the size that its content wants, for a layout that lets views size themselves.
  open func preferredLayoutAttributesFitting(_ layoutAttributes: UICollectionViewLayoutAttributes)
    -> UICollectionViewLayoutAttributes
  {
    let fitting: FittedDimensions = layoutAttributes.fitting
    let size: CGSize = systemLayoutSizeFitting(
      layoutAttributes.size, withHorizontalFittingPriority: fitting.contains(.width) ? .fittingSizeLevel : .required,
      verticalFittingPriority: fitting.contains(.height) ? .fittingSizeLevel : .required)
    if fitting.contains(.width), size.width > 0 { layoutAttributes.frame.size.width = size.width }
    if fitting.contains(.height), size.height > 0 { layoutAttributes.frame.size.height = size.height }
    return layoutAttributes
  }

  /// Takes on what a layout has decided, other than the frame. Only changes are passed on, so that what an app sets on
  /// a cell, and the dimming of a drag, last.
  func adopt(_ attributes: UICollectionViewLayoutAttributes) {
    guard attributes != applied else { return }
    if attributes.transform != applied?.transform ?? .identity { transform = attributes.transform }
    if attributes.alpha != applied?.alpha ?? 1 { alpha = attributes.alpha }
    if attributes.zIndex != applied?.zIndex ?? 0 { layer.zPosition = min(CGFloat(attributes.zIndex), 999) }
    // A layout may go on changing the object that it handed over.
    applied = attributes.copy() as? UICollectionViewLayoutAttributes
    apply(attributes)
  }
}
