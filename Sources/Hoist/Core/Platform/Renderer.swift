/// Copies the state of changed views to their peers.
@MainActor package struct Renderer {
  /// What a peer was last told, and which parts may since have changed.
  struct State {
    struct Parts: OptionSet {
      let rawValue: UInt8
      static let placement: Parts = Parts(rawValue: 1)
      static let appearance: Parts = Parts(rawValue: 2)
      static let children: Parts = Parts(rawValue: 4)
      static let descendants: Parts = Parts(rawValue: 8)
      static let all: Parts = [.placement, .appearance, .children, .descendants]
    }

    var stale: Parts = .all
    var peer: (any ViewPeer)?
    var placement: Placement = Placement()
    var decoration: Decoration = Decoration()
    var content: ViewContent = .none
    var semantics: Semantics = Semantics()
    /// Nil until it is first asked.
    var drawsItself: Bool?
  }

  let peers: any PeerFactory
  let environment: Environment
  let time: TimeInterval

  /// Brings the peers of `root` and its descendants up to date, and returns the topmost.
  @discardableResult func render(_ root: UIView) -> any ViewPeer { render(root, scrolledBy: .zero, in: environment) }

  private func render(_ view: UIView, scrolledBy offset: CGPoint, in inherited: Environment) -> any ViewPeer {
    let peer: any ViewPeer = view.rendering.peer ?? peers.makePeer(for: view, role: view.role)
    let stale: State.Parts = view.rendering.stale
    guard !stale.isEmpty else { return peer }
    view.rendering.peer = peer
    view.rendering.stale = []
    let environment: Environment = inherited.overridden(by: view.overrideUserInterfaceStyle)
    if stale.contains(.placement) {
      send(placement(of: view, scrolledBy: offset), over: &view.rendering.placement, to: peer.setPlacement)
    }
    if stale.contains(.appearance) {
      send(view.decoration(in: environment, at: time), over: &view.rendering.decoration, to: peer.setDecoration)
      send(view.content(in: environment), over: &view.rendering.content, to: peer.setContent)
      send(view.semantics, over: &view.rendering.semantics, to: peer.setSemantics)
    }
    if stale.contains(.placement), let layer = view.ownLayer { layer.keepPlaying() }
    if stale.contains(.children) {
      peer.setChildren(view.drawingOrder.map { render($0, scrolledBy: view.bounds.origin, in: environment) })
    } else if stale.contains(.descendants) {
      for child in view.drawingOrder { _ = render(child, scrolledBy: view.bounds.origin, in: environment) }
    }
    return peer
  }

  private func send<Value: Equatable>(_ value: Value, over last: inout Value, to setter: (Value) -> Void) {
    guard value != last else { return }
    last = value
    setter(value)
  }

  private func placement(of view: UIView, scrolledBy offset: CGPoint) -> Placement {
    let pose: Pose = view.shownPose(at: time)
    // Edges on whole device pixels keep text sharp and neighbours flush.
    let left: CGFloat = snapped(pose.center.x - pose.size.width / 2 - offset.x)
    let top: CGFloat = snapped(pose.center.y - pose.size.height / 2 - offset.y)
    var placement = Placement()
    placement.frame = CGRect(
      x: left, y: top, width: max(snapped(pose.size.width), 0), height: max(snapped(pose.size.height), 0))
    placement.transform = pose.centeredTransform
    placement.opacity = min(max(pose.alpha, 0), 1)
    placement.isHidden = view.isHidden || view.isConcealed
    return placement
  }

  private func snapped(_ value: CGFloat) -> CGFloat {
    value.isFinite ? (value * environment.scale - 0.01).rounded(.up) / environment.scale : 0
  }
}

extension Scene {
  /// Lays out and renders one window between frames, as a host does when it is given a new size.
  package func render(_ window: UIWindow) {
    run {
      window.layoutIfNeeded()
      window.placeKeyboardMarks()
      if let peers { Renderer(peers: peers, environment: environment, time: clock.now).render(window) }
    }
  }

  /// Lays out and renders a view that is in no window, such as the picture of a system drag.
  package func renderDetached(_ view: UIView) -> (any ViewPeer)? {
    view.layoutIfNeeded()
    return peers.map { Renderer(peers: $0, environment: environment, time: .infinity).render(view) }
  }
}
