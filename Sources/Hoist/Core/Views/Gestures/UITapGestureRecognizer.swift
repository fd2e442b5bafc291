/// Recognizes a click or tap.
@preconcurrency @MainActor open class UITapGestureRecognizer: UIGestureRecognizer {
  private var mostTouches: Int = 0

  /// Two for a double click.
  open var numberOfTapsRequired: Int = 1
  /// How many fingers tap together.
  open var numberOfTouchesRequired: Int = 1

  /// Fails with too many fingers.
  open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
    mostTouches = max(mostTouches, numberOfTouches)
    if mostTouches > numberOfTouchesRequired { state = .failed }
  }

  /// Fails once a touch has moved for real.
  open override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
    if touches.contains(where: { $0.press?.hasMoved == true }) { state = .failed }
  }

  /// Succeeds when the last finger of the last tap comes up.
  open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {
    guard downCount == 0, let touch = touches.first else { return }
    // As on iOS, a control keeps its taps from the recognizers of the views around it.
    let isForControl: Bool = touch.press?.target is UIControl && touch.press?.target !== view
    if isForControl || mostTouches < numberOfTouchesRequired {
      state = .failed
    } else if touch.tapCount.isMultiple(of: max(numberOfTapsRequired, 1)) {
      state = .ended
    }
  }

  /// False for a tap that needs more taps than this one.
  open override func canPrevent(_ preventedGestureRecognizer: UIGestureRecognizer) -> Bool {
    (preventedGestureRecognizer as? UITapGestureRecognizer)?.numberOfTapsRequired ?? 0 <= numberOfTapsRequired
  }

  /// Forgets the fingers.
  open override func reset() { mostTouches = 0 }
}
