/// A knob on a line, with which the user picks a number.
@preconcurrency @MainActor open class UISlider: UIControl {
  private static let knobSize: CGSize = CGSize(width: 20, height: 20)

  private let track: Track = Track()
  private let knob: UIView = UIView()

  /// The number. Setting it sends no action.
  open var value: Float = 0 { didSet { setNeedsLayout() } }
  /// The number at the start of the line.
  open var minimumValue: Float = 0 { didSet { setNeedsLayout() } }
  /// The number at its end.
  open var maximumValue: Float = 1 { didSet { setNeedsLayout() } }
  /// Whether each move sends an action, and not only the last.
  open var isContinuous: Bool = true

  /// Sets `value`.
  open func setValue(_ value: Float, animated: Bool) { self.value = value }

  /// The height of the knob, with its margins.
  open override var intrinsicContentSize: CGSize { CGSize(width: Self.noIntrinsicMetric, height: 30) }

  override func arrangeContents() {
    if knob.superview == nil {
      addSubview(knob)
      (knob.backgroundColor, knob.layer.cornerRadius, knob.isUserInteractionEnabled) = (.white, 10, false)
      (knob.layer.borderWidth, knob.layer.borderColor) = (1, UIColor.systemGray2.cgColor)
      addGestureRecognizer(UIPanGestureRecognizer(target: self, action: Selector(UISlider.follow)))
    }
    let share = CGFloat(
      maximumValue > minimumValue && value > minimumValue
        ? min((value - minimumValue) / (maximumValue - minimumValue), 1) : 0)
    track.show(share, in: self, filled: nil, empty: nil)
    let start = CGPoint(x: share * travel, y: bounds.midY - Self.knobSize.height / 2)
    knob.frame = mirroredIfNeeded(CGRect(origin: start, size: Self.knobSize))
  }

  override func pressEnded(_ press: Press) {
    isHighlighted = false
    move(to: convert(press.location, from: nil), isLast: true)
  }

  private var travel: CGFloat { max(bounds.width - Self.knobSize.width, 1) }

  private func follow(_ pan: UIPanGestureRecognizer) { move(to: pan.location(in: self), isLast: pan.state == .ended) }

  private func move(to point: CGPoint, isLast: Bool) {
    guard isEnabled else { return }
    let share: CGFloat = min(max((point.x - Self.knobSize.width / 2) / travel, 0), 1)
    value = minimumValue + Float(isRightToLeft ? 1 - share : share) * (maximumValue - minimumValue)
    if isContinuous || isLast { sendActions(for: [.valueChanged, .primaryActionTriggered]) }
  }
}
