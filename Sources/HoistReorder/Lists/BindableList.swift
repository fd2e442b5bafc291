import Hoist

/// What a binding needs of a table or a collection.
@MainActor protocol BindableList: UIScrollView {
  var allowsMultipleSelection: Bool { get }
  /// In ascending order.
  var selectedPaths: [IndexPath] { get }
  /// The number of entries in each section, as the list last read them.
  var counts: [Int] { get }
  /// How often it has been told to reload.
  var reloadCount: Int { get }

  func reloadData()
  func perform(_ batch: Batch)
  /// Adds an entry to the selection. Nil empties it.
  func select(_ indexPath: IndexPath?)
  func scroll(to indexPath: IndexPath)
  /// Has the cells on screen filled again.
  func refreshVisibleEntries()
}

extension BindableList {
  /// Binds the list, in place of any earlier binding. The agent makes itself the list's delegates.
  func connect<Element, Agent: ListAgent<Element>>(
    to model: ListModel<Element>, through makeAgent: (ListBinding<Element>) -> Agent
  )
    -> ListBinding<Element>
  {
    for case let agent as any Unbinding in interactions { agent.unbind() }
    let binding = ListBinding<Element>(self, to: model)
    addInteraction(makeAgent(binding))
    return binding
  }

  func disconnect<Element>(from binding: ListBinding<Element>) {
    for case let agent as ListAgent<Element> in interactions where agent.binding === binding {
      removeInteraction(agent)
    }
    reloadData()
  }
}

@MainActor private protocol Unbinding {
  func unbind()
}

/// Stands between a list and its binding. As one of the list's interactions, it lives as long as the list does, and gets
/// its edit commands. The subclasses spell the delegates of each kind of list.
@MainActor class ListAgent<Element: Hashable>: NSObject, UIInteraction, UIResponderStandardEditActions, Unbinding {
  let binding: ListBinding<Element>
  private(set) weak var view: UIView?
  private(set) var cellIdentifier: String = ""
  private var configure: ((UIView, Element) -> Void)?

  init(_ binding: ListBinding<Element>) { self.binding = binding }

  func willMove(to view: UIView?) {}
  func didMove(to view: UIView?) { self.view = view }
  func unbind() { binding.unbind() }

  func cut(_ sender: Any?) { binding.cutSelection() }
  func copy(_ sender: Any?) { binding.copySelection() }
  func paste(_ sender: Any?) { binding.paste() }
  func delete(_ sender: Any?) { binding.deleteSelection() }

  func makeCells<Cell: UIView>(with configure: @escaping (Cell, Element) -> Void) {
    cellIdentifier = ReuseIdentifier.entry(Cell.self)
    self.configure = { if let cell = $0 as? Cell { configure(cell, $1) } }
  }

  func filled<Cell: UIView>(_ cell: Cell, for indexPath: IndexPath) -> Cell {
    if let element = binding[indexPath] { configure?(cell, element) }
    return cell
  }

  func title(of section: Int) -> String? { section < binding.model.sectionCount() ? binding.model.title(section) : nil }

  /// A drag with nothing to give other programs stays in the app.
  var isRestricted: Bool { binding.options.export == nil }
}

/// The identifiers under which a binding registers its cells.
enum ReuseIdentifier {
  static let placeholder: String = "HoistReorder.placeholder"

  static func entry(_ cell: AnyClass) -> String { "HoistReorder.\(String(reflecting: cell))" }
}

extension CGRect {
  /// The small part in its middle into which a dropped item shrinks.
  var core: CGRect { insetBy(dx: width * 0.4, dy: height * 0.4) }
}

extension UIDropProposal {
  /// Moves the preview clear of the pointer, where it would hide the entry that it is going into.
  func uncovering(if isInto: Bool) -> Self {
    isPrecise = isInto
    return self
  }
}
