/// The headless codec: it reads only the size in a PNG or JPEG header.
struct HeaderImageCodec: ImageCodec {
  private final class Header: Bitmap {
    let pixelSize: CGSize
    let typeIdentifier: String

    init?(width: Int, height: Int, typeIdentifier: String) {
      guard width > 0, height > 0 else { return nil }
      pixelSize = CGSize(width: width, height: height)
      self.typeIdentifier = typeIdentifier
    }

    func encoded(as typeIdentifier: String, quality: CGFloat) -> Data? { nil }
  }

  let readableTypes: [String] = ["public.png", "public.jpeg"]
  let writableTypes: [String] = []

  func decode(_ data: Data) throws -> any Bitmap {
    guard let header = Self.pngHeader(data) ?? Self.jpegHeader(data) else { throw NSError.unreadableImage }
    try TransferLimits.current.checkImage(width: Int(header.pixelSize.width), height: Int(header.pixelSize.height))
    return header
  }

  private static func number(in data: Data, at offset: Int, length: Int) -> Int? {
    guard offset + length <= data.count else { return nil }
    return data.dropFirst(offset).prefix(length).reduce(0) { $0 << 8 | Int($1) }
  }

  private static func pngHeader(_ data: Data) -> Header? {
    guard data.starts(with: [0x89] + "PNG\r\n\u{1A}\n".utf8), data.dropFirst(12).starts(with: "IHDR".utf8),
      let width = number(in: data, at: 16, length: 4), let height = number(in: data, at: 20, length: 4)
    else { return nil }
    return Header(width: width, height: height, typeIdentifier: "public.png")
  }

  private static func jpegHeader(_ data: Data) -> Header? {
    guard data.starts(with: [0xFF, 0xD8]) else { return nil }
    var offset: Int = 2
    while let marker = number(in: data, at: offset, length: 2), marker >> 8 == 0xFF,
      let length = number(in: data, at: offset + 2, length: 2)
    {
      // The start-of-frame markers share their range with three that introduce tables.
      if (0xFFC0...0xFFCF).contains(marker), ![0xFFC4, 0xFFC8, 0xFFCC].contains(marker) {
        guard let height = number(in: data, at: offset + 5, length: 2),
          let width = number(in: data, at: offset + 7, length: 2)
        else { return nil }
        return Header(width: width, height: height, typeIdentifier: "public.jpeg")
      }
      offset += marker == 0xFFFF ? 1 : 2 + length
    }
    return nil
  }
}
