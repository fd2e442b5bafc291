/// The space that a window may fill.
@preconcurrency @MainActor public final class UIScreen: NSObject {
  /// The one screen.
  public static let main: UIScreen = UIScreen()

  private let size: CGSize = InfoPlist.device == nil ? CGSize(width: 480, height: 800) : InfoPlist.main.screenSize

  /// The size at which a window opens unless given another. It is not the monitor's size, because iOS code takes
  /// this to be the size of its window.
  public var bounds: CGRect { CGRect(origin: .zero, size: size) }

  /// Device pixels to the point.
  public var scale: CGFloat { Scene.current?.environment.scale ?? 1 }
}
