import UIKit

/// A table that the app reorders as many did before iOS 11: a snapshot follows a long press, over a hidden cell.
final class PlaylistViewController: UITableViewController {
  private var songs = ["Dawn", "Noon", "Dusk", "Night"]
  private var held: IndexPath?
  private var snapshot: UIView?

  override func viewDidLoad() {
    super.viewDidLoad()
    tableView.addGestureRecognizer(UILongPressGestureRecognizer(target: self, action: #selector(follow(_:))))
  }

  override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { songs.count }

  override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
    UITableViewCell(text: songs[indexPath.row])
  }

  // snapshotOnly:
  @objc private func follow(_ press: UILongPressGestureRecognizer) {
    let point = press.location(in: tableView)
    switch press.state {
    case .began:
      guard let path = tableView.indexPathForRow(at: point), let cell = tableView.cellForRow(at: path),
        let picture = cell.snapshotView(afterScreenUpdates: false)
      else { return }
      (held, snapshot, picture.frame, cell.isHidden) = (path, picture, cell.frame, true)
      tableView.addSubview(picture)
    case .changed:
      snapshot?.center.y = point.y
      guard let source = held, let path = tableView.indexPathForRow(at: point), path != source else { return }
      if !Bug.snapshotOnly.isPlanted { songs.insert(songs.remove(at: source.row), at: path.row) }
      tableView.moveRow(at: source, to: path)
      held = path
    default:
      guard let cell = held.flatMap(tableView.cellForRow), let picture = snapshot else { return }
      (held, snapshot) = (nil, nil)
      UIView.animate(withDuration: 0.25) {
        picture.center = cell.center
      } completion: { _ in
        cell.isHidden = false
        picture.removeFromSuperview()
      }
    }
  }
}
