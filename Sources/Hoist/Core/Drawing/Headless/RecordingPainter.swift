/// The headless painter. It makes no pixels: an image keeps what was drawn, which a screenshot shows.
struct RecordingPainter: Painter {
  let fontFamilies: [String] = ["Courier New", "Georgia", "Helvetica", "Times New Roman", "Verdana"]

  func size(of text: StyledText, wrappedTo width: CGFloat?) -> CGSize {
    FixedTextMeasurer.size(of: text, wrappedTo: width)
  }

  func bitmap(of list: DisplayList, size: CGSize, scale: CGFloat) -> (any Bitmap)? {
    RecordedBitmap(list, size: size, scale: scale)
  }
}

final class RecordedBitmap: Bitmap {
  /// An app that draws on its last image at each move of a finger would otherwise build an endless chain.
  private static let deepestNesting: Int = 24

  let list: DisplayList
  let size: CGSize
  let pixelSize: CGSize
  let typeIdentifier: String = "public.png"
  fileprivate let nesting: Int

  init(_ drawing: DisplayList, size: CGSize, scale: CGFloat) {
    list = DisplayList(items: drawing.items.filter { $0.nesting < Self.deepestNesting })
    nesting = list.nesting + 1
    self.size = size
    pixelSize = CGSize(width: (size.width * scale).rounded(.up), height: (size.height * scale).rounded(.up))
  }

  /// A blank file of the right size. The drawing follows its end, so that unlike drawings give unlike bytes.
  func encoded(as typeIdentifier: String, quality: CGFloat) -> Data? {
    let file = BlankImageFile(width: Int(pixelSize.width), height: Int(pixelSize.height))
    let blank: Data? = typeIdentifier == "public.png" ? file.png : typeIdentifier == "public.jpeg" ? file.jpeg : nil
    return blank.map { $0 + Self.trailerMark + Data(SVGWriter.document(of: list, size: size).utf8) }
  }

  private static let trailerMark: Data = Data("\nHoist drawing 1\n".utf8)

  /// The SVG that follows a file which `encoded(as:quality:)` made.
  static func drawing(in file: Data) -> Data? {
    guard file.suffix(6).elementsEqual("</svg>".utf8) else { return nil }
    return file.range(of: trailerMark).map { file[$0.upperBound...] }
  }
}

extension DisplayList {
  fileprivate var nesting: Int { items.map(\.nesting).max() ?? 0 }
}

extension DisplayList.Item {
  /// How many recorded images lie one inside the other here.
  fileprivate var nesting: Int {
    switch mark {
    case .image(let image, _, _), .tiles(let image):
      if case .file(_, let bitmap as RecordedBitmap) = image.source { bitmap.nesting } else { 0 }
    case .group(let list, let mask): max(list.nesting, mask?.nesting ?? 0)
    default: 0
    }
  }
}
