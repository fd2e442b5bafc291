/// The picture of one dragged item: a still copy of a view, cut to shape, over a shadow.
final class PreviewCard: UIView {
  private static let cornerRadius: CGFloat = 8

  private let shade: UIView = UIView()
  private let face: UIView = UIView()
  private var picture: UIView?
  private var roundness: CGFloat = PreviewCard.cornerRadius
  /// The part of the pictured view that shows, in that view's coordinates.
  private(set) var visibleRect: CGRect = .zero
  /// How the picture is turned, mirrored and scaled, so that it looks as its view did on screen.
  private(set) var pictureTransform: CGAffineTransform = .identity
  /// Whether the app chose the picture, which then is held by its middle rather than where it was pressed.
  private(set) var isCustom: Bool = false

  convenience init(of view: UIView, parameters: UIPreviewParameters?, orientation: CGAffineTransform? = nil) {
    self.init(frame: .zero)
    shade.layer.shadowOpacity = 0.3
    shade.layer.shadowRadius = 8
    face.clipsToBounds = true
    addSubview(shade)
    addSubview(face)
    show(view, parameters: parameters, orientation: orientation)
  }

  /// How far off the page it looks, from 0 to 1.
  var elevation: CGFloat {
    get { shade.alpha }
    set {
      shade.alpha = newValue
      let ownRadius: CGFloat = picture?.storedLayer?.cornerRadius ?? 0
      face.layer.cornerRadius = face.layer.maskPath == nil ? ownRadius + (roundness - ownRadius) * newValue : 0
    }
  }

  /// Whether it lies behind another card. Its shadow is then faint, or those of a stack would add up to a smudge.
  var isCovered: Bool = false { didSet { shade.layer.shadowOpacity = isCovered ? 0.08 : 0.3 } }

  /// Whether it shows a view as it was, and one of that size.
  func pictures(_ size: CGSize?) -> Bool { !isCustom && picture?.bounds.size == size }

  func show(_ preview: UIDragPreview) {
    isCustom = true
    show(preview.view, parameters: preview.parameters, orientation: nil)
  }

  func show(_ preview: UITargetedPreview) {
    show(preview.view, parameters: preview.parameters, orientation: preview.target.orientation)
  }

  private func show(_ view: UIView, parameters: UIPreviewParameters?, orientation: CGAffineTransform?) {
    pictureTransform = orientation ?? .identity
    let down: CGPoint = CGPoint(x: 0, y: 4).applying(pictureTransform.inverted())
    shade.layer.shadowOffset = CGSize(width: down.x, height: down.y)
    picture?.removeFromSuperview()
    picture = view.snapshotView(afterScreenUpdates: true)
    if let picture { face.addSubview(picture) }
    roundness = view.storedLayer.flatMap { $0.cornerRadius > 0 ? $0.cornerRadius : nil } ?? Self.cornerRadius
    apply(parameters)
  }

  /// Cuts the picture to a new shape, leaving it where it is on screen.
  func apply(_ parameters: UIPreviewParameters?) {
    let whole: CGRect = picture?.bounds ?? .zero
    let path: UIBezierPath? = parameters?.visiblePath.flatMap { $0.bounds.isFinite && !$0.isEmpty ? $0 : nil }
    let rect: CGRect = path?.bounds ?? whole
    func local(_ path: UIBezierPath?) -> CGPath? {
      path.map { CGPath($0.elements.map { $0.applying(CGAffineTransform(translationX: -rect.minX, y: -rect.minY)) }) }
    }
    AnimationBlock.run(nil) {
      if !visibleRect.isEmpty, !isCustom {
        center = center.adding(rect.center.subtracting(visibleRect.center).applying(pictureTransform))
      }
      bounds.size = CGRect(origin: .zero, size: rect.size).applying(pictureTransform).size
      for part in [shade, face] {
        (part.transform, part.bounds.size, part.center) = (pictureTransform, rect.size, bounds.center)
      }
      picture?.frame.origin = whole.origin.subtracting(rect.origin)
    }
    visibleRect = rect
    face.backgroundColor = parameters?.backgroundColor ?? .secondarySystemGroupedBackground
    face.layer.maskPath = local(path)
    face.layer.borderWidth = path == nil ? 1 : 0
    face.layer.borderColor = UIColor.separator.cgColor
    shade.layer.shadowPath = local(parameters?.shadowPath ?? path)
    shade.layer.cornerRadius = roundness
    elevation = shade.alpha
  }
}

extension UIView {
  /// The orientation for the picture of a subview that has `transform`. Nil if this view is upright, in which case the
  /// subview's own transform only says how the picture starts.
  func previewOrientation(forSubviewWith transform: CGAffineTransform) -> CGAffineTransform? {
    orientation.isIdentity ? nil : transform.linear.concatenating(orientation)
  }
}
