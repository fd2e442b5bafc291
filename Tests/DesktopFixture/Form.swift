import HoistGTK

/// Eighty rows with a text field each. It prints each edit with its row. A chat is the same, upside down.
final class Form: UITableViewController, UITextFieldDelegate, UITableViewDragDelegate {
  private let flip = CGAffineTransform(scaleX: 1, y: flag("--chat") ? -1 : 1)
  private var rows = Array(0..<80)

  override func viewDidLoad() { (tableView.transform, tableView.dragDelegate) = (flip, self) }
  override func scrollViewDidScroll(_ view: UIScrollView) { if view.contentOffset.y > 1000 { say("far") } }
  override func tableView(_ table: UITableView, numberOfRowsInSection section: Int) -> Int { rows.count }
  override func tableView(_ table: UITableView, didSelectRowAt path: IndexPath) { say("selected", path.row) }

  override func tableView(_ table: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell {
    let cell = table.dequeueReusableCell(withIdentifier: "row") ?? makeCell()
    cell.textLabel?.text = "Row \(rows[path.row])"
    cell.viewWithTag(1)?.accessibilityIdentifier = "field \(rows[path.row])"
    return cell
  }

  override func tableView(_ table: UITableView, moveRowAt path: IndexPath, to end: IndexPath) {
    rows.insert(rows.remove(at: path.row), at: end.row)
  }

  func tableView(_ table: UITableView, itemsForBeginning session: UIDragSession, at path: IndexPath) -> [UIDragItem] {
    []
  }

  func textFieldShouldReturn(_ field: UITextField) -> Bool {
    let path = (field.superview?.superview as? UITableViewCell).flatMap(tableView.indexPath)
    say("edited", path?.row ?? -1, field.text ?? "")
    return field.resignFirstResponder()
  }

  private func makeCell() -> UITableViewCell {
    let cell = UITableViewCell(style: .default, reuseIdentifier: "row")
    let field = UITextField(frame: CGRect(x: 200, y: 5, width: 150, height: 34))
    (field.tag, field.delegate, field.borderStyle) = (1, self, .roundedRect)
    cell.contentView.addSubview(field)
    cell.contentView.transform = flip
    return cell
  }
}
