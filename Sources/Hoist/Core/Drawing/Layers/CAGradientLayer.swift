/// The shape of a layer's gradient.
public enum CAGradientLayerType: Sendable {
  /// Along a line; outward from the start point, to the ellipse whose corner is the end point.
  case axial, radial
}

/// A layer that is filled with colours that blend into each other.
@preconcurrency @MainActor open class CAGradientLayer: CALayer {
  /// The `CGColor`s.
  open var colors: [Any]? { didSet { lookDidChange() } }
  /// Where each colour is, from 0 to 1. Without these they are spaced evenly.
  open var locations: [NSNumber]? { didSet { lookDidChange() } }
  /// Where the first colour is, in shares of the size.
  open var startPoint: CGPoint = CGPoint(x: 0.5, y: 0) { didSet { lookDidChange() } }
  /// Where the last colour is, in shares of the size.
  open var endPoint: CGPoint = CGPoint(x: 0.5, y: 1) { didSet { lookDidChange() } }
  /// The shape of the gradient.
  open var type: CAGradientLayerType = .axial { didSet { lookDidChange() } }

  override func paint(into list: inout DisplayList, at moment: Moment) {
    let parts: [CGFloat] = moment.numbers("colors", of: colors?.compactMap { $0 as? CGColor } ?? [])
    let shown: [CGColor] = stride(from: 0, to: parts.count, by: 4).map {
      CGColor(red: parts[$0], green: parts[$0 + 1], blue: parts[$0 + 2], alpha: parts[$0 + 3])
    }
    guard let blend = CGGradient(shown, at: moment.numbers("locations", of: locations ?? [])) else { return }
    var gradient = DisplayList.Gradient(
      stops: blend.stops([.drawsBeforeStartLocation, .drawsAfterEndLocation], in: moment.environment),
      start: moment.point("startPoint", startPoint), end: moment.point("endPoint", endPoint))
    var transform = CGAffineTransform(from: CGRect(x: 0, y: 0, width: 1, height: 1), to: moment.bounds)
    if type == .radial {
      let reach: CGPoint = gradient.end.subtracting(gradient.start)
      transform = transform.translatedBy(x: gradient.start.x, y: gradient.start.y).scaledBy(x: reach.x, y: reach.y)
      (gradient.start, gradient.end, gradient.radii) = (.zero, .zero, DisplayList.Radii(start: 0, end: 1))
    }
    let edge = Outline(moment.bounds, radius: cornerRadius, corners: UIRectCorner(rawValue: maskedCorners.rawValue))
    list.add(.gradient(gradient), DisplayList.Style(transform: transform, clips: [edge.region()]))
  }
}
