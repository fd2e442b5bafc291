extension UIView {
  /// How content that has a size of its own fills a view.
  public enum ContentMode: Int, Sendable {
    /// Stretched; scaled to fit; scaled to cover; stretched.
    case scaleToFill, scaleAspectFit, scaleAspectFill, redraw
    /// At its own size, in that part of the view.
    case center, top, bottom, left, right, topLeft, topRight, bottomLeft, bottomRight

    func rect(for size: CGSize, in area: CGSize) -> CGRect {
      var size: CGSize = size
      if self == .scaleToFill || self == .redraw || size.width <= 0 || size.height <= 0 {
        size = area
      } else if self == .scaleAspectFit || self == .scaleAspectFill {
        let (across, down): (CGFloat, CGFloat) = (area.width / size.width, area.height / size.height)
        let factor: CGFloat = self == .scaleAspectFit ? min(across, down) : max(across, down)
        size = CGSize(width: size.width * factor, height: size.height * factor)
      }
      func share(start: [ContentMode], end: [ContentMode]) -> CGFloat {
        start.contains(self) ? 0 : end.contains(self) ? 1 : 0.5
      }
      let x: CGFloat = share(start: [.left, .topLeft, .bottomLeft], end: [.right, .topRight, .bottomRight])
      let y: CGFloat = share(start: [.top, .topLeft, .topRight], end: [.bottom, .bottomLeft, .bottomRight])
      return CGRect(origin: CGPoint(x: (area.width - size.width) * x, y: (area.height - size.height) * y), size: size)
    }
  }

  /// The parts of a view's frame that take up changes in its superview's size.
  public struct AutoresizingMask: OptionSet, Sendable {
    /// The bits of the set.
    public let rawValue: UInt

    /// Creates a set from its bits.
    public init(rawValue: UInt) { self.rawValue = rawValue }

    /// The space to its left.
    public static let flexibleLeftMargin: AutoresizingMask = AutoresizingMask(rawValue: 1)
    /// Its width.
    public static let flexibleWidth: AutoresizingMask = AutoresizingMask(rawValue: 2)
    /// The space to its right.
    public static let flexibleRightMargin: AutoresizingMask = AutoresizingMask(rawValue: 4)
    /// The space above it.
    public static let flexibleTopMargin: AutoresizingMask = AutoresizingMask(rawValue: 8)
    /// Its height.
    public static let flexibleHeight: AutoresizingMask = AutoresizingMask(rawValue: 16)
    /// The space below it.
    public static let flexibleBottomMargin: AutoresizingMask = AutoresizingMask(rawValue: 32)
  }

  /// The value of a dimension for which a view has no natural size.
  public static let noIntrinsicMetric: CGFloat = -1
}
