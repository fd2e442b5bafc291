import HoistTesting
import Testing
import UIKit

@MainActor @Suite struct LayerTests {
  final class Framed: CAShapeLayer {
    override init() {
      super.init()
      opacity = 0.5
    }

    required init?(coder: NSCoder) { nil }

    override func layoutSublayers() { path = CGPath(rect: bounds, transform: nil) }
  }

  final class FramedView: UIView {
    override class var layerClass: AnyClass { Framed.self }
  }

  final class Listener: NSObject, CAAnimationDelegate {
    var stops: [Bool] = []
    var ticks = 0
    func tick() { ticks += 1 }
    func animationDidStop(_ animation: CAAnimation, finished: Bool) { stops.append(finished) }
  }

  let view = UIView(frame: CGRect(x: 0, y: 0, width: 100, height: 100))
  let stage = Stage(UIViewController())

  init() { stage.window.addSubview(view) }

  @Test("Sublayers keep their places among subviews, and are no subviews") func order() {
    let (back, front, child) = (CALayer(), CALayer(), UIView())
    view.addSubview(child)
    view.layer.addSublayer(front)
    view.layer.insertSublayer(back, at: 0)
    #expect(view.layer.sublayers == [back, child.layer, front] && view.subviews == [child])
    view.bringSubviewToFront(child)
    #expect(view.layer.sublayers == [back, front, child.layer] && front.superlayer === view.layer)
    back.removeFromSuperlayer()
    child.removeFromSuperview()
    #expect(view.layer.sublayers == [front] && back.superlayer == nil)
    front.frame = view.bounds
    #expect(view.hitTest(CGPoint(x: 5, y: 5), with: nil) === view && view.layer.hitTest(.zero) === front)
  }

  @Test("A layer inside itself is misuse") func cycles() throws {
    let inner = CALayer()
    view.layer.addSublayer(inner)
    inner.addSublayer(view.layer)
    inner.mask = view.layer
    #expect(stage.misuses.count == 2 && inner.mask == nil && inner.sublayers == nil)
  }

  @Test("A view's layer is of its layerClass, and is its own from the start") func layerClass() {
    let framed = FramedView(frame: view.bounds)
    view.addSubview(framed)
    #expect(stage.screenshot().contains("opacity='0.5'"))
    #expect(framed.alpha == 0.5 && (framed.layer as? Framed)?.path?.boundingBox == view.bounds)
  }

  @Test("The anchor point is what stays put") func anchor() {
    view.layer.anchorPoint = .zero
    #expect(view.frame.origin == CGPoint(x: 50, y: 50) && view.center == CGPoint(x: 50, y: 50))
    view.layer.transform = CATransform3DScale(CATransform3DMakeTranslation(5, 0, 0), 2, 2, 1)
    #expect(view.frame == CGRect(x: 55, y: 50, width: 200, height: 200))
    #expect(view.convert(CGPoint(x: 10, y: 10), to: nil) == CGPoint(x: 75, y: 70))
    let turn = CATransform3DGetAffineTransform(CATransform3DMakeRotation(1, 0, 0, 2))
    #expect(turn == CGAffineTransform(rotationAngle: 1))
  }

  @Test("A wiggle shows without changing the layer, and does not keep the stage from settling") func wiggle()
    async throws
  {
    let wiggle = CAKeyframeAnimation(keyPath: "transform")
    wiggle.values = [-0.5, 0.5].map { NSValue(caTransform3D: CATransform3DMakeRotation($0, 0, 0, 1)) }
    (wiggle.duration, wiggle.autoreverses, wiggle.repeatCount) = (1, true, .infinity)
    let bounce = CABasicAnimation(keyPath: "position.y")
    (bounce.toValue, bounce.isAdditive, bounce.duration, bounce.repeatCount) = (8, true, 1, .greatestFiniteMagnitude)
    view.layer.add(wiggle, forKey: "wiggle")
    view.layer.add(bounce, forKey: "bounce")
    try await stage.settle()
    stage.advance(by: .seconds(1.25))
    let shown = try #require(view.layer.presentation())
    #expect(abs(shown.affineTransform().b - sin(0.25)) < 1e-3 && abs(shown.position.y - 52) < 1e-3)
    #expect(view.transform == .identity && view.layer.animationKeys() == ["wiggle", "bounce"])
    view.layer.removeAllAnimations()
    #expect(view.layer.presentation()?.position == view.center)
  }

  @Test("A display link follows the stage's frames until it is paused") func displayLink() throws {
    let (button, listener) = (UIButton(frame: view.bounds), Listener())
    let link = CADisplayLink(target: listener, selector: Selector(Listener.tick))
    link.preferredFramesPerSecond = 20
    button.addAction(UIAction { _ in link.add(to: .main, forMode: .default) }, for: .touchUpInside)
    view.addSubview(button)
    try stage.tap(button)
    stage.advance(by: .seconds(0.99))
    link.isPaused = true
    stage.advance(by: .seconds(1))
    #expect(listener.ticks == 20)
  }

  @Test("An animation and its transaction report their end", arguments: [false, true])
  func completion(isCutShort: Bool) async throws {
    let (fade, listener) = (CABasicAnimation(keyPath: "opacity"), Listener())
    (fade.toValue, fade.delegate, fade.fillMode, fade.isRemovedOnCompletion) = (0, listener, .forwards, false)
    var isOver = false
    CATransaction.begin()
    CATransaction.setAnimationDuration(2)
    CATransaction.setCompletionBlock { isOver = true }
    view.layer.add(fade, forKey: "fade")
    CATransaction.commit()
    stage.advance(by: .seconds(1))
    #expect(view.layer.presentation().map { abs($0.opacity - 0.5) < 1e-3 } == true && listener.stops == [])
    if isCutShort { view.layer.removeAnimation(forKey: "fade") }
    try await stage.settle()
    #expect(isOver && listener.stops == [!isCutShort] && view.layer.presentation()?.opacity == (isCutShort ? 1 : 0))
  }
}
