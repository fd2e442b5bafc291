/// Two buttons that lower and raise a number.
@preconcurrency @MainActor open class UIStepper: UIControl {
  private lazy var row: ButtonRow = ButtonRow(in: self) { [unowned self] index in
    let next: Double = min(max(value + (index == 0 ? -stepValue : stepValue), minimumValue), maximumValue)
    guard next != value else { return }
    value = next
    sendActions(for: [.valueChanged, .primaryActionTriggered])
  }

  /// The number. Setting it sends no action.
  open var value: Double = 0
  /// The least that the buttons give.
  open var minimumValue: Double = 0
  /// The most that the buttons give.
  open var maximumValue: Double = 100
  /// How much one click changes it.
  open var stepValue: Double = 1

  /// The size of the two buttons.
  open override var intrinsicContentSize: CGSize { CGSize(width: 94, height: 32) }
  /// The same as `intrinsicContentSize`.
  open override func sizeThatFits(_ size: CGSize) -> CGSize { intrinsicContentSize }

  override func stateDidChange() { row.show([("−", nil), ("+", nil)], chosen: nil) }

  override func arrangeContents() {
    if row.buttons.isEmpty { stateDidChange() }
    row.arrange(in: bounds)
  }
}
