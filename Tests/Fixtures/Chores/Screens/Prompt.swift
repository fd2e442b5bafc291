import UIKit

/// Its members' types mention actors, and it has a subclass in another file.
class Prompt: UIViewController {
  typealias Answer = @Sendable (Bool) -> Void

  var done: @MainActor () -> Void = {}

  func ask(_ answer: Answer) { answer(true) }

  func heading(from source: UITableViewDataSource) -> String {
    if let title = source.tableView?(UITableView(), titleForHeaderInSection: 0) { return title }
    return "Untitled"
  }
}
