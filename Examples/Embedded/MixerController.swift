import CGTK
import HoistGTK

/// One track of the mix. Its slider is GTK's, and moves from cell to cell with it.
@MainActor struct Track {
  let name: String
  let slider: GTKWidgetView = GTKWidgetView(gtk_scale_new_with_range(GTK_ORIENTATION_HORIZONTAL, 0, 100, 1))

  init(_ name: String, level: Double) {
    self.name = name
    slider.frame.size.width = 180
    slider.accessibilityLabel = "\(name) level"
    gtk_range_set_value(slider.widget(), level)
  }

  var level: Int { Int(gtk_range_get_value(slider.widget())) }
}

/// A Hoist table of tracks to reorder.
final class MixerController: UITableViewController, UITableViewDragDelegate {
  private var tracks: [Track] = [
    Track("Drums", level: 80), Track("Bass", level: 65), Track("Guitar", level: 50), Track("Keys", level: 40),
    Track("Voice", level: 90),
  ]
  private let showSummary: (String) -> Void

  init(showSummary: @escaping (String) -> Void) {
    self.showSummary = showSummary
    super.init(style: .plain)
  }

  required init?(coder: NSCoder) { nil }

  override func viewDidLoad() {
    super.viewDidLoad()
    tableView.dragDelegate = self
    tableView.desktopHabits = .all
    tableView.rowHeight = 52
    summarize()
  }

  override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { tracks.count }

  override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
    let cell = UITableViewCell(style: .default, reuseIdentifier: nil)
    cell.textLabel?.text = tracks[indexPath.row].name
    cell.accessoryView = tracks[indexPath.row].slider
    return cell
  }

  override func tableView(_ tableView: UITableView, moveRowAt source: IndexPath, to destination: IndexPath) {
    tracks.insert(tracks.remove(at: source.row), at: destination.row)
    summarize()
  }

  func tableView(_ tableView: UITableView, itemsForBeginning session: UIDragSession, at indexPath: IndexPath)
    -> [UIDragItem]
  {
    let track: Track = tracks[indexPath.row]
    return [UIDragItem(itemProvider: NSItemProvider(object: "\(track.name) \(track.level)%" as NSString))]
  }

  private func summarize() { showSummary(tracks.map(\.name).joined(separator: " → ")) }
}
