/// One of the places that Tab takes a drag to: a list, another view that takes drops, or a point that the app named.
@MainActor struct DropStation {
  let target: any DropTarget
  private var descriptor: (name: String, point: CGPoint)?

  init(_ target: any DropTarget) { self.target = target }

  init(_ target: any DropTarget, name: String, point: CGPoint) {
    self.target = target
    descriptor = (name, point)
  }

  var isNamed: Bool { descriptor != nil }
  var name: String { descriptor?.name ?? target.view?.spokenName ?? "" }
  /// In the coordinates of the target's view.
  var point: CGPoint { descriptor?.point ?? target.view?.bounds.center ?? .zero }

  /// Below the middle of a view, so that its label can still be read.
  var cardCenter: CGPoint { isNamed ? point : point.adding(CGPoint(x: 0, y: (target.view?.bounds.height ?? 0) / 4)) }

  func isSame(as other: DropStation?) -> Bool {
    target === other?.target && descriptor?.point == other?.descriptor?.point
  }
}

extension KeyboardDrag {
  /// Outside a list, the keys that move do as Tab does.
  func tab(_ move: KeyMove, by step: KeyboardStep) -> Bool {
    guard case .arrow(let heading) = move else { return false }
    return tab(forward: heading.isForward(isRightToLeft: drag.scene.environment.isRightToLeft), by: step)
  }

  /// Goes to the next station that would take the drop, wrapping round, and says whether there was one.
  func tab(forward: Bool, by step: KeyboardStep) -> Bool {
    guard drag.confinement == nil, let window = drag.window else { return false }
    defer { if drag.window !== window { drag.window?.host?.present() } }
    let views: [UIView] = drag.scene.windows.flatMap(\.tabOrder)
    let all: [(rank: Int, station: DropStation)] = stations(among: views, step)
    let order: [(rank: Int, station: DropStation)] = forward ? all : all.reversed()
    let here: Int = views.firstIndex { $0 === station?.target.view ?? drag.sources.first?.view } ?? -1
    let start: Int =
      order.firstIndex { $0.station.isSame(as: station) }.map { $0 + 1 }
      ?? order.firstIndex { forward ? $0.rank > here : $0.rank < here } ?? 0
    let previous: DropStation? = station
    let returnToStop: (() -> Void)? = stops?.bookmarkStop()
    for (_, next) in order[start...] + order[..<start] where !next.isSame(as: previous) {
      guard step.accepts(next.target), enter(next, by: step) else { continue }
      hasTravelled = true
      return true
    }
    // Those that refused were entered in order to be asked, so the drag may have to come back.
    guard station?.isSame(as: previous) == false else { return false }
    station = previous
    step.carry(to: window)
    returnToStop?()
    step.hover(at: previous?.point ?? .zero, in: previous?.target.view)
    return false
  }

  private func enter(_ next: DropStation, by step: KeyboardStep) -> Bool {
    station = next
    if let window = next.target.view?.window { step.carry(to: window) }
    step.enter(next.target)
    if let stops { return stops.enter(by: step) }
    next.target.keyboardStops?.leaveStops()
    next.target.view?.revealInAncestors(
      next.isNamed ? CGRect(center: next.point, size: CGSize(width: 44, height: 44)) : next.target.view?.bounds ?? .zero
    )
    step.hover(at: next.point, in: next.target.view)
    return drag.operation.isAccepted
  }

  /// A view's named points take the place of its middle, but a list keeps its own stops as well.
  private func stations(among views: [UIView], _ step: KeyboardStep) -> [(rank: Int, station: DropStation)] {
    var named: [(rank: Int, station: DropStation)] = []
    var plain: [(rank: Int, station: DropStation)] = []
    for (rank, view) in views.enumerated() {
      for descriptor in view.namedDropPoints {
        guard let holder = descriptor.view, holder.scene === drag.scene, holder.isReachable,
          let target = holder.ancestry.lazy.flatMap(\.dropTargets).first(where: step.accepts)
        else { continue }
        let point: CGPoint = holder.convert(descriptor.point, to: target.view)
        named.append((rank, DropStation(target, name: descriptor.name, point: point)))
      }
      guard !view.dropTargets.isEmpty, view.isReachable,
        let target = view.dropTargets.first(where: step.accepts)
      else { continue }
      plain.append((rank, DropStation(target)))
    }
    plain.removeAll { own in
      own.station.target.keyboardStops == nil && named.contains { $0.station.target === own.station.target }
    }
    return (plain + named).sorted { $0.rank < $1.rank }
  }
}
