import UIKit

@main final class AppDelegate: UIResponder, UIApplicationDelegate {}

/// The storyboard that Info.plist names fills its window.
final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
  var window: UIWindow?
}
