import HoistCore

extension UIView.AnimationOptions {
  /// The old look fades into the new one.
  public static let transitionCrossDissolve: UIView.AnimationOptions = UIView.AnimationOptions(rawValue: 5 << 20)
}

extension UIView {
  /// Makes changes to `view` that cannot be animated, such as a reload, and fades from its old look if `options` say so.
  public static func transition(
    with view: UIView, duration: TimeInterval, options: AnimationOptions = [], animations: (() -> Void)?,
    completion: ((Bool) -> Void)? = nil
  ) {
    guard options.contains(.transitionCrossDissolve), view.window != nil, let parent = view.superview else {
      return animate(
        withDuration: duration, delay: 0, options: options, animations: animations ?? {}, completion: completion)
    }
    let old: UIView = SnapshotView(of: view)
    AnimationBlock.run(nil) { animations?() }
    parent.insertSubview(old, aboveSubview: view)
    animate(withDuration: duration, delay: 0, options: options) {
      old.alpha = 0
    } completion: { isFinished in
      old.removeFromSuperview()
      completion?(isFinished)
    }
  }
}
