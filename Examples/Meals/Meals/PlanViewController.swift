import UIKit

/// The meals of the week, in order. They reorder, and take dishes from the Recipes tab or text from other apps.
final class PlanViewController: UITableViewController {
  private var meals: [String] = ["Lentil soup", "Risotto", "Fish tacos", "Ratatouille", "Pancakes"]

  override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { meals.count }

  override func tableView(_ tableView: UITableView, titleForHeaderInSection section: Int) -> String? {
    NSLocalizedString("plan.header", comment: "Above the planned meals")
  }

  override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
    let cell: UITableViewCell = tableView.dequeueReusableCell(withIdentifier: "Meal", for: indexPath)
    cell.textLabel?.text = meals[indexPath.row]
    return cell
  }

  override func tableView(_ tableView: UITableView, moveRowAt source: IndexPath, to destination: IndexPath) {
    meals.insert(meals.remove(at: source.row), at: destination.row)
  }

  @IBAction private func saveMeal(_ segue: UIStoryboardSegue) {
    guard let name = (segue.source as? NewMealViewController)?.name, !name.isEmpty else { return }
    insert([name], at: meals.count)
  }

  @IBAction private func cancelMeal(_ segue: UIStoryboardSegue) {}

  private func insert(_ names: [String], at row: Int) {
    let start: Int = min(row, meals.count)
    meals.insert(contentsOf: names, at: start)
    tableView.insertRows(at: names.indices.map { IndexPath(row: start + $0, section: 0) }, with: .automatic)
  }
}

#if os(iOS)
  extension PlanViewController: UITableViewDragDelegate, UITableViewDropDelegate {
    func tableView(_ tableView: UITableView, itemsForBeginning session: UIDragSession, at indexPath: IndexPath)
      -> [UIDragItem]
    {
      [UIDragItem(itemProvider: NSItemProvider(object: meals[indexPath.row] as NSString))]
    }

    func tableView(_ tableView: UITableView, canHandle session: UIDropSession) -> Bool {
      session.canLoadObjects(ofClass: NSString.self)
    }

    func tableView(
      _ tableView: UITableView, dropSessionDidUpdate session: UIDropSession,
      withDestinationIndexPath destination: IndexPath?
    ) -> UITableViewDropProposal {
      let own: UIDropOperation = session.items.count == 1 ? .move : .cancel
      return UITableViewDropProposal(
        operation: tableView.hasActiveDrag ? own : .copy, intent: .insertAtDestinationIndexPath)
    }

    func tableView(_ tableView: UITableView, performDropWith coordinator: UITableViewDropCoordinator) {
      let row: Int = coordinator.destinationIndexPath?.row ?? meals.count
      coordinator.session.loadObjects(ofClass: NSString.self) { [weak self] names in
        self?.insert(names.compactMap { $0 as? String }, at: row)
      }
    }
  }
#endif

/// A sheet that asks for the name of a meal.
final class NewMealViewController: UITableViewController {
  @IBOutlet private weak var field: UITextField!

  var name: String { field.text ?? "" }

  override func viewDidAppear(_ animated: Bool) {
    super.viewDidAppear(animated)
    field.becomeFirstResponder()
  }
}
