/// Whether there is little or much room in one direction.
public enum UIUserInterfaceSizeClass: Int, Sendable {
  /// Not known; a phone's; a tablet's.
  case unspecified, compact, regular
}

extension UITraitCollection {
  /// Compact in an app that the `hoist` command runs as a phone's, and otherwise regular.
  public var horizontalSizeClass: UIUserInterfaceSizeClass { userInterfaceIdiom == .phone ? .compact : .regular }

  /// Compact only on a phone that lies on its side.
  @MainActor public var verticalSizeClass: UIUserInterfaceSizeClass {
    UIScreen.main.bounds.height < 500 ? .compact : .regular
  }
}
