/// Windows side by side, with marks for what a picture would not otherwise show of a drag.
package struct ScreenPicture: Sendable {
  private static let gutter: CGFloat = 16
  /// The outline of the pointer, from its tip.
  private static let arrow: [(CGFloat, CGFloat)] = [(0, 0), (0, 22), (5, 17), (9, 26), (13, 24), (9, 16), (16, 16)]

  private var list: DisplayList = DisplayList()
  private var size: CGSize = .zero

  package init() {}

  /// Adds a window on the right. The gaps and the pointer are in its coordinates.
  @MainActor package mutating func add(_ window: UIWindow, gaps: [CGRect], pointer: CGPoint?) {
    var own: DisplayList = ViewPicture(of: window).content(of: window)
    let accent: RGBA = UIColor.tintColor.resolved(in: window.traitCollection.environment)
    for gap in gaps where gap.width > 4 && gap.height > 4 {
      let edge = Outline(gap.insetBy(dx: 2, dy: 2), radius: 6)
      own.add(.stroke(edge.elements, RGBA(hex: 0xFFFFFF), DisplayList.Pen(width: 2)))
      own.add(.stroke(edge.elements, accent, DisplayList.Pen(width: 2, dashes: [6, 4])))
    }
    if let pointer {
      var arrow = Outline()
      arrow.addLines(between: Self.arrow.map { pointer.adding(CGPoint(x: $0, y: $1)) })
      arrow.add(.close)
      own.add(.stroke(arrow.elements, RGBA(hex: 0xFFFFFF), DisplayList.Pen(width: 3, join: .round)))
      own.add(.fill(arrow.region(), RGBA(hex: 0)))
    }
    let area = CGRect(origin: CGPoint(x: size == .zero ? 0 : size.width + Self.gutter, y: 0), size: window.bounds.size)
    let shift = CGAffineTransform(translationX: area.minX, y: 0)
    list.add(.group(own, mask: nil), DisplayList.Style(transform: shift, clips: [Outline(area).region()]))
    size = CGSize(width: area.maxX, height: max(size.height, area.height))
  }

  package func svg(link: @escaping SVGWriter.Link = { $1() }) -> String {
    SVGWriter.document(of: list, size: size, link: link)
  }
}
