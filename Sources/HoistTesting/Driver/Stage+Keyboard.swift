import Hoist
import HoistCore

/// What a screen reader is told of a view.
public struct AccessibleDescription: Equatable, Sendable {
  /// What it is called.
  public let name: String?
  /// Whether it is selected, or nil if it is not the kind of thing that can be.
  public let isSelected: Bool?
  /// An entry's place in its whole list, counted from 1.
  public let position: Int?
  /// The number of entries in that list.
  public let count: Int?
  /// Its depth in a tree, of which 0 is the root. The position and the count are then among its siblings.
  public let level: Int?
  /// Whether it is open, or nil if it has nothing to open.
  public let isExpanded: Bool?
  /// Its `accessibilityValue`.
  public let value: String?
  /// The names of its custom actions.
  public let actions: [String]
}

extension Stage {
  /// Gives an entry the keyboard focus, and scrolls it into view.
  public func focus(at indexPath: IndexPath, in list: ListView) throws {
    try run {
      _ = try entry(indexPath, in: list)
      list.focusedIndexPath = indexPath
      try focus(list)
    }
  }

  /// Gives a view the keyboard focus. Throws if it does not take it.
  public func focus(_ view: UIView) throws {
    try run {
      keyWindow = try window(of: view)
      scene.isKeyboardInUse = true
      guard view.becomeFirstResponder() else {
        throw StageError("The \(type(of: view)) does not take the focus.")
      }
      focus(of: keyWindow)?.button = nil
      keyWindow?.isFocusElsewhere = false
    }
  }

  /// The list or other view that the keys go to.
  public var focusedView: UIView? { focus(of: keyWindow ?? window)?.focusedView(in: keyWindow ?? window) }

  /// The entry that has the keyboard focus. Nil if the keys go to something other than `list`.
  public func focusedEntry(in list: ListView) -> IndexPath? { focusedView === list ? list.focusedIndexPath : nil }

  /// The cell or other view that the focus ring is around. Nil if no ring shows.
  public var viewWithFocusRing: UIView? { run { (keyWindow ?? window).ringedView } }

  /// What a screen reader is told of a view.
  public func accessibleDescription(of view: UIView) -> AccessibleDescription {
    let semantics: Semantics = run { view.exposedSemantics }
    return AccessibleDescription(
      name: semantics.label, isSelected: semantics.isSelected, position: semantics.position, count: semantics.setSize,
      level: semantics.level.map { $0 - 1 }, isExpanded: semantics.isExpanded, value: semantics.value,
      actions: semantics.actions)
  }

  /// Performs one of a view's custom actions, as a screen reader does. Throws if it has none of that name.
  public func performAccessibilityAction(_ name: String, of view: UIView) throws {
    try run {
      guard let action = view.readerActions.first(where: { $0.name == name }) else {
        throw StageError("The \(type(of: view)) has no action \"\(name)\": it has \(view.readerActions.map(\.name)).")
      }
      action.perform(for: view)
    }
  }

  func focus(of window: UIWindow?) -> HeadlessFocus? { (window?.host as? HeadlessHost)?.keyboard }
}
