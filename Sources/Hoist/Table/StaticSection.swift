/// A section of a table whose cells a storyboard has laid out one by one.
struct StaticSection {
  typealias Row = (cell: UITableViewCell, height: CGFloat?)

  let header: String?
  let footer: String?
  let rows: [Row]
}

extension UITableViewController {
  func staticRow(at path: IndexPath) -> StaticSection.Row? {
    staticSections?[ifPresent: path.section]?.rows[ifPresent: path.row]
  }
}

extension Array {
  subscript(ifPresent index: Int) -> Element? { indices.contains(index) ? self[index] : nil }
}
