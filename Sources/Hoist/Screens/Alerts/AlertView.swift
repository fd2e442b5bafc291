/// The texts, fields and buttons of an alert. It scrolls if the window is too low for them.
final class AlertView: UIScrollView {
  private static let buttonHeight: CGFloat = 38
  private static let spacing: CGFloat = 8

  private let heading: UILabel = UILabel()
  private let body: UILabel = UILabel()
  private var fields: [UIView] = []
  private var buttons: [UIView] = []
  private var cancelButton: UIView?
  private var isActionSheet: Bool = false

  func show(_ alert: UIAlertController) {
    backgroundColor = .tertiarySystemBackground
    isActionSheet = alert.preferredStyle == .actionSheet
    (heading.text, body.text) = (alert.title, alert.message)
    heading.font = .boldSystemFont(ofSize: isActionSheet ? 15 : 19)
    body.font = .systemFont(ofSize: 15)
    for label in [heading, body] { (label.numberOfLines, label.textAlignment) = (0, .center) }
    for action in alert.actions {
      let isDefault: Bool = action === alert.defaultAction
      action.button.titleLabel?.font = .systemFont(ofSize: 15, weight: isDefault ? .bold : .medium)
      action.button.tintColor = action.style == .destructive ? .systemRed : isDefault ? nil : .label
    }
    fields = alert.textFields ?? []
    cancelButton = alert.actions.first { $0.style == .cancel }?.button
    buttons = alert.actions.map(\.button).filter { $0 !== cancelButton }
    for part in [heading, body] + fields + stacked where part.superview !== self { addSubview(part) }
    setNeedsLayout()
  }

  override func sizeThatFits(_ size: CGSize) -> CGSize {
    let width: CGFloat = min(isActionSheet ? 280 : 340, size.width)
    return CGSize(width: width, height: (frames(width: width).map(\.frame.maxY).max() ?? 0) + padding)
  }

  override func arrangeContents() {
    for (part, frame) in frames(width: bounds.width) { part.frame = mirroredIfNeeded(frame) }
    contentSize = CGSize(width: bounds.width, height: sizeThatFits(bounds.size).height)
    super.arrangeContents()
  }

  override func windowDidChange(from oldWindow: UIWindow?) {
    super.windowDidChange(from: oldWindow)
    if window != nil { fields.first?.becomeFirstResponder() }
  }

  private var padding: CGFloat { isActionSheet ? 12 : 22 }
  private var stacked: [UIView] { buttons + [cancelButton].compactMap { $0 } }

  private func frames(width: CGFloat) -> [(part: UIView, frame: CGRect)] {
    let inner: CGFloat = max(width - 2 * padding, 1)
    var result: [(part: UIView, frame: CGRect)] = []
    func addRow(_ parts: [UIView], height: CGFloat, gap: CGFloat) {
      let y: CGFloat = result.last.map { $0.frame.maxY + gap } ?? padding
      let step: CGFloat = (inner + Self.spacing) / CGFloat(parts.count)
      for (column, part) in parts.enumerated() {
        result.append(
          (part, CGRect(x: padding + CGFloat(column) * step, y: y, width: step - Self.spacing, height: height)))
      }
    }
    for label in [heading, body] where label.text?.isEmpty == false {
      addRow([label], height: label.sizeThatFits(CGSize(width: inner, height: 0)).height, gap: Self.spacing)
    }
    for field in fields { addRow([field], height: 36, gap: field === fields.first ? 16 : Self.spacing) }
    let fitsRow: Bool = stacked.allSatisfy { $0.intrinsicContentSize.width <= (inner - Self.spacing) / 2 }
    let rows: [[UIView]] =
      !isActionSheet && stacked.count == 2 && fitsRow
      ? [[cancelButton].compactMap { $0 } + buttons] : stacked.map { [$0] }
    for (index, row) in rows.enumerated() {
      addRow(row, height: Self.buttonHeight, gap: index == 0 ? padding : Self.spacing)
    }
    return result
  }
}
