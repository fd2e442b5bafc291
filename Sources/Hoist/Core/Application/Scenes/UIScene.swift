/// One instance of an app's interface. A desktop app has one, from launch until its last window closes.
@preconcurrency @MainActor open class UIScene: UIResponder {
  /// How far a scene is from taking input.
  public enum ActivationState: Int, Sendable {
    /// Not connected; taking input; on its way in or out; about to be disconnected.
    case unattached = -1
    case foregroundActive, foregroundInactive, background
  }

  /// Why a scene is being connected. On the desktop that is always a plain launch.
  @preconcurrency @MainActor public final class ConnectionOptions: NSObject {}

  /// The session that it belongs to.
  public let session: UISceneSession
  /// The object that fills it and hears of its life.
  open var delegate: (any UISceneDelegate)?
  /// How far it is from taking input.
  public private(set) var activationState: ActivationState = .unattached

  init(session: UISceneSession) {
    self.session = session
    super.init()
    session.scene = self
  }

  func connect() {
    delegate?.scene(self, willConnectTo: session, options: ConnectionOptions())
    activationState = .foregroundInactive
    delegate?.sceneWillEnterForeground(self)
    activationState = .foregroundActive
    delegate?.sceneDidBecomeActive(self)
  }

  /// Apps save their work on entering the background, so that comes before the end here too.
  func disconnect() {
    delegate?.sceneWillResignActive(self)
    activationState = .background
    delegate?.sceneDidEnterBackground(self)
    activationState = .unattached
    delegate?.sceneDidDisconnect(self)
  }
}

/// A scene that is shown in windows.
@preconcurrency @MainActor open class UIWindowScene: UIScene {
  /// Its open windows, oldest first.
  open var windows: [UIWindow] { UIApplication.shared.windows }
  /// The window that was opened first.
  open var keyWindow: UIWindow? { windows.first }
  /// The space that a window may fill.
  open var screen: UIScreen { .main }
  /// The space in which a new window's frame is given.
  open var coordinateSpace: UIScreen { .main }
}

/// The identity of a scene.
@preconcurrency @MainActor public final class UISceneSession: NSObject {
  /// What a scene is for.
  public struct Role: Hashable, RawRepresentable, Sendable {
    /// The role's name.
    public let rawValue: String

    /// Creates a role from its name.
    public init(rawValue: String) { self.rawValue = rawValue }

    /// An app's ordinary windows.
    public static let windowApplication: Role = Role(rawValue: "UIWindowSceneSessionRoleApplication")
  }

  /// What its scene is for.
  public let role: Role = .windowApplication
  /// Its scene, once there is one.
  public fileprivate(set) weak var scene: UIScene?
  /// What its scene was made from.
  public internal(set) var configuration: UISceneConfiguration = UISceneConfiguration(
    name: nil, sessionRole: .windowApplication)
}

/// Says which class is the delegate of a new scene.
@preconcurrency @MainActor open class UISceneConfiguration: NSObject {
  /// What the app calls it.
  public let name: String?
  /// What the scene is for.
  public let role: UISceneSession.Role
  /// The class of the delegate. If nil, it is the one that Info.plist names or, with no such file, the class
  /// `SceneDelegate` in the module of the app's delegate.
  open var delegateClass: AnyClass?
  /// The storyboard whose first controller fills the window. If nil, it is the one that Info.plist names.
  open var storyboard: UIStoryboard?

  /// Creates a configuration.
  public init(name: String?, sessionRole: UISceneSession.Role) {
    self.name = name
    role = sessionRole
  }
}

extension UIWindow {
  /// Creates a window of the default size for a scene.
  public convenience init(windowScene: UIWindowScene) {
    self.init(frame: .zero)
    self.windowScene = windowScene
  }
}
