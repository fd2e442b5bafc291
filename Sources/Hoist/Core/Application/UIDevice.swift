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

  /// `pad`, where iOS code expects a pointer and drags between apps, unless the `hoist` command runs it as a phone's.
  public let userInterfaceIdiom: UIUserInterfaceIdiom = InfoPlist.device ?? .pad
}

extension UITraitCollection {
  /// The same as for `UIDevice`.
  public var userInterfaceIdiom: UIUserInterfaceIdiom { InfoPlist.device ?? .pad }
}
