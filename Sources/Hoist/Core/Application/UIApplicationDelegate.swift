/// The entry point of an app. Mark the conforming class `@main` in a file that imports `HoistGTK`.
@preconcurrency @MainActor public protocol UIApplicationDelegate: NSObjectProtocol {
  /// The main window.
  var window: UIWindow? { get set }
  /// Launch has begun.
  func application(
    _ application: UIApplication, willFinishLaunchingWithOptions launchOptions: [UIApplication.LaunchOptionsKey: Any]?
  ) -> Bool
  /// The place to make the first window.
  func application(
    _ application: UIApplication, didFinishLaunchingWithOptions launchOptions: [UIApplication.LaunchOptionsKey: Any]?
  ) -> Bool
  /// Launch is over.
  func applicationDidFinishLaunching(_ application: UIApplication)
  /// The app is about to receive input.
  func applicationDidBecomeActive(_ application: UIApplication)
  /// The app is about to stop receiving input.
  func applicationWillResignActive(_ application: UIApplication)
  /// The last window has closed. This is the place to save the user's work.
  func applicationDidEnterBackground(_ application: UIApplication)
  /// Which class is the delegate of the app's scene.
  func application(
    _ application: UIApplication, configurationForConnecting connectingSceneSession: UISceneSession,
    options: UIScene.ConnectionOptions
  ) -> UISceneConfiguration
  /// The last window has closed and the process is about to exit.
  func applicationWillTerminate(_ application: UIApplication)
}

extension UIApplicationDelegate {
  /// By default, the first open window. Setting it shows the new one.
  public var window: UIWindow? {
    get { UIApplication.shared.windows.first }
    set { newValue?.makeKeyAndVisible() }
  }
  /// By default, true.
  public func application(
    _ application: UIApplication, willFinishLaunchingWithOptions launchOptions: [UIApplication.LaunchOptionsKey: Any]?
  ) -> Bool { true }
  /// By default, true.
  public func application(
    _ application: UIApplication, didFinishLaunchingWithOptions launchOptions: [UIApplication.LaunchOptionsKey: Any]?
  ) -> Bool { true }
  /// Optional.
  public func applicationDidFinishLaunching(_ application: UIApplication) {}
  /// Optional.
  public func applicationDidBecomeActive(_ application: UIApplication) {}
  /// Optional.
  public func applicationWillResignActive(_ application: UIApplication) {}
  /// Optional.
  public func applicationDidEnterBackground(_ application: UIApplication) {}
  /// By default, the class `SceneDelegate` if the app has one.
  public func application(
    _ application: UIApplication, configurationForConnecting connectingSceneSession: UISceneSession,
    options: UIScene.ConnectionOptions
  ) -> UISceneConfiguration { connectingSceneSession.configuration }
  /// Optional.
  public func applicationWillTerminate(_ application: UIApplication) {}
}
