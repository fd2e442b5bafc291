/// The standard effect: the target lights up, blinks twice, and fades as it activates.
final class SpringBlink: NSObject, UISpringLoadedInteractionEffect {
  private static let blinkPeriod: TimeInterval = 0.2

  private var light: UIView?
  private var blinking: Timeline.Job? { didSet { oldValue?.cancel() } }

  func interaction(
    _ interaction: UISpringLoadedInteraction, didChangeWith context: any UISpringLoadedInteractionContext
  ) {
    blinking = nil
    guard context.state == .possible || context.state == .activating, let target = context.targetView else {
      guard let old = light.take() else { return }
      return AnimationBlock.run(.settle, { old.alpha = 0 }, completion: old.removeFromSuperview)
    }
    let light: UIView = light ?? makeLight(on: target)
    self.light = light
    light.alpha = context.state == .possible ? 0.5 : 1
    guard context.state == .activating, let timeline = target.scene?.timeline, !timeline.reducesMotion else { return }
    var time: TimeInterval = 0
    blinking = timeline.everyFrame { elapsed in
      time += elapsed
      light.alpha = 0.5 + 0.5 * cos(time / Self.blinkPeriod * 2 * .pi)
      return true
    }
  }

  private func makeLight(on target: UIView) -> UIView {
    let light = UIView(frame: target.bounds)
    light.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    light.isUserInteractionEnabled = false
    light.accessibilityIdentifier = "spring light"
    light.backgroundColor = UIColor.tintColor.withAlphaComponent(0.35)
    light.layer.cornerRadius = max(target.storedLayer?.cornerRadius ?? 0, 6)
    target.addSubview(light)
    return light
  }
}
