import Hoist

/// The part of a cell that stands for its entry in `Stage.texts(in:)`, `picture(of:)` and `verify(_:)`.
///
/// The numbers count from 0 in the order of the cell's views, and pass over hidden views and those that show nothing.
public enum EntryNaming: Hashable, Sendable {
  /// The text of the first label. This is the default.
  case firstLabel
  /// The text of one label, text field or text view.
  case text(Int)
  /// The same without its first number, for a text that starts with the entry's position, such as "2. Lima".
  case unnumberedText(Int)
  /// A fingerprint of one image, such as `image 3fa2c1`.
  case image(Int)
  /// One background colour, such as `#FF3B30`.
  case color(Int)
}

extension Stage {
  /// Says what tells the entries of `list` apart, for cells whose first label does not.
  public func nameEntries(in list: ListView, by naming: EntryNaming) {
    recorder.cellNamers[ObjectIdentifier(list)] = { [weak list] cell in
      // Another list may come to have the address of one that is gone.
      list == nil || naming == .firstLabel ? cell.firstText : CellLook(cell).name(by: naming)
    }
  }
}

/// All that a cell shows which could tell its entry from another.
@MainActor package struct CellLook {
  private var firstLabel: String = ""
  private var texts: [String] = []
  private var images: [String] = []
  private var colors: [String] = []

  package init(_ cell: UIView) {
    firstLabel = cell.firstText
    read(cell)
  }

  /// The namings that give it a name, texts first.
  package var namings: [EntryNaming] {
    [.firstLabel] + texts.indices.map(EntryNaming.text) + texts.indices.map(EntryNaming.unnumberedText)
      + images.indices.map(EntryNaming.image) + colors.indices.map(EntryNaming.color)
  }

  package func name(by naming: EntryNaming) -> String {
    func element(_ index: Int, of names: [String]) -> String { names.indices.contains(index) ? names[index] : "" }
    switch naming {
    case .firstLabel: return firstLabel
    case .text(let index): return element(index, of: texts)
    case .unnumberedText(let index):
      let text: String = element(index, of: texts)
      let head: Substring = text.prefix { !$0.isNumber }
      let tail: Substring = text.dropFirst(head.count).drop(while: \.isNumber)
      return String(head + tail.drop { $0.isPunctuation || $0.isWhitespace })
    case .image(let index): return element(index, of: images)
    case .color(let index): return element(index, of: colors)
    }
  }

  private mutating func read(_ view: UIView) {
    let text: String? = (view as? UILabel)?.text ?? (view as? UITextField)?.text ?? (view as? UITextView)?.text
    if let text, !text.isEmpty { texts.append(text) }
    if let image = (view as? UIImageView)?.image { images.append(Self.name(of: image)) }
    if let color = view.backgroundColor.flatMap(Self.name) { colors.append(color) }
    for subview in view.subviews where !subview.isHidden { read(subview) }
  }

  private static func name(of image: UIImage) -> String {
    if case .icon(let names) = image.source, let name = names.first { return name }
    let data: Data =
      if case .file(let data, _) = image.source, !data.isEmpty { data } else { image.pngData() ?? Data() }
    // Photographs are large, and a sample tells them apart. The hash is FNV-1a, which is the same in every process.
    let step: Int = data.count > 4096 ? data.count / 256 : 1
    let sample: [UInt8] = stride(from: data.startIndex, to: data.endIndex, by: step).map { data[$0] }
    let hash: UInt32 = (sample + data.suffix(8) + "\(data.count) \(image.size)".utf8).reduce(0x811C_9DC5) {
      ($0 ^ UInt32($1)) &* 0x0100_0193
    }
    return String(format: "image %06x", hash >> 8)
  }

  private static func name(of color: UIColor) -> String? {
    var (red, green, blue, alpha): (CGFloat, CGFloat, CGFloat, CGFloat) = (0, 0, 0, 0)
    guard color.getRed(&red, green: &green, blue: &blue, alpha: &alpha), alpha > 0 else { return nil }
    let channels: [CGFloat] = [red, green, blue] + (alpha < 1 ? [alpha] : [])
    return "#" + channels.map { String(format: "%02X", $0 > 0 ? Int((min($0, 1) * 255).rounded()) : 0) }.joined()
  }
}
