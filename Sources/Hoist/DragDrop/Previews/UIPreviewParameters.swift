/// The shape and background of a preview.
@preconcurrency @MainActor open class UIPreviewParameters: NSObject, @preconcurrency NSCopying {
  private(set) var ownBackgroundColor: UIColor?

  /// The part of the view that shows, in the view's coordinates. Nil shows all of it.
  open var visiblePath: UIBezierPath?
  /// The shape of the shadow. Nil uses `visiblePath`.
  open var shadowPath: UIBezierPath?

  /// The colour behind the view. Nil restores the default.
  open var backgroundColor: UIColor! {
    get { ownBackgroundColor ?? .secondarySystemGroupedBackground }
    set { ownBackgroundColor = newValue }
  }

  /// Creates parameters that show the whole view.
  public override init() { super.init() }

  /// Creates parameters that show the given lines of text.
  public convenience init(textLineRects: [NSValue]) {
    self.init()
    let outline = UIBezierPath()
    for line in textLineRects {
      outline.append(UIBezierPath(roundedRect: line.cgRectValue.insetBy(dx: -6, dy: -4), cornerRadius: 6))
    }
    visiblePath = outline.isEmpty ? nil : outline
  }

  /// An independent copy.
  open func copy(with zone: NSZone? = nil) -> Any {
    let copy: UIPreviewParameters = self is UIDragPreviewParameters ? UIDragPreviewParameters() : UIPreviewParameters()
    copy.visiblePath = visiblePath.map { UIBezierPath(cgPath: $0.cgPath) }
    copy.shadowPath = shadowPath.map { UIBezierPath(cgPath: $0.cgPath) }
    copy.ownBackgroundColor = ownBackgroundColor
    return copy
  }
}

/// The shape and background of a dragged item's preview.
@preconcurrency @MainActor open class UIDragPreviewParameters: UIPreviewParameters {}

extension NSValue {
  /// Boxes a rectangle.
  public convenience init(cgRect: CGRect) { self.init(rect: cgRect) }

  /// The rectangle in the box.
  public var cgRectValue: CGRect { rectValue }
}
