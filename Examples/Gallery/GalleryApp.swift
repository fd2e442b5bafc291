import HoistGTK
import UIKit

@main final class GalleryApp: UIResponder, UIApplicationDelegate {
  var window: UIWindow?

  func application(
    _ application: UIApplication, didFinishLaunchingWithOptions options: [UIApplication.LaunchOptionsKey: Any]?
  ) -> Bool {
    let library = Library()
    let split = UISplitViewController(style: .doubleColumn)
    split.viewControllers = [AlbumsViewController(library: library), PhotosViewController(library: library)]
    split.preferredPrimaryColumnWidth = 230
    window = UIWindow(frame: CGRect(x: 0, y: 0, width: 840, height: 560))
    window?.rootViewController = split
    window?.makeKeyAndVisible()
    return true
  }
}
