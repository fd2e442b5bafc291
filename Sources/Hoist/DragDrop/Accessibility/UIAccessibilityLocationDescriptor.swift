/// A named point from which a drag can start, or on which one can be dropped, without a pointer.
@preconcurrency @MainActor open class UIAccessibilityLocationDescriptor: NSObject {
  /// The view whose drag or drop interaction the point belongs to.
  public private(set) weak var view: UIView?
  /// The point, in the coordinates of `view`.
  public let point: CGPoint
  /// What a screen reader calls it. Only the text is spoken.
  public let attributedName: NSAttributedString

  /// Describes a point of a view.
  public init(attributedName: NSAttributedString, point: CGPoint, in view: UIView) {
    self.attributedName = NSAttributedString(attributedString: attributedName)
    self.point = point
    self.view = view
    super.init()
  }

  /// Describes a point of a view.
  public convenience init(name: String, point: CGPoint, in view: UIView) {
    self.init(attributedName: NSAttributedString(string: name), point: point, in: view)
  }

  /// Describes the middle of a view, at the size that it has now.
  public convenience init(name: String, view: UIView) { self.init(name: name, point: view.bounds.center, in: view) }

  /// What a screen reader calls it.
  public var name: String { attributedName.string }
}

// In a protocol's extension, so that `UIView` can declare the same names as ones that a subclass may override.
extension NSObjectProtocol where Self: NSObject {
  /// The points from which the keyboard can lift. Hoist reads those of views and of their controllers.
  @_disfavoredOverload @MainActor public var accessibilityDragSourceDescriptors: [UIAccessibilityLocationDescriptor]? {
    get { KeyboardTraits.existing(of: self)?.sources }
    set { KeyboardTraits.change(self) { $0.sources = newValue } }
  }

  /// The points at which Tab stops during a keyboard drag. Hoist reads those of views and of their controllers.
  @_disfavoredOverload @MainActor public var accessibilityDropPointDescriptors: [UIAccessibilityLocationDescriptor]? {
    get { KeyboardTraits.existing(of: self)?.dropPoints }
    set { KeyboardTraits.change(self) { $0.dropPoints = newValue } }
  }
}
