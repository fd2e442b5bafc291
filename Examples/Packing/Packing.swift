import HoistGTK
import HoistReorder

@main final class Packing: UIResponder, UIApplicationDelegate {
  var window: UIWindow? = UIWindow()
  var things: [String] = ["Passport", "Tickets", "Charger", "Raincoat", "Novel"]

  func applicationDidFinishLaunching(_ application: UIApplication) {
    let screen = UITableViewController()
    screen.tableView.allowsMultipleSelection = true
    screen.tableView.desktopHabits = .all
    screen.tableView.bind(to: .array(self, \.things)) { cell, thing in cell.textLabel?.text = thing }
      .exporting { NSItemProvider(object: $0) }
      .importing(String.self) { [$0] }
    window?.rootViewController = screen
  }
}
