/// A bar of buttons, usually along the bottom of a screen.
@preconcurrency @MainActor open class UIToolbar: _BottomBar {
  /// The buttons and spaces, from the leading end.
  open var items: [UIBarButtonItem]? {
    didSet {
      for item in oldValue ?? [] { item.view.removeFromSuperview() }
      for item in items ?? [] where item.space == nil { addSubview(item.view) }
      setNeedsLayout()
    }
  }

  /// Sets `items`.
  open func setItems(_ items: [UIBarButtonItem]?, animated: Bool) { self.items = items }

  override func arrangeContents() {
    super.arrangeContents()
    let (items, spacing): ([UIBarButtonItem], CGFloat) = (items ?? [], 6)
    let widths: [CGFloat] = items.map {
      $0.space != nil ? $0.width : max($0.view.sizeThatFits(itemArea.size).width, $0.width, 34)
    }
    let spare: CGFloat = max(itemArea.width + spacing - widths.reduce(0) { $0 + $1 + spacing }, 0)
    var x: CGFloat = itemArea.minX
    for (item, width) in zip(items, widths) {
      item.view.frame = mirroredIfNeeded(CGRect(x: x, y: itemArea.minY, width: width, height: itemArea.height))
      x +=
        width + spacing
        + (item.space == .flexibleSpace ? spare / CGFloat(items.count { $0.space == .flexibleSpace }) : 0)
    }
  }
}

/// What a toolbar and a tab bar share: their height, their background and the line along their top.
@_documentation(visibility: public)
@preconcurrency @MainActor open class _BottomBar: UIView {
  private let line: UIView = UIView()

  /// The colour of the background.
  open var barTintColor: UIColor? { didSet { backgroundColor = barTintColor ?? .secondarySystemBackground } }

  /// The height of a bar.
  open override var intrinsicContentSize: CGSize { CGSize(width: Self.noIntrinsicMetric, height: 47) }
  /// The width of `size`, and the height of a bar.
  open override func sizeThatFits(_ size: CGSize) -> CGSize {
    CGSize(width: size.width, height: intrinsicContentSize.height)
  }

  var itemArea: CGRect { bounds.inset(by: UIEdgeInsets(top: 7, left: 6, bottom: 6, right: 6)) }

  override func arrangeContents() {
    if line.superview == nil {
      addSubview(line)
      line.backgroundColor = .separator
      backgroundColor = backgroundColor ?? .secondarySystemBackground
    }
    line.frame = CGRect(x: 0, y: 0, width: bounds.width, height: 1)
  }

  /// Takes its place along the bottom of `area` unless it is hidden, and gives what is left.
  func dock(in area: CGRect) -> CGRect {
    let parts: (slice: CGRect, remainder: CGRect) = area.divided(
      atDistance: intrinsicContentSize.height, from: .maxYEdge)
    frame = parts.slice
    return isHidden ? area : parts.remainder
  }
}
