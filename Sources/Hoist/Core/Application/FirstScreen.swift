/// The base of the class through which the `hoist` command calls `makeScreen()`.
@MainActor open class _ScreenMaker: NSObject {
  /// Makes the screen.
  open func make() -> UIViewController { UIViewController() }

  /// Puts a controller under a bar for its buttons, unless it is a container.
  public static func frame(_ controller: UIViewController) -> UIViewController {
    let isContainer: Bool =
      controller is UINavigationController || controller is UISplitViewController || controller is UITabBarController
    return isContainer ? controller : UINavigationController(rootViewController: controller)
  }
}

/// The controller at which `hoist --screen` has an app start, in place of its own launch.
@MainActor struct FirstScreen {
  /// Stands for an app's delegate that the screen does not need.
  final class Delegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?
  }

  let className: String
  /// The storyboard that has its scene, and the id of the scene's controller.
  let scene: (storyboard: String, id: String)?

  /// What `makeScreen()` gives, or else the scene's controller.
  func make() -> UIViewController? {
    if let maker = AppClasses.main["_HoistScreen"] as? _ScreenMaker.Type {
      return (instantiate(maker) as? _ScreenMaker)?.make()
    }
    return scene.flatMap { UIStoryboard.ifPresent($0.storyboard)?.controller(withID: $0.id, creator: nil) }
  }
}
