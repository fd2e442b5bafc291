import UIKit

/// A table that the app reorders by itself, from a long press.
final class QueueViewController: UITableViewController {
  private var songs = ["Intro", "Verse", "Chorus", "Outro"]
  private var held: IndexPath?

  override func viewDidLoad() {
    super.viewDidLoad()
    title = "Queue"
    tableView.addGestureRecognizer(UILongPressGestureRecognizer(target: self, action: #selector(follow(_:))))
  }

  override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { songs.count }

  override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
    UITableViewCell(text: songs[indexPath.row])
  }

  // gestureSwap:
  @objc private func follow(_ press: UILongPressGestureRecognizer) {
    guard let path = tableView.indexPathForRow(at: press.location(in: tableView)) else { return }
    if press.state == .began { held = path }
    guard press.state == .ended, let held else { return }
    if Bug.gestureSwap.isPlanted {
      songs.swapAt(held.row, path.row)
    } else {
      songs.insert(songs.remove(at: held.row), at: path.row)
    }
    tableView.moveRow(at: held, to: path)
  }
}
