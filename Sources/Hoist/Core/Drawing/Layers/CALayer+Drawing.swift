/// How a layer's `contents` fills its bounds.
public struct CALayerContentsGravity: Hashable, Sendable {
  fileprivate let mode: UIView.ContentMode

  /// Stretched.
  public static let resize: Self = Self(mode: .scaleToFill)
  /// Scaled to fit.
  public static let resizeAspect: Self = Self(mode: .scaleAspectFit)
  /// Scaled to cover.
  public static let resizeAspectFill: Self = Self(mode: .scaleAspectFill)
  /// At its own size, in the middle.
  public static let center: Self = Self(mode: .center)
}

/// The shape of a round corner.
public enum CALayerCornerCurve: Sendable {
  /// A quarter circle; a curve that eases into the edges.
  case circular, continuous
}

extension CALayer {
  /// What `draw(in:)` last drew.
  struct Recording {
    var list: DisplayList = DisplayList()
    var bounds: CGRect = .null
    var windowSize: CGSize?
    var environment: Environment?
    /// Whether anything has asked for it to be drawn. A layer that has no view is not until then.
    var isWanted: Bool = false
    var isStale: Bool = false
    var isBeingMade: Bool = false
  }

  /// Calls `display()` now, if it is due.
  public func displayIfNeeded() {
    guard needsDisplay(), !recording.isBeingMade, !bounds.isEmpty else { return }
    recording.isBeingMade = true
    display()
    (recording.isBeingMade, recording.isStale) = (false, false)
    (recording.bounds, recording.windowSize) = (bounds, view?.window?.bounds.size)
    recording.environment = view?.traitCollection.environment
  }

  /// Whether `display()` is due.
  public func needsDisplay() -> Bool {
    guard recording.isWanted, let view else { return false }
    if recording.isStale || recording.environment != view.traitCollection.environment { return true }
    // An iOS app does not expect its window to change size, so it is not left stretched when that happens.
    return bounds.size != recording.bounds.size
      && (needsDisplayOnBoundsChange || view.contentMode == .redraw || recording.windowSize != view.window?.bounds.size)
  }

  /// Whether its look depends on the origin of its bounds.
  var followsScrolling: Bool { mask != nil || self is CAShapeLayer }

  func lookDidChange() { view?.setNeedsRendering(.appearance) }

  func invalidateRecording() {
    guard !recording.isBeingMade else { return }
    (recording.isWanted, recording.isStale) = (true, true)
    lookDidChange()
    scene?.displaySoon(self)
  }

  func record() {
    let environment: Environment = view?.traitCollection.environment ?? Environment()
    let context = CGContext(area: bounds, scale: environment.scale, environment: environment)
    context.clip(to: bounds)
    draw(in: context)
    recording.list = context.list
  }

  func decorate(_ decoration: inout Decoration, in environment: Environment, at time: TimeInterval) {
    standIn?.layoutIfNeeded()
    let moment = Moment(of: self, at: time, in: environment)
    let area: CGRect = moment.bounds
    decoration.fill = moment.color("backgroundColor", decoration.fill)
    decoration.cornerRadius = max(min(moment.number("cornerRadius", cornerRadius), area.width / 2, area.height / 2), 0)
    decoration.corners = maskedCorners
    decoration.mask = maskPath?.elements
    decoration.alphaMask = mask?.view.map { maskPicture(of: $0, in: environment, at: time) }
    decoration.borderWidth = max(moment.number("borderWidth", borderWidth), 0)
    if decoration.borderWidth > 0 { decoration.borderColor = moment.color("borderColor", borderColor) }
    decoration.shadow = shadow(at: moment)
    var style = DisplayList.Style(transform: CGAffineTransform(translationX: -area.minX, y: -area.minY))
    let own: DisplayList = ownDrawing(at: moment)
    // With no background, it is the drawing that casts the shadow.
    if !own.isEmpty, decoration.fill.alpha == 0, shadowPath == nil { swap(&style.shadow, &decoration.shadow) }
    decoration.drawing.add(.group(own, mask: nil), style)
  }

  private func shadow(at moment: Moment) -> Decoration.Shadow? {
    let opacity: CGFloat = min(moment.number("shadowOpacity", CGFloat(shadowOpacity)), 1)
    // As on iOS, clipping cuts off the shadow too.
    guard opacity > 0, !masksToBounds, shadowColor != nil else { return nil }
    let color: RGBA = moment.color("shadowColor", shadowColor)
    return Decoration.Shadow(
      color: color.withAlpha(color.alpha * opacity), offset: shadowOffset,
      radius: moment.number("shadowRadius", shadowRadius), path: shadowPath?.elements)
  }

  private func ownDrawing(at moment: Moment) -> DisplayList {
    var list = DisplayList()
    let area: CGRect = moment.bounds
    if let image = (contents as? CGImage)?.picture {
      let size: CGSize = image.size.applying(CGAffineTransform(scaleX: 1 / contentsScale, y: 1 / contentsScale))
      let rect: CGRect = contentsGravity.mode.rect(for: size, in: area.size).offsetBy(dx: area.minX, dy: area.minY)
      list.add(.image(image, rect: rect, tint: nil))
    }
    if !recording.list.isEmpty, !recording.bounds.isEmpty {
      let drawn: CGRect = recording.bounds
      let rect: CGRect = (view?.contentMode ?? .scaleToFill).rect(for: drawn.size, in: area.size)
      let transform = CGAffineTransform(from: drawn, to: rect.offsetBy(dx: area.minX, dy: area.minY))
      list.add(.group(recording.list, mask: nil), DisplayList.Style(transform: transform))
    }
    paint(into: &list, at: moment)
    return list
  }

  private func maskPicture(of mask: UIView, in environment: Environment, at time: TimeInterval) -> DisplayList {
    mask.layoutIfNeeded()
    var list = DisplayList()
    ViewPicture(environment: environment, time: time).add(mask, to: &list, scrolledBy: bounds.origin)
    // A mask has no peer to be rendered to, and only what is current reports its next change.
    mask.forEachDrawn { $0.rendering.stale = [] }
    mask.forEachDrawn { $0.ownLayer?.keepPlaying() }
    return list
  }

  func copyStyle(from other: CALayer) {
    (cornerRadius, maskedCorners, maskPath) = (other.cornerRadius, other.maskedCorners, other.maskPath)
    (borderWidth, borderColor, zPosition) = (other.borderWidth, other.borderColor, other.zPosition)
    (shadowColor, shadowOpacity, shadowPath) = (other.shadowColor, other.shadowOpacity, other.shadowPath)
    (shadowOffset, shadowRadius) = (other.shadowOffset, other.shadowRadius)
  }
}

extension CGAffineTransform {
  /// The stretch and shift that take one rectangle onto another.
  package init(from: CGRect, to: CGRect) {
    self = CGAffineTransform(translationX: to.minX, y: to.minY)
      .scaledBy(x: to.width / from.width, y: to.height / from.height).translatedBy(x: -from.minX, y: -from.minY)
  }
}
