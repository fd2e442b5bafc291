/// Writes a display list as SVG, with no help from the platform.
package struct SVGWriter {
  private var definitions: String = ""
  /// The id of each definition, by its markup, so that none is written twice.
  private var ids: [String: String] = [:]
  private var bitmapIDs: [ObjectIdentifier: String] = [:]

  private let link: Link

  /// Gives the address of an image, for which `embed` makes a `data:` address.
  package typealias Link = (_ bitmap: any Bitmap, _ embed: () -> String) -> String

  private init(link: @escaping Link) { self.link = link }

  /// A document that shows the part of `list` between the origin and `size`.
  package static func document(of list: DisplayList, size: CGSize, link: @escaping Link = { $1() }) -> String {
    var writer = SVGWriter(link: link)
    let body: String = writer.markup(of: list)
    let (width, height): (String, String) = (size.width.svg, size.height.svg)
    return """
      <svg xmlns="http://www.w3.org/2000/svg" width="\(width)" height="\(height)" viewBox="0 0 \(width) \(height)" \
      font-family="Helvetica, Arial, 'Liberation Sans', sans-serif" xml:space="preserve">\
      <defs>\(writer.definitions)</defs>\(body)</svg>
      """
  }

  private mutating func markup(of list: DisplayList) -> String {
    var body: String = ""
    for item in list.items {
      switch item.style.blendMode {
      // SVG has no modes that choose by coverage, but a mask does the work of the usual ones.
      case .clear, .destinationOut: body = "<g mask='\(mask(markup(of: item), isInverted: true))'>\(body)</g>"
      case .destinationIn: body = "<g mask='\(mask(markup(of: item)))'>\(body)</g>"
      case .sourceIn: body = "<g mask='\(mask(body))'>\(markup(of: item))</g>"
      case .sourceAtop: body += "<g mask='\(mask(body))'>\(markup(of: item))</g>"
      case .destinationOver: body = markup(of: item) + body
      default: body += markup(of: item)
      }
    }
    return body
  }

  private mutating func markup(of item: DisplayList.Item) -> String {
    let style: DisplayList.Style = item.style
    var body: String = markup(of: item.mark)
    guard !body.isEmpty else { return "" }
    func wrap(_ attribute: String) { body = "<g \(attribute)>\(body)</g>" }
    if !style.transform.isIdentity { wrap("transform='\(style.transform.svg)'") }
    if let shadow = style.shadow {
      let offset: String = "\(shadow.offset.width.svg)px \(shadow.offset.height.svg)px"
      wrap("style='filter:drop-shadow(\(offset) \(max(shadow.radius, 0).svg)px \(shadow.color.svg))'")
    }
    for clip in style.clips { wrap("clip-path='url(#\(define("clipPath", "", shape(clip, "clip-rule", ""))))'") }
    if style.alpha < 1 { wrap("opacity='\(style.alpha.svg)'") }
    if let name = style.blendMode.svg { wrap("style='mix-blend-mode:\(name)'") }
    return body
  }

  private mutating func markup(of mark: DisplayList.Mark) -> String {
    switch mark {
    case .fill(let region, let color): return shape(region, "fill-rule", " fill='\(color.svg)'")
    case .stroke(let path, let color, let pen):
      return "<path d='\(path.svg)' fill='none' stroke='\(color.svg)' \(pen.svg)/>"
    case .gradient(let gradient): return cover(with: define(gradient))
    case .text(let box): return SVGText(box).markup
    case .image(let image, let rect, let tint): return markup(of: image, in: rect, tint: tint)
    case .tiles(let image):
      let tile: String = markup(of: image, in: CGRect(origin: .zero, size: image.size), tint: nil)
      let size: String = "width='\(image.size.width.svg)' height='\(image.size.height.svg)'"
      return cover(with: define("pattern", "patternUnits='userSpaceOnUse' \(size)", tile))
    case .group(let list, let shape):
      let body: String = markup(of: list)
      guard let shape else { return body }
      return "<g mask='\(mask(markup(of: shape)))'>\(body)</g>"
    }
  }

  private mutating func markup(of image: UIImage, in rect: CGRect, tint: RGBA?) -> String {
    guard case .file(let file, let bitmap) = image.source else {
      // Symbols come from the desktop's icon theme.
      let side: CGFloat = min(rect.width, rect.height) * 0.7
      let box = Outline(CGRect(center: rect.center, size: CGSize(width: side, height: side)), radius: side / 4)
      return markup(of: .stroke(box.elements, tint ?? RGBA(hex: 0x808080), DisplayList.Pen(width: max(side / 8, 1))))
    }
    let id: String = bitmapIDs[ObjectIdentifier(bitmap)] ?? define(bitmap, file: file)
    bitmapIDs[ObjectIdentifier(bitmap)] = id
    let placing = CGAffineTransform(from: CGRect(origin: .zero, size: bitmap.pixelSize), to: rect)
    let use: String = "<use href='#\(id)' transform='\(placing.svg)'/>"
    guard let tint else { return use }
    return "<path d='\(Outline(rect).elements.svg)' fill='\(tint.svg)' mask='\(mask(use))'/>"
  }

  private mutating func define(_ bitmap: any Bitmap, file: Data) -> String {
    let size: String = "width='\(bitmap.pixelSize.width.svg)' height='\(bitmap.pixelSize.height.svg)'"
    if let recorded = bitmap as? RecordedBitmap {
      let box: String = "viewBox='0 0 \(recorded.size.width.svg) \(recorded.size.height.svg)'"
      return define("svg", "\(size) \(box) preserveAspectRatio='none'", markup(of: recorded.list))
    }
    let address: String = link(bitmap) { Self.address(of: bitmap, file: file) }
    return define("image", "\(size) preserveAspectRatio='none' href='\(address)'", "", isShared: false)
  }

  private static func address(of bitmap: any Bitmap, file: Data) -> String {
    func address(_ type: String, _ data: Data?) -> String {
      "data:image/\(type);base64,\(data?.base64EncodedString() ?? "")"
    }
    if let drawing = RecordedBitmap.drawing(in: file) { return address("svg+xml", drawing) }
    if !file.isEmpty, bitmap.typeIdentifier == "public.jpeg" { return address("jpeg", file) }
    let isPNG: Bool = !file.isEmpty && bitmap.typeIdentifier == "public.png"
    return address("png", isPNG ? file : bitmap.encoded(as: "public.png", quality: 1))
  }

  private mutating func define(_ gradient: DisplayList.Gradient) -> String {
    let stops: String = gradient.stops.map { "<stop offset='\($0.location.svg)' stop-color='\($0.color.svg)'/>" }
      .joined()
    let (start, end): (CGPoint, CGPoint) = (gradient.start, gradient.end)
    let place: String =
      gradient.radii.map {
        "fx='\(start.x.svg)' fy='\(start.y.svg)' fr='\($0.start.svg)' cx='\(end.x.svg)' cy='\(end.y.svg)' r='\($0.end.svg)'"
      } ?? "x1='\(start.x.svg)' y1='\(start.y.svg)' x2='\(end.x.svg)' y2='\(end.y.svg)'"
    return define(
      gradient.radii == nil ? "linearGradient" : "radialGradient", "gradientUnits='userSpaceOnUse' \(place)", stops)
  }

  private mutating func define(_ tag: String, _ attributes: String, _ body: String, isShared: Bool = true) -> String {
    let rest: String = "\(attributes)>\(body)</\(tag)>"
    if isShared, let known = ids[rest] { return known }
    let id: String = "d\(ids.count)"
    ids[isShared ? rest : id] = id
    definitions += "<\(tag) id='\(id)' \(rest)"
    return id
  }

  /// A reference to a mask that lets through what `body` covers, or what it does not.
  private mutating func mask(_ body: String, isInverted: Bool = false) -> String {
    let inverse: String = "<rect \(Self.everywhere) fill='#fff'/><g style='filter:brightness(0)'>\(body)</g>"
    let attributes: String = "maskUnits='userSpaceOnUse' \(Self.everywhere)" + (isInverted ? "" : " mask-type='alpha'")
    return "url(#\(define("mask", attributes, isInverted ? inverse : body)))"
  }

  private static let everywhere: String = "x='-4000' y='-4000' width='12000' height='12000'"

  private func cover(with id: String) -> String { "<rect \(Self.everywhere) fill='url(#\(id))'/>" }

  private func shape(_ region: DisplayList.Region, _ rule: String, _ attributes: String) -> String {
    "<path d='\(region.path.svg)'\(region.isEvenOdd ? " \(rule)='evenodd'" : "")\(attributes)/>"
  }
}
