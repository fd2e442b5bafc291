/// How what is drawn combines with what is there.
public enum CGBlendMode: Int32, Sendable {
  /// The modes that mix colours.
  case normal, multiply, screen, overlay, darken, lighten, colorDodge, colorBurn, softLight, hardLight
  /// The modes that subtract colours, or exchange their qualities.
  case difference, exclusion, hue, saturation, color, luminosity
  /// The modes that choose by what each side covers.
  case clear, copy, sourceIn, sourceOut, sourceAtop, destinationOver, destinationIn, destinationOut, destinationAtop
  /// What only one side covers; the sum of the darks; the sum of the lights.
  case xor, plusDarker, plusLighter
}

/// How carefully an image is resampled.
public enum CGInterpolationQuality: Int32, Sendable {
  /// As on iOS.
  case `default`, none, low, high, medium
}

/// Something to draw into. It records the calls, which the platform replays.
public final class CGContext {
  struct State {
    var style: DisplayList.Style = DisplayList.Style()
    var pen: DisplayList.Pen = DisplayList.Pen()
    var fillColor: UIColor = .black
    var strokeColor: UIColor = .black
    /// Clips whose edges are soft, in the list's coordinates.
    var masks: [DisplayList] = []
  }

  let area: CGRect
  let scale: CGFloat
  /// What colours that follow the theme are resolved in.
  let environment: Environment
  /// Whether `UIGraphicsGetImageFromCurrentImageContext()` gives its image.
  var isImageContext: Bool = false
  var state: State = State()
  /// The current path, already under the transforms that it was built with.
  var outline: Outline = Outline()
  private(set) var list: DisplayList = DisplayList()
  private var savedStates: [State] = []
  /// What had been drawn when each open transparency layer began.
  private var underLayers: [(list: DisplayList, state: State)] = []

  init(area: CGRect, scale: CGFloat, environment: Environment) {
    (self.area, self.scale, self.environment) = (area, scale, environment)
  }

  // MARK: State

  /// Remembers the transform, clip, colours, pen, opacity, blend mode and shadow.
  public func saveGState() { savedStates.append(state) }
  /// Goes back to what was last remembered.
  public func restoreGState() { state = savedStates.popLast() ?? state }

  /// From the coordinates of drawing to pixels, counted from the bottom left.
  public var ctm: CGAffineTransform {
    state.style.transform.concatenating(
      CGAffineTransform(a: scale, b: 0, c: 0, d: -scale, tx: -area.minX * scale, ty: area.maxY * scale))
  }

  /// Applies `transform` to all later drawing.
  public func concatenate(_ transform: CGAffineTransform) {
    state.style.transform = transform.concatenating(state.style.transform)
  }
  /// Moves the origin.
  public func translateBy(x: CGFloat, y: CGFloat) { concatenate(CGAffineTransform(translationX: x, y: y)) }
  /// Stretches the axes.
  public func scaleBy(x: CGFloat, y: CGFloat) { concatenate(CGAffineTransform(scaleX: x, y: y)) }
  /// Turns the axes, in radians.
  public func rotate(by angle: CGFloat) { concatenate(CGAffineTransform(rotationAngle: angle)) }

  /// Sets the colour of fills.
  public func setFillColor(_ color: CGColor) { state.fillColor = color.color }
  /// Sets the colour of fills from its components.
  public func setFillColor(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    state.fillColor = UIColor(red: red, green: green, blue: blue, alpha: alpha)
  }
  /// Sets a grey for fills.
  public func setFillColor(gray: CGFloat, alpha: CGFloat) { state.fillColor = UIColor(white: gray, alpha: alpha) }
  /// Sets the colour of strokes.
  public func setStrokeColor(_ color: CGColor) { state.strokeColor = color.color }
  /// Sets the colour of strokes from its components.
  public func setStrokeColor(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    state.strokeColor = UIColor(red: red, green: green, blue: blue, alpha: alpha)
  }
  /// Sets a grey for strokes.
  public func setStrokeColor(gray: CGFloat, alpha: CGFloat) { state.strokeColor = UIColor(white: gray, alpha: alpha) }
  /// Sets the width of strokes.
  public func setLineWidth(_ width: CGFloat) { state.pen.width = width }
  /// Sets the shape of the ends of strokes.
  public func setLineCap(_ cap: CGLineCap) { state.pen.cap = cap }
  /// Sets the shape of the corners of strokes.
  public func setLineJoin(_ join: CGLineJoin) { state.pen.join = join }
  /// Sets how many line widths a pointed corner may reach.
  public func setMiterLimit(_ limit: CGFloat) { state.pen.miterLimit = limit }
  /// Sets the lengths of dashes and the gaps between them. None makes strokes solid.
  public func setLineDash(phase: CGFloat, lengths: [CGFloat]) {
    (state.pen.dashPhase, state.pen.dashes) = (phase, lengths)
  }
  /// Sets the opacity of later drawing.
  public func setAlpha(_ alpha: CGFloat) { state.style.alpha = min(alpha, 1) }
  /// Sets how later drawing combines with what is there.
  public func setBlendMode(_ mode: CGBlendMode) { state.style.blendMode = mode }

