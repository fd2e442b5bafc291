/// An animation that has been added to a layer.
@MainActor final class PlayingAnimation {
  let key: String?
  fileprivate let animation: CAAnimation
  fileprivate let tracks: [AnimationTrack]
  /// The time on the clock from which its `beginTime` counts.
  fileprivate let origin: TimeInterval
  fileprivate let end: TimeInterval
  fileprivate var delegate: (any CAAnimationDelegate)?

  fileprivate init(_ animation: CAAnimation, key: String?, now: TimeInterval) {
    (self.animation, self.key, delegate) = (animation, key, animation.delegate)
    let timing = AnimationTiming(animation, lasting: CATransaction.animationDuration())
    tracks = animation.tracks(lasting: timing.duration)
    origin = timing.begin == 0 ? now : 0
    end = origin + timing.end
  }

  fileprivate func reportStop(isFinished: Bool) {
    let listener: (any CAAnimationDelegate)? = delegate
    delegate = nil
    listener?.animationDidStop(animation, finished: isFinished)
  }
}

extension CALayer {
  /// An animation that lasts longer than this counts as endless, so that a test does not wait for it.
  private static let longestWait: TimeInterval = 60

  /// The animation that was added with `key`, while it lasts.
  public func animation(forKey key: String) -> CAAnimation? { playing.first { $0.key == key }?.animation }

  /// The keys of its animations, or nil if it has none.
  public func animationKeys() -> [String]? { playing.isEmpty ? nil : playing.compactMap(\.key) }

  /// A layer with the geometry and opacity that this one is drawn with now.
  public func presentation() -> CALayer? {
    guard let view else { return nil }
    let copy = CALayer(layer: self)
    copy.view?.pose = view.shownPose(at: (scene ?? Scene.current)?.clock.now ?? .infinity)
    return copy
  }

  /// The same time: all layers share one clock.
  public func convertTime(_ time: CFTimeInterval, from layer: CALayer?) -> CFTimeInterval { time }

  func play(_ animation: CAAnimation, as key: String?) {
    if let key { removeAnimation(forKey: key) }
    let timeline: Timeline? = (scene ?? Scene.current)?.timeline
    let entry = PlayingAnimation(animation, key: key, now: timeline?.now ?? 0)
    playing.append(entry)
    view?.setNeedsRendering([.placement, .appearance])
    guard let timeline else { return }
    if entry.delegate != nil { timeline.after(0) { entry.delegate?.animationDidStart(animation) } }
    let (wait, isRemoved): (TimeInterval, Bool) = (max(entry.end - timeline.now, 0), animation.isRemovedOnCompletion)
    guard wait <= Self.longestWait else { return }
    timeline.afterAnimating(for: wait) { [weak self] in
      if isRemoved { self?.playing.removeAll { $0 === entry } }
      self?.view?.setNeedsRendering([.placement, .appearance])
      entry.reportStop(isFinished: true)
    }
  }

  func stopAnimations(where matches: (PlayingAnimation) -> Bool) {
    let stopped: [PlayingAnimation] = playing.filter(matches)
    guard !stopped.isEmpty else { return }
    playing.removeAll(where: matches)
    view?.setNeedsRendering([.placement, .appearance])
    for entry in stopped where entry.delegate != nil {
      (scene ?? Scene.current)?.timeline.after(0) { entry.reportStop(isFinished: false) }
    }
  }

  /// Has it rendered again in the next frame. Only rendering calls this, so what is in no window costs no frames.
  func keepPlaying() {
    guard !playing.isEmpty, !isFrameAskedFor, let scene, scene.peers != nil, !scene.environment.reducesMotion,
      playing.contains(where: { $0.end > scene.clock.now })
    else { return }
    isFrameAskedFor = true
    let renderAgain: () -> Void = { [weak self] in
      self?.isFrameAskedFor = false
      self?.view?.setNeedsRendering([.placement, .appearance])
    }
    // Nothing tells it when an ancestor shows again, as a cell that waits for reuse does.
    if view?.ancestry.contains(where: \.isHidden) == true {
      scene.timeline.after(0.2, renderAgain)
    } else {
      scene.timeline.everyFrame { _ in
        renderAgain()
        return false
      }
    }
  }

  /// A layer's properties as its animations show them at one time.
  @MainActor struct Moment {
    let environment: Environment
    let bounds: CGRect
    private let playing: [PlayingAnimation]
    private let time: TimeInterval

    init(of layer: CALayer, at time: TimeInterval, in environment: Environment) {
      self.environment = environment
      (bounds, playing) = (layer.bounds, layer.playing)
      self.time = environment.reducesMotion ? .infinity : time
    }

