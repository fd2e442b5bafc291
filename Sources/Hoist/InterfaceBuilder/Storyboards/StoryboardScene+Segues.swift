import HoistXcode

extension StoryboardScene {
  /// Has a segue performed when the user operates `source`, or for a container view when the view has loaded.
  func attach(_ segue: InterfaceElement, to source: AnyObject) {
    if segue["kind"] == "embed", let container = source as? UIView { return embeddings.append((segue, container)) }
    guard segue["trigger"] != "accessoryAction" else { return }
    Loader.whenOperated(source) { [weak self] in self?.performIfAllowed(segue, from: $0) }
  }

  /// Any segue that starts in the scene can be performed by name, whatever it is attached to.
  func performSegue(named identifier: String, sender: Any?) -> Bool {
    let segue: InterfaceElement? = element.descendants.first { $0.name == "segue" && $0["identifier"] == identifier }
    if let segue { perform(segue, sender: sender) }
    return segue != nil
  }

  func performIfAllowed(_ segue: InterfaceElement, from sender: Any) {
    guard controller?.shouldPerformSegue(withIdentifier: segue["identifier"] ?? "", sender: sender) == true else {
      return
    }
    perform(segue, sender: sender)
  }

  /// The `@IBSegueAction` that makes the destination. It may be in any controller that holds the source.
  func creator(for segue: InterfaceElement, sender: Any?) -> UIStoryboard.Creator? {
    guard let selector = segue["destinationCreationSelector"], let controller else { return nil }
    return { coder in
      for owner in sequence(first: controller, next: \.parent) {
        let call = _Connector(.call(selector: selector, arguments: [coder, sender, segue["identifier"]]), on: owner)
        if call.outcome == .done { return call.result as? UIViewController }
      }
      return nil
    }
  }

  private func perform(_ element: InterfaceElement, sender: Any?) {
    guard let source = controller else { return }
    // Several sources may share one segue, which only the first spells out.
    let element: InterfaceElement = archive[element["reference"]] ?? element
    guard element["kind"] != "unwind" else { return unwind(element, from: source, sender: sender) }
    guard
      let destination = storyboard.controller(
        withID: element["destination"], creator: creator(for: element, sender: sender))
    else {
      return archive.report(
        archive.document.problem(at: element, "The segue \(element.id ?? "") leads to no controller. Connect it again.")
      )
    }
    if let style: UIModalPresentationStyle = element.choice("modalPresentationStyle") {
      destination.modalPresentationStyle = style
    }
    if element["kind"]?.hasPrefix("popover") == true {
      destination.modalPresentationStyle = .popover
      let popover: UIPopoverPresentationController? = destination.popoverPresentationController
      popover?.barButtonItem = loader[element["popoverAnchorBarButtonItem"]] as? UIBarButtonItem
      popover?.sourceView = loader[element["popoverAnchorView"]] as? UIView ?? sender as? UIView
    }
    let segue: UIStoryboardSegue = archive.type(of: element, base: UIStoryboardSegue.self)
      .makeSegue(identifier: element["identifier"], source: source, destination: destination)
    let isAnimated: Bool = element.flag("animates") ?? true
    segue.transition = {
      switch element["kind"] {
      case "show", "push": source.show(destination, sender: sender)
      case "showDetail", "replace": source.showDetailViewController(destination, sender: sender)
      case "embed": if let container = sender as? UIView { source.embed(destination, in: container) }
      default: source.present(destination, animated: isAnimated)
      }
    }
    source.prepare(for: segue, sender: sender)
    segue.perform()
  }

  /// The destination is the nearest controller on the way back that has the action.
  private func unwind(_ element: InterfaceElement, from source: UIViewController, sender: Any?) {
    let selector: String = element["unwindAction"] ?? ""
    let way: [UIViewController] = sequence(first: source) { $0.parent ?? $0.presentingViewController }.flatMap(
      \.innermostFirst)
    guard
      let destination = way.first(where: {
        $0 !== source && _Connector(.find(selector: selector), on: $0).outcome == .done
      })
    else {
      return archive.warn(
        archive.document.problem(at: element, "No controller on the way back has the @IBAction \"\(selector)\"."))
    }
    let segue = UIStoryboardSegue(identifier: element["identifier"], source: source, destination: destination) {
      for (child, parent) in sequence(first: destination, next: \.parent).map({ ($0, $0.parent) }) {
        (parent as? UINavigationController)?.popToViewController(child, animated: true)
        (parent as? UITabBarController)?.selectedViewController = child
      }
      if destination.presentedViewController != nil { destination.dismiss(animated: true) }
    }
    source.prepare(for: segue, sender: sender)
    _ = _Connector(.call(selector: selector, arguments: [segue]), on: destination)
    segue.perform()
  }
}

extension UIViewController {
  /// It and all that it holds, the latest and the deepest first.
  fileprivate var innermostFirst: [UIViewController] { children.reversed().flatMap(\.innermostFirst) + [self] }

  fileprivate func embed(_ child: UIViewController, in container: UIView) {
    addChild(child)
    child.view.frame = container.bounds
    child.view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    container.addSubview(child.view)
    child.didMove(toParent: self)
  }
}
