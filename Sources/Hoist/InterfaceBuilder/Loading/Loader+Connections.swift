import HoistXcode

extension Loader {
  private static let events: [String: UIControl.Event] = [
    "touchDown": .touchDown, "touchUpInside": .touchUpInside, "touchUpOutside": .touchUpOutside,
    "touchCancel": .touchCancel, "valueChanged": .valueChanged, "primaryActionTriggered": .primaryActionTriggered,
    "editingDidBegin": .editingDidBegin, "editingChanged": .editingChanged, "editingDidEnd": .editingDidEnd,
    "editingDidEndOnExit": .editingDidEndOnExit,
  ]

  /// Makes the connections of which both ends exist and one is among `ids`. An object's UIKit outlets come before the
  /// app's, so that a `didSet` that names another delegate wins.
  func connect(touching ids: Set<String>) {
    for source in sources.reversed() {
      guard let object = self[source.id] else { continue }
      let connections: [InterfaceElement] = source.list("connections")
      let isFresh: Bool = ids.contains(source.id ?? "")
      var collected: Set<String?> = []
      for connection in connections where isFresh || ids.contains(connection["destination"] ?? "") {
        let destination: AnyObject? = self[connection["destination"]]
        switch connection.name {
        case "outlet": if let destination { set(connection, of: object, from: source, to: destination) }
        case "outletCollection" where collected.insert(connection["property"]).inserted:
          let all: [AnyObject] = connections.filter { $0["property"] == connection["property"] }
            .compactMap { self[$0["destination"]] }
          if !all.isEmpty { set(connection, of: object, from: source, to: all) }
        case "action" where isFresh: addAction(connection, from: object, to: destination)
        case "segue" where isFresh: scene?.attach(connection, to: object)
        default: break
        }
      }
    }
  }

  /// Has `work` run, with the sender, when the user operates `source`.
  static func whenOperated(_ source: AnyObject, run work: @escaping @MainActor (Any) -> Void) {
    let action = UIAction { [weak source] _ in if let source { work(source) } }
    switch source {
    case let control as UIControl: control.addAction(action, for: .primaryActionTriggered)
    case let item as UIBarButtonItem: item.button.addAction(action, for: .primaryActionTriggered)
    case let cell as _ReusableView: cell.selectionAction = action
    case let recognizer as UIGestureRecognizer:
      let selector = Selector { _ in
        true
      } invoke: { _, _ in
        action.perform(from: nil)
        return true
      }
      recognizer.addTarget(recognizer, action: selector)
    default: break
    }
  }

  private func set(_ outlet: InterfaceElement, of object: AnyObject, from source: InterfaceElement, to value: Any) {
    let name: String = outlet["property"] ?? ""
    switch _Connector(.set(name, toOneOf: [value]), on: object).outcome {
    case .done: break
    case .missing where InterfaceKind.inheritedOutlets.contains(name): setInherited(name, of: object, to: value)
    case .missing: archive.report(archive.document.missingMember(of: source, for: outlet))
    case .mismatch(let wanted):
      let message: String =
        "The outlet \"\(name)\" of \(source.title) is a \(wanted), but it is connected to a \(type(of: value)). "
        + "Give that object the class in the Identity inspector."
      archive.warn(archive.document.problem(at: outlet, message))
    }
  }

  /// A delegate that does not conform is left out, since iOS would find none of its methods either.
  private func setInherited(_ name: String, of object: AnyObject, to value: Any) {
    let view: UIView? = value as? UIView
    switch (name, object) {
    case ("view", let controller as UIViewController): controller.view = view
    case ("dataSource", let table as UITableView): table.dataSource = value as? any UITableViewDataSource
    case ("delegate", let table as UITableView): table.delegate = value as? any UITableViewDelegate
    case ("dragDelegate", let table as UITableView): table.dragDelegate = value as? any UITableViewDragDelegate
    case ("dropDelegate", let table as UITableView): table.dropDelegate = value as? any UITableViewDropDelegate
    case ("tableHeaderView", let table as UITableView): table.tableHeaderView = view
    case ("tableFooterView", let table as UITableView): table.tableFooterView = view
    case ("dataSource", let grid as UICollectionView): grid.dataSource = value as? any UICollectionViewDataSource
    case ("delegate", let grid as UICollectionView): grid.delegate = value as? any UICollectionViewDelegate
    case ("dragDelegate", let grid as UICollectionView): grid.dragDelegate = value as? any UICollectionViewDragDelegate
    case ("dropDelegate", let grid as UICollectionView): grid.dropDelegate = value as? any UICollectionViewDropDelegate
    case ("delegate", let text as UITextView): text.delegate = value as? any UITextViewDelegate
    case ("delegate", let scroll as UIScrollView): scroll.scrollDelegate = value as? any UIScrollViewDelegate
    case ("delegate", let field as UITextField): field.delegate = value as? any UITextFieldDelegate
    case ("delegate", let bar as UISearchBar): bar.delegate = value as? any UISearchBarDelegate
    case ("delegate", let bar as UITabBar): bar.delegate = value as? any UITabBarDelegate
    case ("delegate", let gesture as UIGestureRecognizer): gesture.delegate = value as? any UIGestureRecognizerDelegate
    case ("gestureRecognizers", let owner as UIView):
      (value as? [UIGestureRecognizer])?.forEach(owner.addGestureRecognizer)
    case ("backgroundView", let list as ListView): list.backgroundView = view
    case ("backgroundView", let cell as _ReusableView): cell.parts.backgroundView = view
    case ("selectedBackgroundView", let cell as _ReusableView): cell.parts.selectedBackgroundView = view
    case ("accessoryView", let cell as UITableViewCell): cell.accessoryView = view
    case ("editingAccessoryView", let cell as UITableViewCell): cell.editingAccessoryView = view
    case ("titleView", let item as UINavigationItem): item.titleView = view
    case ("leftBarButtonItem", let item as UINavigationItem): item.leftBarButtonItem = value as? UIBarButtonItem
    case ("rightBarButtonItem", let item as UINavigationItem): item.rightBarButtonItem = value as? UIBarButtonItem
    default: break
    }
  }

  /// With no target, the action goes along the responder chain.
  private func addAction(_ connection: InterfaceElement, from source: AnyObject, to target: AnyObject?) {
    let name: String = connection["selector"] ?? ""
    let receiver: InterfaceElement = archive[connection["destination"]] ?? connection
    let action = Selector {
      _Connector(.find(selector: name), on: $0).outcome == .done
    } invoke: {
      [archive] target, arguments in
      let outcome: _Connector.Outcome = _Connector(.call(selector: name, arguments: arguments), on: target).outcome
      if outcome == .missing { archive.report(archive.document.missingMember(of: receiver, for: connection)) }
      return outcome == .done || outcome == .missing
    }
    switch source {
    case let control as UIControl:
      control.addTarget(target, action: action, for: Self.events[connection["eventType"] ?? ""] ?? [])
    case let item as UIBarButtonItem: (item.target, item.action) = (target, action)
    case let recognizer as UIGestureRecognizer: if let target { recognizer.addTarget(target, action: action) }
    default: break
    }
  }
}
