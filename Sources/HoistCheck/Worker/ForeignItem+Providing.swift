import HoistTesting

extension ForeignItem {
  /// A PNG file of one pixel.
  private static let picture: String =
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGMwbvgPAAKcAbMlxLDeAAAAAElFTkSuQmCC"

  var words: (one: String, plural: String) {
    switch self {
    case .text: ("Text", "texts")
    case .url: ("A link", "links")
    case .image: ("An image", "images")
    case .color: ("A colour", "colours")
    }
  }

  /// An item that differs for each number, and the Swift that makes it.
  @MainActor func make(number: Int) -> (provider: ManualProvider, code: String) {
    switch self {
    case .text: return (ManualProvider("Dropped \(number)"), "ManualProvider(\"Dropped \(number)\")")
    case .url:
      let address: String = "https://example.com/\(number).png"
      let provider: ManualProvider = NSURL(string: address).map(ManualProvider.init) ?? ManualProvider(address)
      return (provider, "ManualProvider(of: try #require(NSURL(string: \"\(address)\")))")
    case .image:
      // Decoders pass over what follows a PNG's last chunk.
      let data: Data = (Data(base64Encoded: Self.picture) ?? Data()) + "\(number)".utf8
      let bytes: String = "try #require(Data(base64Encoded: \"\(data.base64EncodedString())\"))"
      return (ManualProvider(data, type: .png), "ManualProvider(\(bytes), type: .png)")
    case .color:
      let green: Double = Double(number % 100) / 100
      let provider = ManualProvider(of: UIColor(red: 0.3, green: green, blue: 0.7, alpha: 1))
      return (provider, "ManualProvider(of: UIColor(red: 0.3, green: \(green), blue: 0.7, alpha: 1))")
    }
  }
}
