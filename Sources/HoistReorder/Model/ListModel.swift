/// A reference to an app's array, or to its array of sections, through the object that owns it.
///
/// The owner is not retained. Models with the same owner and key paths are one model: every list that is bound to it
/// follows a change made through any of them.
@MainActor public struct ListModel<Element: Hashable> {
  struct Identity: Hashable {
    let owner: ObjectIdentifier
    let property: AnyKeyPath
    /// Which of a section's or a node's arrays it is, since those may have several.
    var elements: AnyKeyPath?
  }

  var identity: Identity
  /// Zero once the owner is gone.
  let sectionCount: () -> Int
  let elements: (_ section: Int) -> [Element]
  let title: (_ section: Int) -> String?
  /// What tells a section from the others when they shift: its `id`, or else its title.
  var sectionID: (_ section: Int) -> AnyHashable? = { _ in nil }
  /// Replaces the elements of some sections in one assignment, so that the app's observers never see half an edit.
  let write: (_ sections: [Int: [Element]]) -> Void
  /// The model with the same key paths in another object, if that is of the owner's class.
  let counterpart: (_ owner: Any) -> ListModel?
  /// Gives a model that has no sections an empty one, if that takes no knowledge of the app's types.
  var addFirstSection: () -> Void = {}

  /// Set if it is a tree, whose roots are its one section.
  var shape: TreeShape<Element>?

  /// One array, shown as one section.
  public static func array<Owner: AnyObject>(_ owner: Owner, _ property: ReferenceWritableKeyPath<Owner, [Element]>)
    -> ListModel
  {
    ListModel(
      identity: Identity(owner: ObjectIdentifier(owner), property: property),
      sectionCount: { [weak owner] in owner == nil ? 0 : 1 },
      elements: { [weak owner] _ in owner?[keyPath: property] ?? [] }, title: { _ in nil },
      write: { [weak owner] in if let new = $0[0] { owner?[keyPath: property] = new } },
      counterpart: { ($0 as? Owner).map { .array($0, property) } })
  }

  /// An array of arrays.
  public static func sections<Owner: AnyObject>(
    _ owner: Owner, _ property: ReferenceWritableKeyPath<Owner, [[Element]]>
  ) -> ListModel {
    var model: ListModel = sections(owner, property, elements: \.self)
    model.addFirstSection = { [weak owner] in if owner?[keyPath: property] == [] { owner?[keyPath: property] = [[]] } }
    return model
  }

  /// An array of sections that each hold an array. `title` goes in each section's header.
  public static func sections<Owner: AnyObject, Section>(
    _ owner: Owner, _ property: ReferenceWritableKeyPath<Owner, [Section]>,
    elements: WritableKeyPath<Section, [Element]>, title: @escaping (Section) -> String? = { _ in nil }
  ) -> ListModel {
    ListModel(
      identity: Identity(owner: ObjectIdentifier(owner), property: property, elements: elements),
      sectionCount: { [weak owner] in owner?[keyPath: property].count ?? 0 },
      elements: { [weak owner] in owner?[keyPath: property][$0][keyPath: elements] ?? [] },
      title: { [weak owner] section in owner.flatMap { title($0[keyPath: property][section]) } },
      sectionID: { [weak owner] index in
        guard let section = owner?[keyPath: property][index] else { return nil }
        return (section as? any Identifiable)?.erasedID ?? title(section).map(AnyHashable.init)
      },
      write: { [weak owner] changes in
        guard var sections = owner?[keyPath: property] else { return }
        for (index, new) in changes { sections[index][keyPath: elements] = new }
        owner?[keyPath: property] = sections
      },
      counterpart: { ($0 as? Owner).map { .sections($0, property, elements: elements, title: title) } })
  }

  var counts: [Int] { (0..<sectionCount()).map { elements($0).count } }

