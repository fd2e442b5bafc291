/// One folder of an asset catalogue, as its Contents.json describes it.
struct AssetSet {
  private typealias Fields = [String: Any]

  private let folder: URL
  private let contents: Fields

  init?(at folder: URL) {
    guard let data = try? Data(contentsOf: folder.appendingPathComponent("Contents.json")),
      let contents = try? JSONSerialization.jsonObject(with: data) as? Fields
    else { return nil }
    (self.folder, self.contents) = (folder, contents)
  }

  /// Whether the folder's name is part of the names of the sets inside it.
  var providesNamespace: Bool { properties["provides-namespace"] as? Bool == true }

  /// The finest picture that can be decoded, among those for any appearance.
  var image: UIImage? {
    let isTemplate: Bool = properties["template-rendering-intent"] as? String == "template"
    let files: [(name: String, scale: CGFloat)] = variants("images").filter { $0["appearances"] == nil }.compactMap {
      let scale = CGFloat(($0["scale"] as? String).flatMap { Double($0.dropLast()) } ?? 1)
      return ($0["filename"] as? String).map { ($0, scale) }
    }
    for file in files.sorted(by: { $0.scale > $1.scale }) {
      let data: Data? = try? Data(contentsOf: folder.appendingPathComponent(file.name))
      guard let image = data.flatMap({ UIImage(data: $0, scale: file.scale) }) else { continue }
      return isTemplate ? image.withRenderingMode(.alwaysTemplate) : image
    }
    return nil
  }

  var color: UIColor? {
    func form(_ appearance: [String]) -> RGBA? {
      variants("colors").first {
        ($0["appearances"] as? [Fields] ?? []).compactMap { $0["value"] as? String } == appearance
      }
      .flatMap { ($0["color"] as? Fields)?["components"] as? Fields }.flatMap(Self.color)
    }
    guard let light = form(["light"]) ?? form([]) else { return nil }
    guard let dark = form(["dark"]) ?? form([]), dark != light else { return UIColor(light) }
    return UIColor(themed: { $0.isDark ? dark : light })
  }

  private var properties: Fields { contents["properties"] as? Fields ?? [:] }

  private func variants(_ key: String) -> [Fields] { contents[key] as? [Fields] ?? [] }

  /// Xcode writes a component as a fraction, as a whole number up to 255, or as that in hexadecimal.
  private static func color(_ components: Fields) -> RGBA? {
    func value(_ key: String) -> Double? {
      guard let text = components[key] as? String else { return components[key] as? Double }
      let isFraction: Bool = text.contains(".") || key == "alpha" && !text.hasPrefix("0x")
      return Double(text).flatMap { $0.isFinite ? min(max(isFraction ? $0 : $0 / 255, 0), 1) : nil }
    }
    let white: Double? = value("white")
    guard let red = value("red") ?? white, let green = value("green") ?? white, let blue = value("blue") ?? white else {
      return nil
    }
    return RGBA(red: red, green: green, blue: blue, alpha: value("alpha") ?? 1)
  }
}
