/// Has a say in what a split view shows beside its sidebar. Every method is optional.
@preconcurrency @MainActor public protocol UISplitViewControllerDelegate: AnyObject {
  /// True if the delegate has shown `vc` itself, so that the split view need not.
  func splitViewController(_ splitViewController: UISplitViewController, showDetail vc: UIViewController, sender: Any?)
    -> Bool
}

extension UISplitViewControllerDelegate {
  /// By default, false.
  public func splitViewController(
    _ splitViewController: UISplitViewController, showDetail vc: UIViewController, sender: Any?
  ) -> Bool { false }
}

extension UISplitViewController.DisplayMode {
  /// The older name of `secondaryOnly`.
  public static var primaryHidden: Self { .secondaryOnly }
  /// The older name of `oneBesideSecondary`.
  public static var allVisible: Self { .oneBesideSecondary }
  /// The older name of `oneOverSecondary`.
  public static var primaryOverlay: Self { .oneOverSecondary }
}
