import HoistCore
import HoistTesting

extension Scout {
  /// A list that does not drag is often a menu, each row of which leads somewhere else.
  private static let rowsOfMenu: Int = 12
  private static let rowsOfDragList: Int = 2
  private static let placesOfOutline: Int = 24

  func survey(seed: UInt64) -> Survey {
    let (draggable, droppable): ([UIView], [UIView]) = (stage.draggableViews, stage.droppableViews)
    let size: Int = max(lists.map { $0.presentation.counts.reduce(0, +) }.max() ?? 0, draggable.count)
    let dragTraits: [String] =
      dragLists.map(traits) + draggable.map { "drags in \($0.controllerName)" }
      + droppable.map { "takes drops in \($0.controllerName)" } + ["sparse: \(Survey.isSparse(size))"]
      + views.compactMap { ($0 as? UISegmentedControl).map { "segment \($0.selectedSegmentIndex)" } }
    let taps: [Tap] = taps(seed: seed)
    let choices: [String] = taps.filter { if case .entry = $0.aim { false } else { true } }.map(\.key)
    return Survey(
      controllers: controllers,
      fingerprint: Set(controllers + dragTraits + lists.map(traits) + choices).sorted().joined(separator: "; "),
      dragFingerprint: Set(dragTraits).sorted().joined(separator: "; ") + "; \(min(dragLists.count, 2))", taps: taps,
      lists: dragLists.map {
        Survey.List(
          counts: $0.presentation.counts, lifts: $0.lifts, followsGestures: $0.followsGestures,
          takesDrops: $0.dropOwner != nil,
          allowsMultipleSelection: $0.isEditing ? $0.allowsMultipleSelectionDuringEditing : $0.allowsMultipleSelection,
          nestedPlaces: $0.outlineSource == nil
            ? [] : Array(Step.Destination.places(in: $0).prefix(Self.placesOfOutline)))
      }, draggableViews: draggable.count, droppableViews: droppable.count, size: size)
  }

  private func traits(of list: ListView) -> String {
    let layout: AnyObject? = (list as? UICollectionView)?.collectionViewLayout
    let classes: [String] = [list, layout, list.dataOwner, list.dragOwner, list.dropOwner].map {
      $0.map(className) ?? ""
    }
    let flags: [Bool] = [list.lifts, list.isEditing, list.allowsMultipleSelection, list.presentation.counts.count > 1]
    return "\(list.controllerName) \(classes) \(flags)"
  }

  private func taps(seed: UInt64) -> [Tap] {
    if !stage.menuTitles.isEmpty {
      return stage.menuTitles.map { Tap(aim: .menuItem($0), label: $0, key: "menu \($0)") }
    }
    if let alert = stage.alert {
      // A notice has only the one way out.
      let answers: [UIAlertAction] = alert.actions.filter { $0.style != .cancel || alert.actions.count == 1 }
      return answers.compactMap(\.title).map {
        Tap(aim: .alertButton($0), label: $0, key: "\(alert.title ?? "") \($0)")
      }
    }
    var dice = Dice(seed: seed)
    var keys: Set<String> = []
    let taps: [Tap] = viewTaps + lists.enumerated().flatMap { entryTaps(in: $1, number: $0, dice: &dice) }
    return taps.filter { keys.insert($0.key).inserted }
  }

  private var viewTaps: [Tap] {
    var counts: [String: Int] = [:]
    return tappableViews.enumerated().map { index, view in
      let name: String? = [view.firstText, view.accessibilityLabel ?? ""].first { !$0.isEmpty }
      // The controls of one cell stand for those of the rest, and a counter is the same button at every count.
      let isInCell: Bool = view.ancestry.contains { $0 is UITableViewCell || $0 is UICollectionViewCell }
      let kind: String = isInCell && !(view is UIButton) ? "" : name?.filter { !$0.isNumber } ?? ""
      let place: String =
        view.controllerName
        + (view.ancestry.contains { $0 is UINavigationBar || $0 is UIToolbar } ? "\(controllers)" : "")
      let key: String = "\(place) \(className(of: view)) \(kind)"
      counts[key, default: 0] += isInCell ? 0 : 1
      return Tap(aim: .view(index), label: name ?? "a \(className(of: view))", key: "\(key) \(counts[key] ?? 0)")
    }
  }

  private func entryTaps(in list: ListView, number: Int, dice: inout Dice) -> [Tap] {
    let limit: Int = list.lifts ? Self.rowsOfDragList : Self.rowsOfMenu
    var paths: [EntryPath] = EntryPath.all(in: list.presentation.counts)
    if paths.count > limit {
      let others: [EntryPath] = (2..<limit).compactMap { _ in dice.pick(paths) }
      paths = Set(paths.prefix(1) + paths.suffix(1) + others).sorted()
    }
    return paths.map { path in
      let text: String = list.text(of: .entry(path))
      return Tap(
        aim: .entry(path, list: number), label: text.isEmpty ? "\(list.entryNoun) \(path)" : text,
        key: "\(list.controllerName) \(list.isEditing) \(path) \(list.lifts ? "" : text)")
    }
  }
}
