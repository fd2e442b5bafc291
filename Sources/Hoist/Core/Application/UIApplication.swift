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
    let info: InfoPlist = .main
    info.declareTypes()
    if let screen = info.firstScreen {
      let window = UIWindow(frame: .zero)
      (delegate.window, window.overrideUserInterfaceStyle) = (window, info.forcedStyle)
      window.rootViewController = screen.make()
      return window.makeKeyAndVisible()
    }
    var made: UIWindow?
    if info.scene(named: nil) == nil, delegate.window == nil,
      let storyboard = UIStoryboard.ifPresent(info.mainStoryboard)
    {
      made = UIWindow(storyboard: storyboard)
      delegate.window = made
    }
    _ = delegate.application(self, willFinishLaunchingWithOptions: nil)
    _ = delegate.application(self, didFinishLaunchingWithOptions: nil)
    delegate.applicationDidFinishLaunching(self)
    post(Self.didFinishLaunchingNotification)
    let scene: UIWindowScene? = UIWindowScene.make(for: self, delegate: delegate)
    connectedScenes = scene.map { [$0] } ?? []
    let sceneDelegate: (any UIWindowSceneDelegate)? = scene?.delegate as? any UIWindowSceneDelegate
    if let scene, sceneDelegate?.window == nil, made == nil,
      let storyboard = scene.session.configuration.storyboard ?? .ifPresent(info.mainStoryboard)
    {
      let window = UIWindow(storyboard: storyboard)
      (made, window.windowScene) = (window, scene)
      sceneDelegate?.window = window
    }
    scene?.connect()
    // iOS shows the delegate's window even if the app does not ask. One that the app has made wins.
    let own: [UIWindow] = [sceneDelegate?.window, delegate.window].compactMap { $0 } + windows
    let window: UIWindow? = own.first { $0 !== made && $0.rootViewController != nil } ?? made ?? own.first
    if info.forcedStyle != .unspecified { window?.overrideUserInterfaceStyle = info.forcedStyle }
    if let window, window.scene == nil { window.makeKeyAndVisible() }
    if let made, made !== window { made.isHidden = true }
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

extension UIStoryboard {
  /// One that Info.plist names may be long gone from an app that makes its own window.
  static func ifPresent(_ name: String?) -> UIStoryboard? {
    guard let name, AssetLibrary.main.file(named: "\(name).storyboard") != nil else { return nil }
    return UIStoryboard(name: name, bundle: nil)
  }
}

extension UIWindow {
  fileprivate convenience init(storyboard: UIStoryboard) {
    self.init(frame: .zero)
    rootViewController = storyboard.instantiateInitialViewController()
  }
}
