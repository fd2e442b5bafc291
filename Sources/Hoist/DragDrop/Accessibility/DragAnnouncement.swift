/// Something that a screen reader is told about a keyboard drag. See `UIView.dragWording`.
public enum DragAnnouncement: Equatable, Sendable {
  /// What is being dragged.
  public struct Subject: Equatable, Sendable {
    /// The accessible name of the entry or view that was lifted. It may be empty.
    public let name: String
    /// The number of items in the drag.
    public let count: Int
  }

  /// Where a drag is.
  public enum Place: Equatable, Sendable {
    /// Among a list's entries, counted from 1 within the section, as it would be after the drop. `section` is nil among
    /// the roots of a list that has only one, and `list` is the list's `accessibilityLabel` once the drag has been to another view.
    case position(Int, of: Int, section: Section?, list: String?)
    /// On an entry that the items would go into.
    case entry(String)
    /// On a view, or on a drop point that it has named.
    case view(String)
  }

  /// A section of a list.
  public struct Section: Equatable, Sendable {
    /// Counted from 1.
    public let number: Int
    /// The text of its header.
    public let title: String?
    /// In an outline, the name of the entry that holds the place. The position is then among that entry's children.
    public internal(set) var parent: String?
  }

  /// Describes a list or view from which `key` lifts.
  case hint(key: DragKey)
  /// Describes the focused entry's place in its whole list, where the desktop cannot be given that as numbers.
  case focused(position: Int, of: Int)
  /// The arrows have chosen another of a view's drag source descriptors.
  case sourceChosen(String)
  /// It was picked up, from a place if that was in a list.
  case lifted(Subject, from: Place?, key: DragKey)
  /// It took a step.
  case moved(Subject, to: Place)
  /// Nothing in the direction of the key takes it.
  case blocked(Subject)
  /// It was dropped.
  case dropped(Subject, at: Place)
  /// It went back.
  case cancelled(Subject)

  /// Hoist's own wording, in English.
  public var standardText: String {
    switch self {
    case .hint(let key): "Press \(key) to drag."
    case .focused(let position, let count): "\(position) of \(count)"
    case .sourceChosen(let name): name
    case .lifted(let subject, let place, let key):
      "\(subject.text) lifted\(place.map { ", \($0.text)" } ?? ""). "
        + "Move with the arrow keys or Tab, drop with \(key), or press Escape to go back."
    case .moved(let subject, let place): "\(subject.text), \(place.text)."
    case .blocked(let subject): "\(subject.text) can go no further that way."
    case .dropped(let subject, let place): "\(subject.text) dropped, \(place.text)."
    case .cancelled(let subject): "Drag cancelled. \(subject.text) went back."
    }
  }
}

extension DragAnnouncement.Subject {
  fileprivate var text: String { count > 1 ? "\(count) items" : name.isEmpty ? "Item" : name }
}

extension DragAnnouncement.Place {
  fileprivate var text: String {
    switch self {
    case .position(let position, let count, let section, let list):
      if let parent = section?.parent {
        return "in \(parent), position \(position) of \(count)\(list.map { " in \($0)" } ?? "")"
      }
      let holders: [String?] = [section.map { $0.title ?? "section \($0.number)" }, list]
      return (["position \(position) of \(count)"] + holders.compactMap { $0 }).joined(separator: " in ")
    case .entry(let name): return "into \(name.isEmpty ? "an unnamed entry" : name)"
    case .view(let name): return "on \(name.isEmpty ? "a drop area" : name)"
    }
  }
}
