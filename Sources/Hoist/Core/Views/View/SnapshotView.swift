/// A still copy of how a view looked, which outlives changes to the original.
final class SnapshotView: UIView {
  private var picture: ViewContent = .none

  convenience init(of view: UIView) {
    self.init(frame: .zero)
    pose = view.pose
    boundsOrigin = view.boundsOrigin
    backgroundColor = view.backgroundColor
    clipsToBounds = view.clipsToBounds
    isUserInteractionEnabled = false
    picture = (view as? any PlatformDrawn)?.makeStillContent() ?? view.content(in: view.traitCollection.environment)
    if let style = view.storedLayer { layer.copyStyle(from: style) }
    for child in view.subviews where !child.isHidden && !child.isConcealed { addSubview(SnapshotView(of: child)) }
  }

  override func content(in environment: Environment) -> ViewContent { picture }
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
