/// The kinds of device that iOS code tells apart.
public enum UIUserInterfaceIdiom: Int, Sendable {
  /// As on iOS.
  case unspecified = -1
  case phone, pad, tv, carPlay
  case mac = 5
}

/// The computer that the app runs on.
@preconcurrency @MainActor public final class UIDevice: NSObject {
  /// The one device.
  public static let current: UIDevice = UIDevice()

  /// Always `pad`, which is where iOS code expects a pointer, windows of any size, and drags between apps.
  public let userInterfaceIdiom: UIUserInterfaceIdiom = .pad
}

extension UITraitCollection {
  /// Always `pad`, as for `UIDevice`.
  public var userInterfaceIdiom: UIUserInterfaceIdiom { .pad }
}
