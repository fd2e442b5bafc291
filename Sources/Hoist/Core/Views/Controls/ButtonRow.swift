/// Equal buttons side by side, as the parts of a segmented control, a stepper or a tab bar.
@MainActor final class ButtonRow {
  private unowned let owner: UIView
  private let choose: (Int) -> Void
  private(set) var buttons: [UIButton] = []

  init(in owner: UIView, choose: @escaping (Int) -> Void) { (self.owner, self.choose) = (owner, choose) }

  /// The size at which the widest button fits.
  var size: CGSize {
    CGSize(width: (buttons.map(\.intrinsicContentSize.width).max() ?? 0) * CGFloat(buttons.count), height: 32)
  }

  /// Shows one button for each face. The chosen one is raised.
  func show(_ faces: [(title: String?, image: UIImage?)], chosen: Int?) {
    while buttons.count > faces.count { buttons.removeLast().removeFromSuperview() }
    while buttons.count < faces.count {
      let (button, index): (UIButton, Int) = (UIButton(type: .system), buttons.count)
      button.addAction(UIAction { [weak self] _ in self?.choose(index) }, for: .primaryActionTriggered)
      owner.addSubview(button)
      buttons.append(button)
    }
    for (index, (button, face)) in zip(buttons, faces).enumerated() {
      button.setTitle(face.title, for: .normal)
      button.setImage(face.image, for: .normal)
      (button.isFlat, button.isSelected) = (index != chosen, index == chosen)
      button.tintColor = index == chosen ? nil : .label
      button.isEnabled = (owner as? UIControl)?.isEnabled ?? true
    }
    owner.setNeedsLayout()
    owner.invalidateIntrinsicContentSize()
  }

  func arrange(in area: CGRect) {
    let width: CGFloat = area.width / CGFloat(max(buttons.count, 1))
    for (index, button) in buttons.enumerated() {
      button.frame = owner.mirroredIfNeeded(
        CGRect(x: area.minX + CGFloat(index) * width, y: area.minY, width: width, height: area.height))
    }
  }
}
