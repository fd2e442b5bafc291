import HoistCore

extension DragEngine {
  /// Finds the target under the drag, tells it and the one before, and updates the preview.
  func hover(_ drag: ActiveDrag) {
    // Ctrl is the desktop's way of asking for a copy.
    if drag.dragSession != nil, drag.confinement == nil {
      drag.facts.allowsMove = drag.terms.allowsMove && !scene.modifiers.contains(.control)
    }
    drag.window?.layoutIfNeeded()
    let hit: UIView? = drag.window?.hitTest(drag.location, with: nil)
    let candidates: [any DropTarget] =
      drag.confinement.map { [$0] } ?? drag.keyboard?.targets ?? hit?.ancestry.flatMap(\.dropTargets) ?? []
    retarget(drag, to: candidates.first { $0.isFree(for: drag) && accepts($0, drag) })
    drag.answer = drag.target?.dragDidUpdate(drag) ?? DropAnswer()
    drag.previews.arrange(for: drag)
    drag.springs.pointerIsOver(hit)
    autoscroller?.pointerIsOver(drag.confinement?.view ?? hit)
  }

  func retarget(_ drag: ActiveDrag, to target: (any DropTarget)?) {
    guard target !== drag.target else { return }
    let previous: (any DropTarget)? = drag.target
    drag.target = target
    previous?.dragDidLeave(drag, isExit: true)
    guard let target else { return }
    visit(to: target, by: drag).wasEntered = true
    target.dragDidEnter(drag)
  }

  func accepts(_ target: any DropTarget, _ drag: ActiveDrag) -> Bool {
    let visit: ActiveDrag.Visit = visit(to: target, by: drag)
    let answer: Bool = visit.canHandle ?? target.canHandle(drag)
    visit.canHandle = answer
    return answer
  }

  func handToDesktopIfOutside(_ drag: ActiveDrag, of window: UIWindow) {
    guard case .pointer = drag.input, drag.confinement == nil, let host = window.host,
      !drag.terms.isRestricted || scene.windows.count > 1
    else { return }
    let margin: CGFloat = autoscroller?.isPushing == true ? AutoscrollCurve.overshoot : 0
    let isNear: Bool = window.bounds.insetBy(dx: -margin, dy: -margin).contains(drag.location)
    guard !isNear || host.isPointerOverAnotherWindow else { return }
    let (icon, hotspot): (UIView, CGPoint) = drag.previews.makeIcon()
    // The desktop loads when the other program asks, which is after this session's own gate has closed.
    let providers: [NSItemProvider] = drag.terms.isRestricted ? [] : drag.items.map(\.originalProvider)
    drag.systemDrag = host.beginSystemDrag(SystemDragRequest(providers: providers, icon: icon, hotspot: hotspot))
    guard drag.systemDrag != nil else { return }
    drag.input = .system
    drag.previews.isHidden = true
    drag.window = nil
    scene.pointer.forgetPress(of: drag)
    hover(drag)
  }

  private func visit(to target: any DropTarget, by drag: ActiveDrag) -> ActiveDrag.Visit {
    if let known = drag.visits.first(where: { $0.target === target }) { return known }
    let visit = ActiveDrag.Visit(target)
    drag.visits.append(visit)
    return visit
  }
}
