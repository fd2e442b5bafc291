import HoistGTK
import UIKit

@main final class PlaylistApp: UIResponder, UIApplicationDelegate {
  var window: UIWindow?
  private let library: Library = Library()

  func applicationDidFinishLaunching(_ application: UIApplication) {
    let split = UISplitViewController(style: .doubleColumn)
    let songs = SongsViewController(library: library)
    split.viewControllers = [SidebarViewController(library: library, songs: songs), songs]
    window = UIWindow(frame: CGRect(x: 0, y: 0, width: 740, height: 520))
    window?.rootViewController = split
  }
}
