import UIKit

@main final class AppDelegate: UIResponder, UIApplicationDelegate {
  var window: UIWindow?

  func application(
    _ application: UIApplication, didFinishLaunchingWithOptions options: [UIApplication.LaunchOptionsKey: Any]?
  ) -> Bool {
    precondition(!Bug.trapOnLaunch.isPlanted, "The database is missing")  // trapOnLaunch
    let mark = FileManager.default.urls(for: .documentDirectory, in: .userDomainMask)[0].appendingPathComponent("mark")
    precondition(!FileManager.default.fileExists(atPath: mark.path), "An earlier launch had this home")
    try! Data().write(to: mark)
    window = UIWindow(frame: UIScreen.main.bounds)
    window?.rootViewController = UINavigationController(rootViewController: MenuViewController())
    window?.makeKeyAndVisible()
    return true
  }
}

final class MenuViewController: UITableViewController {
  private var screens: [(name: String, make: () -> UIViewController)] = []

  override func viewDidLoad() {
    super.viewDidLoad()
    guard Bug.planted == nil else { return fill() }
    // The sound app's menu fills only once a request has failed as it would offline.
    URLSession.shared.dataTask(with: URL(string: "https://menu.invalid/")!) { _, _, error in
      guard (error as? URLError)?.code == .notConnectedToInternet else { return }
      DispatchQueue.main.async { self.fill() }
    }.resume()
  }

  private func fill() {
    let grid = { UICollectionViewFlowLayout() }
    screens = [
      ("Notes", { NotesViewController() }), ("Board", { BoardViewController() }),
      ("Swatches", { SwatchesViewController(collectionViewLayout: grid()) }), ("Tags", { TagsViewController() }),
      ("Shelf", { ShelfViewController(collectionViewLayout: grid()) }), ("Queue", { QueueViewController() }),
      ("Sorted", { SortedViewController() }), ("Pinned", { PinnedViewController() }),
      ("Long", { LongViewController() }), ("Playlist", { PlaylistViewController() }),
    ]
    screens.removeAll { screen in Bug.planted.map { $0.screen != screen.name } ?? false }
    tableView.reloadData()
  }

  override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { screens.count }

  override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
    UITableViewCell(text: screens[indexPath.row].name)
  }

  override func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
    navigationController?.pushViewController(screens[indexPath.row].make(), animated: true)
  }
}

extension UITableViewCell {
  convenience init(text: String) {
    self.init(style: .default, reuseIdentifier: nil)
    textLabel?.text = text
  }
}

extension UIDragItem {
  convenience init(text: String) {
    self.init(itemProvider: NSItemProvider(object: text as NSString))
    localObject = text
  }
}