  /// Comparing two of these takes no time for a section that nothing has touched, since they share its storage.
  var snapshot: [[Element]] { (0..<sectionCount()).map(elements) }

  /// The end of the last section.
  var end: Position? { counts.last.map { shape == nil ? Position(sectionCount() - 1, $0) : Position(under: [], $0) } }

  /// Visits every element, at any depth, for as long as `visit` says to go on.
  func walk(_ visit: (Element, _ position: () -> Position) -> Bool) {
    if let shape {
      return shape.walk(elements(0)) { node, path in
        visit(node) { Position(under: path.dropLast(), path[path.count - 1]) }
      }
    }
    for section in 0..<sectionCount() {
      for (index, element) in elements(section).enumerated() where !visit(element, { Position(section, index) }) {
        return
      }
    }
  }

  /// What makes an element the same one after an edit. In a tree, what it holds has no part in that.
  func key(of element: Element) -> AnyHashable { (shape?.emptied(element) ?? element).identity }

  func element(at position: Position) -> Element? {
    if let shape { return shape.node(at: position, in: elements(0)) }
    guard (0..<sectionCount()).contains(position.section) else { return nil }
    let section: [Element] = elements(position.section)
    return section.indices.contains(position.index) ? section[position.index] : nil
  }

  /// The nearest boundary that exists.
  func clamped(_ boundary: Position) -> Position? {
    if let shape, let ancestors = boundary.ancestors {
      return shape.children(at: ancestors, in: elements(0)).map {
        Position(under: ancestors, min(max(boundary.index, 0), $0.count))
      } ?? end
    }
    guard (0..<sectionCount()).contains(boundary.section) else { return end }
    return Position(boundary.section, min(max(boundary.index, 0), elements(boundary.section).count))
  }

  /// Where the section that an entry was in is now, as far as can be told.
  func section(of entry: Entry<Element>) -> Int {
    let (old, all): (Int, Range<Int>) = (entry.position.section, 0..<sectionCount())
    guard let id = entry.sectionID, !all.contains(old) || sectionID(old) != id else { return old }
    return all.first { sectionID($0) == id } ?? old
  }

  /// Where each entry is now, or nil for one that is gone. Only if some have shifted is the model searched, once.
  func locate(_ entries: [Entry<Element>]) -> [Entry<Element>?] {
    var found: [Entry<Element>?] = entries.map(current)
    var missing: [AnyHashable: [Int]] = [:]
    for index in entries.indices.reversed() where found[index] == nil {
      missing[key(of: entries[index].element), default: []].append(index)
    }
    guard !missing.isEmpty else { return found }
    let taken = Set<Position>(found.compactMap { $0?.position })
    walk { element, position in
      let key: AnyHashable = key(of: element)
      guard missing[key] != nil, !taken.contains(position()), let seeker = missing[key]?.popLast() else { return true }
      found[seeker] = Entry(model: self, position: position(), element: element)
      if missing[key]?.isEmpty == true { missing[key] = nil }
      return !missing.isEmpty
    }
    return found
  }

  /// The entry as it is now, if the same element is still in its place.
  func current(_ entry: Entry<Element>) -> Entry<Element>? {
    guard let element = element(at: entry.position), key(of: element) == key(of: entry.element) else { return nil }
    return Entry(model: self, position: entry.position, element: element)
  }
}

/// An element, and its place in a model at some moment.
@MainActor struct Entry<Element: Hashable> {
  let model: ListModel<Element>
  var position: Position
  var element: Element
  /// Set once it has been part of an edit, so that an undo can find its section again, or its parent in a tree.
  var sectionID: AnyHashable?
}

extension Hashable {
  /// What makes it the same element after the app has edited it: its `id` if it has one, and otherwise its value.
  var identity: AnyHashable { (self as? any Identifiable)?.erasedID ?? AnyHashable(self) }
}

extension Identifiable {
  fileprivate var erasedID: AnyHashable { AnyHashable(id) }
}