  /// No effect.
  public var interpolationQuality: CGInterpolationQuality = .default
  /// No effect: edges are always smooth.
  public func setShouldAntialias(_ shouldAntialias: Bool) {}
  /// No effect: edges are always smooth.
  public func setAllowsAntialiasing(_ allowsAntialiasing: Bool) {}

  /// Gives later drawing a shadow of a third of black.
  public func setShadow(offset: CGSize, blur: CGFloat) {
    setShadow(offset: offset, blur: blur, color: CGColor(gray: 0, alpha: 1 / 3))
  }

  /// Gives later drawing a shadow, which the transform does not affect. No colour turns it off.
  public func setShadow(offset: CGSize, blur: CGFloat, color: CGColor?) {
    state.style.shadow = color.map {
      Decoration.Shadow(color: $0.color.resolved(in: environment), offset: offset, radius: max(0, blur / 2))
    }
  }

  /// Starts drawing apart, so that opacity, blend mode and shadow apply to the result as a whole.
  public func beginTransparencyLayer(auxiliaryInfo: [AnyHashable: Any]?) {
    underLayers.append((list, state))
    list = DisplayList()
    (state.style, state.masks) = (DisplayList.Style(transform: state.style.transform), [])
  }

  /// Draws what was drawn apart.
  public func endTransparencyLayer() {
    guard let under = underLayers.popLast() else { return }
    let layer: DisplayList = list
    (list, state) = under
    keepingState {
      state.style.transform = .identity
      add(.group(layer, mask: nil))
    }
  }

  // MARK: Clipping

  /// Keeps later drawing inside the current path, and empties that.
  public func clip(using rule: CGPathFillRule = .winding) {
    if !isPathEmpty { state.style.clips.append(outline.region(isEvenOdd: rule == .evenOdd)) }
    beginPath()
  }

  /// Keeps later drawing inside `rect`.
  public func clip(to rect: CGRect) { clip(to: [rect]) }

  /// Keeps later drawing inside `rects`.
  public func clip(to rects: [CGRect]) {
    beginPath()
    clip(to: Outline(rects.flatMap { Outline($0).elements }).region())
  }

  /// Shows later drawing only as far as `mask`, placed as `draw(_:in:)` would, is opaque.
  public func clip(to rect: CGRect, mask: CGImage) {
    let shape = CGContext(area: area, scale: scale, environment: environment)
    shape.concatenate(state.style.transform)
    shape.draw(mask, in: rect)
    state.masks.append(shape.list)
    clip(to: rect)
  }

  /// Lets later drawing cover everything again.
  public func resetClip() { (state.style.clips, state.masks) = ([], []) }

  /// A rectangle around all that can still be drawn on.
  public var boundingBoxOfClipPath: CGRect {
    let open: CGRect = state.style.clips.reduce(area) { $0.intersection($1.path.hull) }
    return open.isNull ? open : open.applying(state.style.transform.inverted())
  }

  // MARK: Recording

  func add(_ mark: DisplayList.Mark) {
    guard !state.masks.isEmpty else { return list.add(mark, state.style) }
    var (masked, style): (DisplayList, DisplayList.Style) = (DisplayList(), state.style)
    style.blendMode = .normal
    masked.add(mark, style)
    for mask in state.masks { masked = DisplayList(items: [.init(mark: .group(masked, mask: mask), style: .init())]) }
    list.add(.group(masked, mask: nil), DisplayList.Style(blendMode: state.style.blendMode))
  }

  func clip(to region: DisplayList.Region) {
    let path: [PathElement] = region.path.map { $0.applying(state.style.transform) }
    state.style.clips.append(DisplayList.Region(path: path, isEvenOdd: region.isEvenOdd))
  }

  func fill(_ region: DisplayList.Region) {
    guard !region.path.isEmpty else { return }
    guard let tile = state.fillColor.pattern else {
      return add(.fill(region, state.fillColor.resolved(in: environment)))
    }
    keepingState {
      clip(to: region)
      state.style.transform = .identity
      add(.tiles(tile))
    }
  }

  func stroke(_ outline: Outline, with pen: DisplayList.Pen) {
    guard !outline.elements.isEmpty, pen.width.isFinite, pen.width >= 0 else { return }
    var pen: DisplayList.Pen = pen
    // Dashes that cannot be followed give a solid line, and no width gives a hairline.
    let canDash: Bool = pen.dashes.allSatisfy { $0 >= 0 && $0.isFinite } && pen.dashes.reduce(0, +) > 0.01
    if !canDash || !pen.dashPhase.isFinite { (pen.dashes, pen.dashPhase) = ([], 0) }
    if pen.width == 0 { pen.width = 1 / scale }
    add(.stroke(outline.elements, state.strokeColor.resolved(in: environment), pen))
  }

  func keepingState(_ body: () -> Void) {
    let old: State = state
    body()
    state = old
  }

  func blending(_ mode: CGBlendMode, alpha: CGFloat = 1, _ body: () -> Void) {
    keepingState {
      state.style.blendMode = mode
      state.style.alpha *= min(alpha, 1)
      body()
    }
  }
}