    func numbers(_ key: String, of model: Any) -> [CGFloat] { numbers([key], read(model)) }

    func number(_ keys: String..., over model: CGFloat) -> CGFloat { numbers(keys, [model])[0] }

    func number(_ key: String, _ model: CGFloat) -> CGFloat { playing.isEmpty ? model : number(key, over: model) }

    func point(_ key: String, _ model: CGPoint) -> CGPoint {
      let shown: [CGFloat] = numbers([key], [model.x, model.y])
      return CGPoint(x: number(key + ".x", shown[0]), y: number(key + ".y", shown[1]))
    }

    func color(_ key: String, _ model: CGColor?) -> RGBA {
      color(key, model?.color.resolved(in: environment) ?? .clear)
    }

    func color(_ key: String, _ model: RGBA) -> RGBA {
      guard !playing.isEmpty else { return model }
      let shown: [CGFloat] = numbers(key, of: model)
      return RGBA(red: shown[0], green: shown[1], blue: shown[2], alpha: shown[3])
    }

    func outline(_ key: String, _ model: Outline) -> Outline {
      guard !playing.isEmpty else { return model }
      var rest: ArraySlice<CGFloat> = numbers(key, of: CGPath(model))[...]
      func next() -> CGPoint { CGPoint(x: rest.removeFirst(), y: rest.removeFirst()) }
      return Outline(
        model.elements.map { element in
          switch element {
          case .move: .move(next())
          case .line: .line(next())
          case .curve: .curve(next(), control1: next(), control2: next())
          case .close: .close
          }
        })
    }

    func pose(_ model: Pose) -> Pose {
      var pose: Pose = model
      let position: CGPoint = point("position", model.center.adding(model.anchorOffset))
      pose.center = position.subtracting(model.anchorOffset)
      pose.alpha = number("opacity", model.alpha)
      var parts: [CGFloat] = numbers("transform", of: model.transform)
      parts[0] = number("transform.rotation", "transform.rotation.z", over: parts[0])
      // A turn about an axis in the plane shows as a narrowing.
      parts[1] = number("transform.scale", "transform.scale.x", over: parts[1]) * cos(number("transform.rotation.y", 0))
      parts[2] = number("transform.scale", "transform.scale.y", over: parts[2]) * cos(number("transform.rotation.x", 0))
      let shift: CGPoint = point("transform.translation", CGPoint(x: parts[4], y: parts[5]))
      let all: [CGFloat] = parts.prefix(4) + [shift.x, shift.y, 0, 0]
      pose.transform = CGAffineTransform(components: SIMD8(all.map(\.native)))
      return pose
    }

    private func numbers(_ keys: [String], _ model: [CGFloat]) -> [CGFloat] {
      var shown: [CGFloat] = model
      for entry in playing {
        for track in entry.tracks where keys.contains(track.keyPath) {
          shown = track.numbers(at: time - entry.origin, over: shown, read: read)
        }
      }
      return shown
    }

    /// The numbers that make up a value of any type that can be animated.
    private func read(_ value: Any) -> [CGFloat] {
      if let number = CGFloat(number: value) { return [number] }
      switch value {
      case let point as CGPoint: return [point.x, point.y]
      case let size as CGSize: return [size.width, size.height]
      case let color as RGBA: return [color.red, color.green, color.blue, color.alpha].map { CGFloat($0) }
      case let color as CGColor: return read(color.color.resolved(in: environment))
      case let flat as CGAffineTransform: return (0..<6).map { CGFloat(flat.components[$0]) }
      case let transform as CATransform3D: return read(CATransform3DGetAffineTransform(transform))
      case let path as CGPath: return path.elements.flatMap(\.points).flatMap { [$0.x, $0.y] }
      case let list as [Any]: return list.flatMap(read)
      case let box as NSValue:
        let type = String(cString: box.objCType)
        if type.hasPrefix("{CGRect") { return read(box.caTransform3DValue) }
        return type.hasPrefix("{CGPoint") ? read(box.pointValue) : type.hasPrefix("{CGSize") ? read(box.sizeValue) : []
      default: return []
      }
    }
  }
}

extension UIView {
  /// Its pose as drawn, with its layer's animations as well as its own.
  func shownPose(at time: TimeInterval) -> Pose {
    let pose: Pose = presentedPose(at: time)
    guard let layer = ownLayer, !layer.playing.isEmpty else { return pose }
    return CALayer.Moment(of: layer, at: time, in: traitCollection.environment).pose(pose)
  }
}
