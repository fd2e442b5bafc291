// swift-format-ignore-file: AlwaysUseLowerCamelCase

extension CGContext {
  private static let stackKey: String = "Hoist.contexts"

  /// The contexts that this thread has made current, with the current one last.
  fileprivate static var stack: [CGContext] {
    get { Thread.current.threadDictionary[stackKey] as? [CGContext] ?? [] }
    set { Thread.current.threadDictionary[stackKey] = newValue }
  }

  /// Creates a context for an image. An opaque one starts black, and a scale of 0 means the screen's.
  convenience init(imageSize size: CGSize, scale: CGFloat, isOpaque: Bool) {
    let environment: Environment = Scene.currentEnvironment
    self.init(
      area: CGRect(origin: .zero, size: size), scale: scale > 0 ? scale : environment.scale, environment: environment)
    isImageContext = true
    if isOpaque { fill(area) }
  }

  /// Runs `body` with this as the current context. Any that `body` leaves open are closed.
  func asCurrent(_ body: () -> Void) {
    let outer: [CGContext] = Self.stack
    Self.stack = outer + [self]
    body()
    Self.stack = outer
  }
}

/// The context that this thread is drawing into, if it is drawing.
public func UIGraphicsGetCurrentContext() -> CGContext? { CGContext.stack.last }

/// Makes `context` the current one.
public func UIGraphicsPushContext(_ context: CGContext) { CGContext.stack.append(context) }

/// Goes back to the context that was current before.
public func UIGraphicsPopContext() { _ = CGContext.stack.popLast() }

/// Starts an image of one pixel to the point, as the current context.
public func UIGraphicsBeginImageContext(_ size: CGSize) { UIGraphicsBeginImageContextWithOptions(size, false, 1) }

/// Starts an image as the current context, unless it has no area. A scale of 0 means the screen's.
public func UIGraphicsBeginImageContextWithOptions(_ size: CGSize, _ opaque: Bool, _ scale: CGFloat) {
  guard size.width > 0, size.height > 0 else { return }
  UIGraphicsPushContext(CGContext(imageSize: size, scale: scale, isOpaque: opaque))
}

/// What has been drawn, if the current context is an image's.
public func UIGraphicsGetImageFromCurrentImageContext() -> UIImage? {
  UIGraphicsGetCurrentContext().flatMap { $0.isImageContext ? $0.image : nil }
}

/// Closes the current context, if it is an image's.
public func UIGraphicsEndImageContext() {
  if UIGraphicsGetCurrentContext()?.isImageContext == true { UIGraphicsPopContext() }
}

/// Replaces a rectangle of the current context with its fill colour.
public func UIRectFill(_ rect: CGRect) { UIRectFillUsingBlendMode(rect, .copy) }

/// Fills a rectangle of the current context with a blend mode.
public func UIRectFillUsingBlendMode(_ rect: CGRect, _ blendMode: CGBlendMode) {
  UIGraphicsGetCurrentContext()?.fill(rect, blendMode: blendMode)
}

/// Draws a line of one point inside the edge of a rectangle, in the current context's stroke colour.
public func UIRectFrame(_ rect: CGRect) {
  UIGraphicsGetCurrentContext()?.stroke(rect.insetBy(dx: 0.5, dy: 0.5), width: 1)
}

/// Keeps later drawing in the current context inside a rectangle.
public func UIRectClip(_ rect: CGRect) { UIGraphicsGetCurrentContext()?.clip(to: rect) }

extension CGContext {
  func fill(_ rect: CGRect, blendMode: CGBlendMode) {
    // With an opaque colour, to copy is to draw as usual, which SVG can do too.
    let isPlain: Bool = blendMode == .copy && state.fillColor.resolved(in: environment).alpha >= 1
    blending(isPlain ? .normal : blendMode) { fill(rect) }
  }
}

extension UIColor {
  /// Makes this the current context's colour for fills.
  public func setFill() { UIGraphicsGetCurrentContext()?.state.fillColor = self }

  /// Makes this the current context's colour for strokes.
  public func setStroke() { UIGraphicsGetCurrentContext()?.state.strokeColor = self }

  /// Makes this the current context's colour for both.
  public func set() {
    setFill()
    setStroke()
  }
}
