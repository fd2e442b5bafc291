import HoistGTK
import UIKit

@main final class OrganizerApp: UIResponder, UIApplicationDelegate {
  private let library: Library = Library()

  func applicationDidFinishLaunching(_ application: UIApplication) { openWindow(on: library.folders.first) }

  /// Every window is bound to the one library, so they stay in step.
  private func openWindow(on folder: Folder?) {
    let split = UISplitViewController(style: .doubleColumn)
    let items = ItemsViewController(library: library)
    let folders = FoldersViewController(library: library, items: items, showing: folder) { [unowned self] in
      openWindow(on: $0)
    }
    split.viewControllers = [folders, items]
    split.preferredPrimaryColumnWidth = 250
    let window = UIWindow(frame: CGRect(x: 0, y: 0, width: 760, height: 540))
    window.rootViewController = split
    window.makeKeyAndVisible()
  }
}
