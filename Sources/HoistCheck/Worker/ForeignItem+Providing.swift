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
    case .webImage: ("An image with its link", "images with their links")
    }
  }

  /// An item that differs for each number, and the Swift that makes it.
  @MainActor func make(number: Int, called name: String) -> (provider: ManualProvider, code: [String]) {
    let address: String = "https://example.com/\(number).png"
    let link: String = "try #require(NSURL(string: \"\(address)\"))"
    switch self {
    case .text: return (ManualProvider("Dropped \(number)"), ["let \(name) = ManualProvider(\"Dropped \(number)\")"])
    case .webImage:
      let (provider, code): (ManualProvider, [String]) = Self.image.make(number: number, called: name)
      if let url = NSURL(string: address) { provider.registerObject(url, visibility: .all) }
      return (provider, code + ["\(name).registerObject(\(link), visibility: .all)"])
    case .url:
      let provider: ManualProvider = NSURL(string: address).map(ManualProvider.init) ?? ManualProvider(address)
      return (provider, ["let \(name) = ManualProvider(of: \(link))"])
    case .image:
      // Decoders pass over what follows a PNG's last chunk.
      let data: Data = (Data(base64Encoded: Self.picture) ?? Data()) + "\(number)".utf8
      let bytes: String = "try #require(Data(base64Encoded: \"\(data.base64EncodedString())\"))"
      return (ManualProvider(data, type: .png), ["let \(name) = ManualProvider(\(bytes), type: .png)"])
    case .color:
      let green: Double = Double(number % 100) / 100
      let provider = ManualProvider(of: UIColor(red: 0.3, green: green, blue: 0.7, alpha: 1))
      return (provider, ["let \(name) = ManualProvider(of: UIColor(red: 0.3, green: \(green), blue: 0.7, alpha: 1))"])
    }
  }
}
