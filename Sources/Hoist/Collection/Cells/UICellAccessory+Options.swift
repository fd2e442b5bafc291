extension UICellAccessory {
  /// How a standard accessory looks.
  @_documentation(visibility: public) public struct _Options {
    /// Whether it keeps its room without showing.
    public var isHidden: Bool
    /// The room that it takes.
    public var reservedLayoutWidth: LayoutDimension
    /// Its colour, in place of the usual one.
    public var tintColor: UIColor?

    /// Creates options. Nil means the default.
    public init(isHidden: Bool? = nil, reservedLayoutWidth: LayoutDimension? = nil, tintColor: UIColor? = nil) {
      (self.isHidden, self.reservedLayoutWidth, self.tintColor) = (
        isHidden ?? false, reservedLayoutWidth ?? .standard, tintColor
      )
    }
  }

  /// How a chevron looks.
  public typealias DisclosureIndicatorOptions = _Options
  /// How a tick looks.
  public typealias CheckmarkOptions = _Options
  /// How an info button looks.
  public typealias DetailOptions = _Options
  /// How a minus button looks.
  public typealias DeleteOptions = _Options
  /// How a plus button looks.
  public typealias InsertOptions = _Options
  /// How a selection circle looks.
  public typealias MultiselectOptions = _Options
  /// How a label looks.
  public typealias LabelOptions = _Options

  /// How a reorder grip looks.
  public struct ReorderOptions {
    /// Whether it keeps its room without showing.
    public var isHidden: Bool
    /// The room that it takes.
    public var reservedLayoutWidth: LayoutDimension
    /// Its colour, in place of the usual one.
    public var tintColor: UIColor?
    /// Whether a line divides it from any accessory beside it.
    public var showsVerticalSeparator: Bool

    /// Creates options. Nil means the default.
    public init(
      isHidden: Bool? = nil, reservedLayoutWidth: LayoutDimension? = nil, tintColor: UIColor? = nil,
      showsVerticalSeparator: Bool? = nil
    ) {
      (self.isHidden, self.reservedLayoutWidth, self.tintColor) = (
        isHidden ?? false, reservedLayoutWidth ?? .standard, tintColor
      )
      self.showsVerticalSeparator = showsVerticalSeparator ?? true
    }
  }

  /// How an outline's chevron looks and behaves.
  public struct OutlineDisclosureOptions {
    /// What a click on the rest of the cell does.
    public enum Style: Hashable, Sendable {
      /// As `header` for a section's header, and otherwise as `cell`; it expands or collapses; it selects.
      case automatic, header, cell
    }

    /// What a click on the rest of the cell does.
    public var style: Style
    /// Whether it keeps its room without showing.
    public var isHidden: Bool
    /// The room that it takes.
    public var reservedLayoutWidth: LayoutDimension
    /// Its colour, in place of the usual one.
    public var tintColor: UIColor?

    /// Creates options. Nil means the default.
    public init(
      style: Style? = nil, isHidden: Bool? = nil, reservedLayoutWidth: LayoutDimension? = nil, tintColor: UIColor? = nil
    ) {
      self.style = style ?? .automatic
      (self.isHidden, self.reservedLayoutWidth, self.tintColor) = (
        isHidden ?? false, reservedLayoutWidth ?? .standard, tintColor
      )
    }
  }

  /// A view of the app's own, and where it stands.
  public struct CustomViewConfiguration {
    /// The view, at the size of its frame.
    public let customView: UIView
    /// Where it stands, and when.
    public let placement: Placement
    /// Whether it keeps its room without showing.
    public var isHidden: Bool
    /// The room that it takes.
    public var reservedLayoutWidth: LayoutDimension

    /// Creates a description. Nil means the default.
    public init(
      customView: UIView, placement: Placement, isHidden: Bool? = nil, reservedLayoutWidth: LayoutDimension? = nil
    ) {
      (self.customView, self.placement) = (customView, placement)
      (self.isHidden, self.reservedLayoutWidth) = (isHidden ?? false, reservedLayoutWidth ?? .standard)
    }
  }
}
