extension UIImage {
  /// How a picture's pixels are turned from the way that it should show.
  public enum Orientation: Int, Sendable {
    /// Upright; upside down; to be turned left; to be turned right. Then the same in a mirror.
    case up, down, left, right, upMirrored, downMirrored, leftMirrored, rightMirrored

    /// What sets it upright, about its middle.
    fileprivate var transform: CGAffineTransform {
      let turns: [CGFloat] = [0, 2, -1, 1, 0, 2, -1, 1]
      return CGAffineTransform(rotationAngle: turns[rawValue] * .pi / 2).scaledBy(x: rawValue < 4 ? 1 : -1, y: 1)
    }
  }

  /// Paints a drawing, or gives nil if it has no area or too large a one.
  package convenience init?(drawing list: DisplayList, size: CGSize, scale: CGFloat) {
    guard let bitmap = Self.bitmap(of: list, size: size, scale: scale) else { return nil }
    self.init(source: .file(Data(), bitmap), size: size, scale: scale)
  }

  /// Creates an image of one pixel to the point.
  public convenience init(cgImage: CGImage) { self.init(cgImage: cgImage, scale: 1, orientation: .up) }

  /// Creates an image whose pixels are first set upright.
  public convenience init(cgImage: CGImage, scale: CGFloat, orientation: Orientation) {
    let whole = CGRect(center: .zero, size: cgImage.picture.size)
    let turned: CGRect = whole.applying(orientation.transform)
    let pixels = CGSize(width: turned.width.rounded(), height: turned.height.rounded())
    let upright: UIImage? =
      orientation == .up
      ? cgImage.picture
      : UIImage.drawn(size: pixels, scale: 1) { context in
        context.translateBy(x: pixels.width / 2, y: pixels.height / 2)
        context.concatenate(orientation.transform)
        context.draw(cgImage.picture, in: whole)
      }
    let scale: CGFloat = scale > 0 ? scale : 1
    self.init(
      source: upright?.source, size: CGSize(width: pixels.width / scale, height: pixels.height / scale), scale: scale)
  }

  /// Always `.up`: a picture is set upright as it is made.
  public var imageOrientation: Orientation { .up }

  /// Its pixels.
  public var cgImage: CGImage? {
    if case .file(let data, let bitmap) = source { CGImage(bitmap, file: data) } else { repainted.map { CGImage($0) } }
  }

  /// A format for drawing at this image's scale.
  public var imageRendererFormat: UIGraphicsImageRendererFormat {
    let format = UIGraphicsImageRendererFormat()
    format.scale = scale
    return format
  }

  /// A smaller copy that fits `size`, at one pixel to the point.
  public func preparingThumbnail(of size: CGSize) -> UIImage? {
    let factor: CGFloat = min(size.width / self.size.width, size.height / self.size.height, scale)
    let fitted = CGSize(width: (self.size.width * factor).rounded(), height: (self.size.height * factor).rounded())
    if case .file(_, let bitmap) = source, fixedTint == nil, let small = bitmap.scaled(to: fitted) {
      return UIImage(source: .file(Data(), small), size: fitted, renderingMode: renderingMode)
    }
    return source == nil ? nil : Self.drawn(size: fitted, scale: 1) { $0.draw(self, in: $0.area) }
  }

  /// Draws it at its own size into the current context.
  public func draw(at point: CGPoint) { draw(in: CGRect(origin: point, size: size)) }

  /// Draws it at its own size, with a blend mode and an opacity.
  public func draw(at point: CGPoint, blendMode: CGBlendMode, alpha: CGFloat) {
    draw(in: CGRect(origin: point, size: size), blendMode: blendMode, alpha: alpha)
  }

  /// Stretches it over `rect` in the current context. A template takes the fill colour.
  public func draw(in rect: CGRect) { UIGraphicsGetCurrentContext()?.draw(self, in: rect) }

  /// Stretches it over `rect`, with a blend mode and an opacity.
  public func draw(in rect: CGRect, blendMode: CGBlendMode, alpha: CGFloat) {
    UIGraphicsGetCurrentContext()?.blending(blendMode, alpha: alpha) { draw(in: rect) }
  }

  /// Repeats it over `rect` in the current context.
  public func drawAsPattern(in rect: CGRect) {
    guard let context = UIGraphicsGetCurrentContext() else { return }
    context.keepingState {
      UIColor(patternImage: self).setFill()
      context.fill(rect)
    }
  }

  /// Its pixels, which a symbol gets by being drawn.
  var painted: (any Bitmap)? { if case .file(_, let bitmap) = source { bitmap } else { repainted } }

  /// Its pixels, drawn anew by the platform's painter.
  var repainted: (any Bitmap)? {
    let context = CGContext(imageSize: size, scale: scale, isOpaque: false)
    context.draw(self, in: context.area)
    return context.list.isEmpty ? nil : Self.bitmap(of: context.list, size: size, scale: scale)
  }

  fileprivate static func drawn(size: CGSize, scale: CGFloat, _ draw: (CGContext) -> Void) -> UIImage? {
    let context = CGContext(imageSize: size, scale: scale, isOpaque: false)
    draw(context)
    return context.image
  }

  private static func bitmap(of list: DisplayList, size: CGSize, scale: CGFloat) -> (any Bitmap)? {
    let (width, height): (CGFloat, CGFloat) = (size.width * scale, size.height * scale)
    guard width > 0, height > 0 else { return nil }
    guard max(width, height) < 32_000, width * height < 64e6 else {
      Misuse.warn("An image of \(width) × \(height) pixels is too large to draw. Keep it under 64 megapixels.")
      return nil
    }
    return ProcessServices.painter.bitmap(of: list, size: size, scale: scale)
  }
}

/// The pixels of an image.
public final class CGImage: Sendable {
  /// At one pixel to the point.
  let picture: UIImage

  fileprivate init(_ bitmap: any Bitmap, file: Data = Data()) {
    picture = UIImage(source: .file(file, bitmap), size: bitmap.pixelSize)
  }

  /// The width in pixels.
  public var width: Int { Int(picture.size.width) }
  /// The height in pixels.
  public var height: Int { Int(picture.size.height) }

  /// The same pixels.
  public func copy() -> CGImage? { self }

  /// The pixels inside `rect`, or nil if there are none.
  public func cropping(to rect: CGRect) -> CGImage? {
    let part: CGRect = rect.integral.intersection(CGRect(origin: .zero, size: picture.size))
    guard !part.isEmpty else { return nil }
    let placed = CGRect(origin: part.origin.multiplied(by: -1), size: picture.size)
    return UIImage.drawn(size: part.size, scale: 1) { $0.draw(picture, in: placed) }?.cgImage
  }
}
