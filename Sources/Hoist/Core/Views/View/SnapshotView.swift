/// A still copy of how a view looked, which outlives changes to the original.
final class SnapshotView: UIView {
  private var picture: ViewContent = .none
  private var look: Decoration = Decoration()

  convenience init(of view: UIView) {
    self.init(frame: .zero)
    look = view.decoration(in: view.traitCollection.environment, at: .infinity)
    pose = view.pose
    boundsOrigin = view.boundsOrigin
    backgroundColor = view.backgroundColor
    clipsToBounds = view.clipsToBounds
    isUserInteractionEnabled = false
    picture = (view as? any PlatformDrawn)?.makeStillContent() ?? view.content(in: view.traitCollection.environment)
    if let style = view.ownLayer { layer.copyStyle(from: style) }
    if look.shadow == nil { storedLayer?.shadowOpacity = 0 }
    for child in view.drawingOrder where !child.isHidden && !child.isConcealed { addSubview(SnapshotView(of: child)) }
  }

  override func content(in environment: Environment) -> ViewContent { picture }

  /// Puts in what the original drew, and its mask.
  func restore(_ decoration: inout Decoration) {
    guard !look.drawing.isEmpty || look.alphaMask != nil else { return }
    (decoration.drawing, decoration.alphaMask) = (look.drawing, look.alphaMask)
  }
}

/// A view whose picture only the platform knows.
@MainActor package protocol PlatformDrawn: UIView {
  func makeStillContent() -> ViewContent
}

extension UIView {
  func snapshot(layingOut afterUpdates: Bool) -> UIView {
    if afterUpdates { layoutIfNeeded() }
    let copy: UIView = SnapshotView(of: self)
    copy.pose = Pose(center: CGRect(origin: .zero, size: bounds.size).center, size: bounds.size)
    return copy
  }
}
