import HoistCore

/// A part of a drag's target in which a move can change nothing but the target's answer: the same target is under the
/// pointer, and nothing scrolls or springs. It lasts until a view changes.
@MainActor final class Calm {
  // A target keeps its calm, so it must keep neither of these.
  private let target: ObjectIdentifier
  private let window: ObjectIdentifier
  private let area: CGRect
  private let shift: CGPoint
  private let revision: Int = HitRegion.revision

  /// Its area is empty if there is no such part, which is worth remembering too.
  init(in target: any DropTarget, of window: UIWindow, around point: CGPoint) {
    (self.target, self.window) = (ObjectIdentifier(target), ObjectIdentifier(window))
    guard let view = target.view, view.subviews.allSatisfy(Self.isPassive),
      !view.ancestry.contains(where: Self.springs),
      view.dropTargets.first === target, let region = HitRegion(of: view, around: point)
    else {
      (area, shift) = (.zero, .zero)
      return
    }
    shift = region.shift
    area = view.ancestry.compactMap(\.scroller).reduce(region.area) { $0.intersection(Autoscroller.stillArea(of: $1)) }
  }

  /// Whether the views are as they were.
  var isCurrent: Bool { revision == HitRegion.revision }

  func isCurrent(in target: any DropTarget) -> Bool { isCurrent && ObjectIdentifier(target) == self.target }

  func holds(at point: CGPoint, in window: UIWindow) -> Bool {
    isCurrent && ObjectIdentifier(window) == self.window && area.contains(point)
  }

  /// A point of the window, in the target's view.
  func converted(_ point: CGPoint) -> CGPoint { point.adding(shift) }

  /// Whether it makes no difference to a drag that it is over `view`, or over anything inside.
  private static func isPassive(_ view: UIView) -> Bool {
    !view.hasOwnHitTest
      && (!view.takesInput
        || view.scroller == nil && !springs(view) && view.dropTargets.isEmpty && view.subviews.allSatisfy(isPassive))
  }

  private static func springs(_ view: UIView) -> Bool {
    view.storedInteractions.contains { $0 is UISpringLoadedInteraction }
  }
}
