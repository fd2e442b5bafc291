/// Something that constraints can place: a view or a layout guide. Its anchors are here so that both share them.
@_documentation(visibility: public)
@preconcurrency @MainActor public protocol _LayoutItem: AnyObject {}

extension UIView: _LayoutItem {}
extension UILayoutGuide: _LayoutItem {}

extension _LayoutItem {
  /// The edge where reading starts.
  public var leadingAnchor: NSLayoutXAxisAnchor { NSLayoutXAxisAnchor(self, .leading) }
  /// The edge where reading ends.
  public var trailingAnchor: NSLayoutXAxisAnchor { NSLayoutXAxisAnchor(self, .trailing) }
  /// The left edge.
  public var leftAnchor: NSLayoutXAxisAnchor { NSLayoutXAxisAnchor(self, .left) }
  /// The right edge.
  public var rightAnchor: NSLayoutXAxisAnchor { NSLayoutXAxisAnchor(self, .right) }
  /// The middle of its width.
  public var centerXAnchor: NSLayoutXAxisAnchor { NSLayoutXAxisAnchor(self, .centerX) }
  /// The top edge.
  public var topAnchor: NSLayoutYAxisAnchor { NSLayoutYAxisAnchor(self, .top) }
  /// The bottom edge.
  public var bottomAnchor: NSLayoutYAxisAnchor { NSLayoutYAxisAnchor(self, .bottom) }
  /// The middle of its height.
  public var centerYAnchor: NSLayoutYAxisAnchor { NSLayoutYAxisAnchor(self, .centerY) }
  /// The width.
  public var widthAnchor: NSLayoutDimension { NSLayoutDimension(self, .width) }
  /// The height.
  public var heightAnchor: NSLayoutDimension { NSLayoutDimension(self, .height) }

  /// The view itself, or the guide's owner.
  var hostView: UIView? { self as? UIView ?? (self as? UILayoutGuide)?.owningView }

  /// What messages call it.
  var layoutName: String {
    let name: String? = (self as? UIView)?.accessibilityIdentifier ?? (self as? UILayoutGuide)?.identifier
    return name.flatMap { $0.isEmpty ? nil : $0 } ?? "\(type(of: self))"
  }
}

extension UIView {
  /// The line that its first line of text stands on; without text, its top.
  public var firstBaselineAnchor: NSLayoutYAxisAnchor { NSLayoutYAxisAnchor(self, .firstBaseline) }
  /// The line that its last line of text stands on; without text, its bottom.
  public var lastBaselineAnchor: NSLayoutYAxisAnchor { NSLayoutYAxisAnchor(self, .lastBaseline) }
}
