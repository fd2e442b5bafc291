import Hoist

// An app's outlets are often private, so a test finds things as a person does, by what they say.
extension Stage {
  /// The one view on show that has `name` as its accessibility identifier or, failing that, as its text or
  /// accessibility label. Given a `type`, it is the nearest view of that type around the match, such as a cell.
  public func view<View: UIView>(_ name: String, as type: View.Type = UIView.self) throws -> View {
    try only(views(named: name, as: type), called: name, kind: "\(type)")
  }

  /// The one list on show that has `name` as its identifier or label, or that has a header or an entry with that text.
  public func list(_ name: String) throws -> ListView {
    let shown: [ListView] = views(named: name, as: ListView.self)
    guard shown.isEmpty else { return try only(shown, called: name, kind: "list") }
    let reachable: [ListView] = viewsOnShow.compactMap { $0 as? ListView }
    return try only(reachable.filter { entryTexts(in: $0).joined().contains(name) }, called: name, kind: "list")
  }

  /// The data position of the one entry whose first label reads `text`, whether or not it is on screen.
  public func indexPath(of text: String, in list: ListView) throws -> IndexPath {
    let found: [IndexPath] = entryTexts(in: list).enumerated().flatMap { section, texts in
      texts.indices.filter { texts[$0] == text }.map { [section, $0] }
    }
    guard found.count == 1 else {
      let reason: String = found.isEmpty ? "No entry reads" : "The entries at \(found) all read"
      throw StageError("\(reason) \"\(text)\". The list shows \(picture(of: list).prefix(400)).")
    }
    return found[0]
  }

  /// The frontmost controller of a class among those whose views are on show.
  public func controller<Controller: UIViewController>(_ type: Controller.Type) throws -> Controller {
    let controllers: [UIViewController] = viewsOnShow.compactMap { $0.next as? UIViewController }
    guard let found = controllers.compactMap({ $0 as? Controller }).last else {
      throw StageError("No \(type) is on show. These are: \(controllers.map { Swift.type(of: $0) }).")
    }
    return found
  }

  /// Taps what `view(_:as:)` finds, such as a button or a row.
  public func tap(_ name: String) throws { try tap(view(name)) }

  /// Lifts the entry whose first label reads `name` or, if no list has one, what `view(_:as:)` finds.
  public func lift(_ name: String) throws -> Drag {
    guard let list = try? list(name), entryTexts(in: list).joined().contains(name) else { return try lift(view(name)) }
    return try lift(at: indexPath(of: name, in: list), in: list)
  }

  /// The views on show that have an enabled drag interaction, other than text controls.
  public var draggableViews: [UIView] {
    viewsOnShow.filter { view in
      view.editor == nil && view.interactions.contains { ($0 as? UIDragInteraction)?.isEnabled == true }
    }
  }

  /// The views on show that take drops by an interaction, a paste configuration or a text drop delegate.
  public var droppableViews: [UIView] {
    viewsOnShow.filter { view in
      if let control = view as? any UITextDroppable { return control.textDropDelegate != nil }
      let pastes: Bool = (view.pasteConfiguration ?? (view.next as? UIViewController)?.pasteConfiguration) != nil
      return pastes || view.interactions.contains { $0 is UIDropInteraction }
    }
  }

  /// What is neither hidden nor behind a presented controller, outer and earlier views first.
  public var viewsOnShow: [UIView] {
    func tree(_ view: UIView) -> [UIView] { view.isHidden || view.isInert ? [] : [view] + view.subviews.flatMap(tree) }
    return run { scene.windows.flatMap(tree) }
  }

  private func views<View: UIView>(named name: String, as type: View.Type) -> [View] {
    func owners(of matches: [UIView]) -> [View] {
      let found: [View] = matches.compactMap { $0.ancestry.lazy.compactMap { $0 as? View }.first }
      // A button and the label inside it are one thing.
      return found.enumerated().filter { index, view in !found[..<index].contains(where: view.isDescendant) }.map(\.1)
    }
    let all: [UIView] = viewsOnShow
    let identified: [View] = owners(of: all.filter { $0.accessibilityIdentifier == name })
    return identified.isEmpty ? owners(of: all.filter { $0.ownTexts.contains(name) }) : identified
  }

  private func only<View: UIView>(_ found: [View], called name: String, kind: String) throws -> View {
    if found.count == 1 { return found[0] }
    guard found.isEmpty else {
      throw StageError(
        "\"\(name)\" names \(found.count) views: \(found.map { type(of: $0) }). Give one an accessibilityIdentifier.")
    }
    let names = Set<String>(viewsOnShow.flatMap { [$0.accessibilityIdentifier] + $0.ownTexts }.compactMap { $0 })
    throw StageError("No \(kind) on show goes by \"\(name)\". The names are \(Array(names.sorted().prefix(60))).")
  }
}

extension UIView {
  fileprivate var ownTexts: [String?] {
    switch self {
    case let label as UILabel: [accessibilityLabel, label.text]
    case let button as UIButton: [accessibilityLabel, button.currentTitle]
    case let field as UITextField: [accessibilityLabel, field.text, field.placeholder]
    case let text as UITextView: [accessibilityLabel, text.text]
    default: [accessibilityLabel]
    }
  }
}
