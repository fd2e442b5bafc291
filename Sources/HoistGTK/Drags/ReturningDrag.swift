import CGTK

/// This app's own drag over one of its windows, while the desktop carries it. The session is the one that left.
@MainActor final class ReturningDrag: DragVisit {
  private let gdkDrop: Owned<OpaquePointer>
  private let outgoing: OutgoingDrag
  private let host: Host

  init(_ drop: OpaquePointer, of outgoing: OutgoingDrag, over host: Host) {
    gdkDrop = Owned(drop)
    self.outgoing = outgoing
    self.host = host
  }

  func move(to location: CGPoint) -> DropAction {
    guard outgoing.isCurrent else { return .refuse }
    host.scene.modifiers = UIKeyModifierFlags(during: gdkDrop.pointer)
    return host.scene.drags.move(to: location, in: host.window).isAccepted ? .copy : .refuse
  }

  func leave() {
    if outgoing.isCurrent, host.scene.drags.current?.window === host.window { host.scene.drags.leave() }
  }

  func drop(at location: CGPoint) {
    if outgoing.isCurrent, host.scene.drags.current?.location != location { _ = move(to: location) }
    let isAccepted: Bool = outgoing.isCurrent && host.scene.drags.drop().isAccepted
    gdk_drop_finish(gdkDrop.pointer, (isAccepted ? DropAction.copy : .refuse).preferred)
  }
}
