import Hoist
import HoistCore

/// A point in one of a stage's windows.
@MainActor struct Place {
  let window: UIWindow
  var point: CGPoint
}

extension Stage {
  func window(of view: UIView) throws -> UIWindow {
    guard let window = view.window, view.scene === scene else {
      throw StageError("The \(type(of: view)) is not in a window of this stage. Add it to the controller's view.")
    }
    guard !view.ancestry.contains(where: \.isHidden) else {
      throw StageError("The \(type(of: view)) is hidden, or is inside a hidden view. Show it first.")
    }
    if view.ancestry.contains(where: \.isInert) {
      let presented: UIViewController? = window.rootViewController?.presentedViewController?.topmostPresented
      let cover: String = presented.map { "a \(type(of: $0))" } ?? "an open sidebar"
      throw StageError("The \(type(of: view)) is behind \(cover). Answer or dismiss that first.")
    }
    guard !view.bounds.isEmpty else {
      throw StageError("The \(type(of: view)) has no size. Give it a frame or constraints.")
    }
    return window
  }

  func place(of point: CGPoint, in view: UIView) throws -> Place {
    guard point.x.isFinite, point.y.isFinite else { throw StageError("The point \(point) is not finite.") }
    return Place(window: try window(of: view), point: view.convert(point, to: nil))
  }

  /// The middle of what shows of a view, once it has been scrolled into view.
  func locate(_ view: UIView) throws -> Place {
    let window: UIWindow = try window(of: view)
    reveal(view.bounds, of: view)
    guard !view.visibleRectInWindow.isEmpty else {
      throw StageError("The \(type(of: view)) lies outside the window.")
    }
    return Place(window: window, point: view.visibleRectInWindow.center)
  }

  /// The middle of what shows of an entry, once it has been scrolled into view.
  func locate(_ indexPath: IndexPath, in list: ListView) throws -> Place {
    let path: EntryPath = try entry(indexPath, in: list)
    try reveal(.entry(path), in: list)
    let visible: CGRect? = list.aimingFrame(of: path).map {
      list.convert($0, to: nil).intersection(list.visibleRectInWindow)
    }
    guard let visible, !visible.isEmpty else {
      throw StageError("\(list.entryNoun) \(indexPath) has no place on screen.")
    }
    let window: UIWindow = try window(of: list)
    // A press meant for the entry could otherwise cancel the drop.
    guard window.hitTest(visible.center, with: nil)?.ancestry.contains(where: { $0 is DropProgressView }) != true else {
      throw StageError("\(list.entryNoun) \(indexPath) is behind the progress of a slow drop. Use a larger stage.")
    }
    return Place(window: window, point: visible.center)
  }

  func entry(_ indexPath: IndexPath, in list: ListView) throws -> EntryPath {
    _ = try window(of: list)
    guard list.presentation.contains(EntryPath(indexPath)) else {
      throw StageError(
        "There is no \(list.entryNoun) \(indexPath): the list's sections have \(list.presentation.counts).")
    }
    return EntryPath(indexPath)
  }

  /// Scrolls a list, and the scroll views around it, until a slot shows and no header covers it.
  func reveal(_ slot: Presentation.Slot, in list: ListView) throws {
    list.reveal(slot)
    guard let frame = list.frame(of: slot) else { return }
    if list.isCovered(at: frame.center) { list.center(slot) }
    reveal(list.frame(of: slot) ?? frame, of: list)
  }

  /// Scrolls the scroll views around `view` until `rect` of it shows.
  func reveal(_ rect: CGRect, of view: UIView) { view.revealInAncestors(rect) }
}
