/// The scale and opacity of the images that a renderer makes.
open class UIGraphicsImageRendererFormat: NSObject {
  /// Pixels to the point.
  open var scale: CGFloat = Scene.currentEnvironment.scale
  /// Whether an image starts black rather than transparent.
  open var opaque: Bool = false
  /// The area of the renderer that uses it.
  public fileprivate(set) var bounds: CGRect = .zero

  /// Creates the format of the screen.
  public required override init() { super.init() }

  /// Creates the format of a screen with these traits.
  public convenience init(for traitCollection: UITraitCollection) {
    self.init()
    scale = traitCollection.displayScale
  }

  /// The format of the screen.
  open class func `default`() -> Self { Self() }
  /// The format of the screen.
  open class func preferred() -> Self { Self() }
}

/// What a renderer hands to the code that draws.
open class UIGraphicsImageRendererContext: NSObject {
  /// The context itself, which is also the current one.
  public let cgContext: CGContext
  /// The renderer's format.
  public let format: UIGraphicsImageRendererFormat

  fileprivate init(format: UIGraphicsImageRendererFormat) {
    self.format = format
    cgContext = CGContext(imageSize: format.bounds.size, scale: format.scale, isOpaque: format.opaque)
    cgContext.translateBy(x: -format.bounds.minX, y: -format.bounds.minY)
  }

  /// What has been drawn so far. It is empty if the renderer has no area, or too large a one.
  open var currentImage: UIImage { cgContext.image ?? UIImage() }

  /// Replaces a rectangle with the fill colour.
  open func fill(_ rect: CGRect) { fill(rect, blendMode: .copy) }

  /// Fills a rectangle with a blend mode.
  open func fill(_ rect: CGRect, blendMode: CGBlendMode) { cgContext.fill(rect, blendMode: blendMode) }

  /// Draws a line inside the edge of a rectangle.
  open func stroke(_ rect: CGRect) {
    let inset: CGFloat = cgContext.state.pen.width / 2
    cgContext.stroke(rect.insetBy(dx: inset, dy: inset))
  }

  /// Keeps later drawing inside a rectangle.
  open func clip(to rect: CGRect) { cgContext.clip(to: rect) }
}

/// Makes images by drawing, on any thread.
open class UIGraphicsImageRenderer: NSObject {
  /// The scale, opacity and area of its images.
  public let format: UIGraphicsImageRendererFormat = UIGraphicsImageRendererFormat()

  /// Creates a renderer whose images show `bounds`.
  public init(bounds: CGRect, format: UIGraphicsImageRendererFormat = .default()) {
    (self.format.bounds, self.format.scale, self.format.opaque) = (bounds.standardized, format.scale, format.opaque)
  }

  /// Creates a renderer whose images have `size`.
  public convenience init(size: CGSize, format: UIGraphicsImageRendererFormat = .default()) {
    self.init(bounds: CGRect(origin: .zero, size: size), format: format)
  }

  /// The image that `actions` draws.
  open func image(actions: (UIGraphicsImageRendererContext) -> Void) -> UIImage {
    let context = UIGraphicsImageRendererContext(format: format)
    context.cgContext.asCurrent { actions(context) }
    return context.currentImage
  }

  /// The image that `actions` draws, as a PNG file.
  open func pngData(actions: (UIGraphicsImageRendererContext) -> Void) -> Data {
    image(actions: actions).pngData() ?? Data()
  }

  /// The image that `actions` draws, as a JPEG file.
  open func jpegData(withCompressionQuality quality: CGFloat, actions: (UIGraphicsImageRendererContext) -> Void) -> Data
  {
    image(actions: actions).jpegData(compressionQuality: quality) ?? Data()
  }
}
