import CGTK

/// This app's own drag over one of its windows, while the desktop carries it. The session is the one that left.
@MainActor final class ReturningDrag: DragVisit {
  private let gdkDrop: Owned<OpaquePointer>
  private let outgoing: OutgoingDrag
  private let host: Host
  private var operation: UIDropOperation = .cancel

  init(_ drop: OpaquePointer, of outgoing: OutgoingDrag, over host: Host) {
    gdkDrop = Owned(drop)
    self.outgoing = outgoing
    self.host = host
  }

  func move(to location: CGPoint) -> DropAction {
    guard outgoing.isCurrent else { return .refuse }
    host.scene.modifiers = UIKeyModifierFlags(during: gdkDrop.pointer)
    return answer(host.scene.drags.move(to: location, in: host.window))
  }

  func restate() {
    guard outgoing.isCurrent, host.scene.drags.current?.window === host.window,
      case let now = host.scene.drags.currentOperation(), now != operation
    else { return }
    answer(now).send(to: gdkDrop.pointer)
  }

  private func answer(_ operation: UIDropOperation) -> DropAction {
    self.operation = operation
    outgoing.cursor?.show(operation == .move ? .move : operation == .copy ? .copy : nil)
    return operation.isAccepted ? .copy : .refuse
  }

  func leave() {
    outgoing.cursor?.show(nil)
    if outgoing.isCurrent, host.scene.drags.current?.window === host.window { host.scene.drags.leave() }
  }

  func drop(at location: CGPoint) {
    if outgoing.isCurrent, host.scene.drags.current?.location != location { _ = move(to: location) }
    let isAccepted: Bool = outgoing.isCurrent && host.scene.drags.drop().isAccepted
    gdk_drop_finish(gdkDrop.pointer, (isAccepted ? DropAction.copy : .refuse).preferred)
  }
}
