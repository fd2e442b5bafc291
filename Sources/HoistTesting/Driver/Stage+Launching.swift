import Hoist

extension Stage {
  /// The class of the app's delegate, which `launch(size:)` starts. The `hoist` command sets it.
  public static var appDelegate: (any UIApplicationDelegate.Type)?

  /// Starts the app as iOS would, with a new instance of `appDelegate`.
  public static func launch(size: CGSize? = nil) throws -> Stage {
    guard let appDelegate else {
      throw StageError("No app is known. Name its delegate, as in Stage.launch(AppDelegate.self), or use hoist test.")
    }
    return try launch(appDelegate, size: size)
  }

  /// Starts an app as iOS would, with a new instance of its delegate. Its window fills the screen of its device, unless
  /// given a size. Throws if it shows none.
  ///
  /// A process has one `UIApplication`, which belongs to the latest launch, so run such tests one at a time.
  public static func launch(_ type: any UIApplicationDelegate.Type, size: CGSize? = nil) throws -> Stage {
    let size: CGSize = size ?? UIScreen.main.bounds.size
    let stage = Stage(size: size)
    stage.desktop.windowSize = size
    defer { stage.desktop.windowSize = nil }
    try stage.run {
      guard let delegate = (type as? NSObject.Type).map(instantiate) as? any UIApplicationDelegate else {
        throw StageError("\(type) cannot be launched. Make it a subclass of UIResponder.")
      }
      UIApplication.shared.launch(delegate: delegate)
    }
    guard let window = stage.scene.windows.first(where: { $0.rootViewController != nil }) else {
      let causes: [String] = stage.misuses.map(\.description)
      let reason: String = "\(type) launched, but showed no window with a root controller."
      throw StageError(([reason, InfoPlist.main.remedyForNoWindow] + causes).joined(separator: " "))
    }
    stage.window = window
    return stage
  }
}
