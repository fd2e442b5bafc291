/// A picture: a decoded image file, a drawing, or an icon from the desktop's theme.
open class UIImage: NSObject, @unchecked Sendable {
  private let typeID: TypeIDWord = TypeIDWord()

  /// Whether an image keeps its colours.
  public enum RenderingMode: Int, Sendable {
    /// Icons take the tint colour and pictures do not; nothing does; everything does.
    case automatic, alwaysOriginal, alwaysTemplate
  }

  package enum Source {
    /// The file's bytes are kept, so that the image can be handed on without loss. A drawing has none.
    case file(Data, any Bitmap)
    /// Names in the icon theme, best first.
    case icon([String])
  }

  package let source: Source?
  /// The size in points.
  public let size: CGSize
  /// Pixels to the point.
  public let scale: CGFloat
  /// Whether it is drawn in a view's tint colour.
  public let renderingMode: RenderingMode
  let fixedTint: UIColor?

  /// Creates an image with nothing in it.
  public override convenience init() { self.init(source: nil, size: .zero) }

  package init(
    source: Source?, size: CGSize, scale: CGFloat = 1, renderingMode: RenderingMode = .automatic, tint: UIColor? = nil
  ) {
    self.source = source
    self.size = size
    self.scale = scale
    self.renderingMode = renderingMode
    fixedTint = tint
  }

  package convenience init(decoding data: Data, scale: CGFloat) throws {
    let bitmap: any Bitmap = try ProcessServices.imageCodec.decode(data)
    let scale: CGFloat = scale > 0 ? scale : 1
    let size = CGSize(width: bitmap.pixelSize.width / scale, height: bitmap.pixelSize.height / scale)
    self.init(source: .file(data, bitmap), size: size, scale: scale)
  }

  /// Decodes an image file's bytes, or gives nil.
  public convenience init?(data: Data, scale: CGFloat = 1) { try? self.init(decoding: data, scale: scale) }

  /// Reads an image file, or gives nil.
  public convenience init?(contentsOfFile path: String) {
    guard let data = FileManager.default.contents(atPath: path) else { return nil }
    self.init(data: data)
  }

  /// Whether it is an icon rather than a picture.
  open var isSymbolImage: Bool { if case .icon = source { true } else { false } }

  /// The same image, drawn another way.
  open func withRenderingMode(_ mode: RenderingMode) -> UIImage {
    UIImage(source: source, size: size, scale: scale, renderingMode: mode, tint: fixedTint)
  }

  /// The same shape in one colour.
  open func withTintColor(_ color: UIColor, renderingMode mode: RenderingMode = .alwaysOriginal) -> UIImage {
    UIImage(source: source, size: size, scale: scale, renderingMode: mode, tint: color)
  }

  /// The image as a PNG file. Headless, one that was no PNG file gives a blank one of its size.
  open func pngData() -> Data? { data(as: "public.png", quality: 1) }

  /// The image as a JPEG file. Headless, one that was no JPEG file gives a blank one of its size.
  open func jpegData(compressionQuality: CGFloat) -> Data? { data(as: "public.jpeg", quality: compressionQuality) }

  /// Images are equal if they come from the same decoded file or symbol and are drawn alike.
  open override func isEqual(_ object: Any?) -> Bool {
    guard let other = object as? UIImage, size == other.size, renderingMode == other.renderingMode,
      fixedTint == other.fixedTint
    else { return false }
    switch (source, other.source) {
    case (.file(_, let mine), .file(_, let theirs)): return mine === theirs
    case (.icon(let mine), .icon(let theirs)): return mine == theirs
    default: return other === self
    }
  }

  /// A hash that agrees with `isEqual(_:)`.
  open override var hash: Int {
    switch source {
    case .file(_, let bitmap): ObjectIdentifier(bitmap).hashValue
    case .icon(let names): names.hashValue
    case nil: ObjectIdentifier(self).hashValue
    }
  }

  func data(as typeIdentifier: String, quality: CGFloat) -> Data? {
    guard case .file(let original, let bitmap) = source, bitmap.typeIdentifier == typeIdentifier, !original.isEmpty
    else {
      return painted?.encoded(as: typeIdentifier, quality: quality)
        ?? repainted?.encoded(as: typeIdentifier, quality: quality)
    }
    return quality < 1 ? bitmap.encoded(as: typeIdentifier, quality: quality) ?? original : original
  }

  /// The one colour to draw in, if any.
  func tint(given viewTint: UIColor) -> UIColor? {
    if renderingMode == .alwaysTemplate { return viewTint }
    return fixedTint ?? (isSymbolImage ? (renderingMode == .automatic ? viewTint : .label) : nil)
  }
}
