/// A control that is on or off.
@preconcurrency @MainActor open class UISwitch: UIControl {
  private static let size: CGSize = CGSize(width: 50, height: 26)

  /// Whether it is on. Setting it sends no action.
  open var isOn: Bool = false { didSet { setNeedsDisplay() } }

  /// Creates a switch at the origin of `frame`. Its size is fixed.
  public override init(frame: CGRect) { super.init(frame: CGRect(origin: frame.origin, size: Self.size)) }

  /// Creates it as a storyboard or a nib describes it.
  public required convenience init?(coder: NSCoder) {
    self.init(frame: .zero)
    coder.finish(self, as: UISwitch.self)
  }

  /// Sets `isOn`. The desktop decides whether the knob slides.
  open func setOn(_ on: Bool, animated: Bool) { isOn = on }

  /// The size of a switch.
  open override var intrinsicContentSize: CGSize { Self.size }

  /// The size of a switch.
  open override func sizeThatFits(_ size: CGSize) -> CGSize { Self.size }

  override func content(in environment: Environment) -> ViewContent { .toggle(isOn: isOn, isEnabled: isEnabled) }

  override func activate() {
    guard isEnabled else { return }
    isOn.toggle()
    sendActions(for: [.valueChanged, .primaryActionTriggered, .touchUpInside])
  }
}
