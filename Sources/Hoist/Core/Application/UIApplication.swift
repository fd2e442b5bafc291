/// The running program.
@preconcurrency @MainActor open class UIApplication: UIResponder {
  /// A key that explains why the program was launched.
  public struct LaunchOptionsKey: Hashable, RawRepresentable, Sendable {
    /// The key's name.
    public let rawValue: String

    /// Creates a key from its name.
    public init(rawValue: String) { self.rawValue = rawValue }
  }

  /// The one application object.
  public static let shared: UIApplication = UIApplication()

  /// The object that is told about launch and termination.
  open var delegate: (any UIApplicationDelegate)?

  /// The open windows, oldest first.
  open var windows: [UIWindow] { Scene.current?.windows ?? [] }

  /// The window that was opened first.
  open var keyWindow: UIWindow? { windows.first }
  /// The app's one scene, if it has a scene delegate.
  public private(set) var connectedScenes: Set<UIScene> = []

  /// The delegate, if it is a responder.
  open override var next: UIResponder? { delegate as? UIResponder }

  /// Runs the launch callbacks. The platform calls this once its scene exists.
  package func launch(delegate: any UIApplicationDelegate) {
    self.delegate = delegate
    _ = delegate.application(self, willFinishLaunchingWithOptions: nil)
    _ = delegate.application(self, didFinishLaunchingWithOptions: nil)
    delegate.applicationDidFinishLaunching(self)
    post(Self.didFinishLaunchingNotification)
    let scene: UIWindowScene? = UIWindowScene.make(for: self, delegate: delegate)
    connectedScenes = scene.map { [$0] } ?? []
    scene?.connect()
    // iOS shows the delegate's window even if the app does not ask.
    let window: UIWindow? = (scene?.delegate as? any UIWindowSceneDelegate)?.window ?? delegate.window
    if let window, window.scene == nil { window.makeKeyAndVisible() }
    if windows.isEmpty {
      Misuse.warn(
        "The app has launched without a window. Storyboards cannot be loaded on Linux: make a UIWindow, set its "
          + "rootViewController and call makeKeyAndVisible().")
    }
    // As on iOS, a scene's delegate hears of activity in place of the app's.
    if scene == nil { delegate.applicationDidBecomeActive(self) }
    post(Self.willEnterForegroundNotification, Self.didBecomeActiveNotification)
  }

  /// Runs the termination callbacks.
  package func terminate() {
    for scene in connectedScenes { scene.disconnect() }
    if connectedScenes.isEmpty {
      delegate?.applicationWillResignActive(self)
      delegate?.applicationDidEnterBackground(self)
    }
    connectedScenes = []
    post(Self.willResignActiveNotification, Self.didEnterBackgroundNotification)
    delegate?.applicationWillTerminate(self)
    post(Self.willTerminateNotification)
  }
}
