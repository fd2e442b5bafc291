/// Fills a scene, and hears of its life. Every method is optional.
@preconcurrency @MainActor public protocol UISceneDelegate: NSObjectProtocol {
  /// The place to make the window.
  func scene(
    _ scene: UIScene, willConnectTo session: UISceneSession, options connectionOptions: UIScene.ConnectionOptions)
  /// The scene is about to be shown.
  func sceneWillEnterForeground(_ scene: UIScene)
  /// The scene is about to receive input.
  func sceneDidBecomeActive(_ scene: UIScene)
  /// The last window has closed. This is the first of three calls.
  func sceneWillResignActive(_ scene: UIScene)
  /// The place to save the user's work.
  func sceneDidEnterBackground(_ scene: UIScene)
  /// The scene is over.
  func sceneDidDisconnect(_ scene: UIScene)
}

extension UISceneDelegate {
  /// Optional.
  public func scene(
    _ scene: UIScene, willConnectTo session: UISceneSession, options connectionOptions: UIScene.ConnectionOptions
  ) {}
  /// Optional.
  public func sceneWillEnterForeground(_ scene: UIScene) {}
  /// Optional.
  public func sceneDidBecomeActive(_ scene: UIScene) {}
  /// Optional.
  public func sceneWillResignActive(_ scene: UIScene) {}
  /// Optional.
  public func sceneDidEnterBackground(_ scene: UIScene) {}
  /// Optional.
  public func sceneDidDisconnect(_ scene: UIScene) {}
}

/// The delegate of a scene that is shown in windows.
@preconcurrency @MainActor public protocol UIWindowSceneDelegate: UISceneDelegate {
  /// The main window.
  var window: UIWindow? { get set }
}

extension UIWindowSceneDelegate {
  /// By default, the first open window. Setting it shows the new one.
  public var window: UIWindow? {
    get { UIApplication.shared.windows.first }
    set { newValue?.makeKeyAndVisible() }
  }
}

extension UIWindowScene {
  /// The scene that an app's delegate asks for, or nil if the app has no scene delegate.
  static func make(for application: UIApplication, delegate: any UIApplicationDelegate) -> UIWindowScene? {
    let session = UISceneSession()
    session.configuration = delegate.application(
      application, configurationForConnecting: session, options: ConnectionOptions())
    let configuration: UISceneConfiguration = session.configuration
    let listed: (delegate: String?, storyboard: String?)? = InfoPlist.main.scene(named: configuration.name)
    configuration.storyboard = configuration.storyboard ?? .ifPresent(listed?.storyboard)
    let module: Substring = String(reflecting: type(of: delegate)).prefix { $0 != "." }
    // An Info.plist that the command wrote is whole, so a class that it does not name is a leftover.
    let usual: AnyClass? = InfoPlist.device == nil ? NSClassFromString("\(module).SceneDelegate") : nil
    guard let named = configuration.delegateClass ?? listed?.delegate.flatMap({ AppClasses.main[$0] }) ?? usual else {
      return listed == nil ? nil : UIWindowScene(session: session)
    }
    guard let sceneDelegate = (named as? NSObject.Type).map(instantiate) as? any UISceneDelegate else {
      Misuse.report("The scene's delegate class, \(named), must conform to UIWindowSceneDelegate.")
      return nil
    }
    let scene = UIWindowScene(session: session)
    scene.delegate = sceneDelegate
    return scene
  }
}
