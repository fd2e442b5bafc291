import Foundation

/// The few CSS values that attributed text can express.
enum CSS {
  static let genericFamilies: Set<String> = ["serif", "sans-serif", "monospace", "cursive", "fantasy"]

  private static let namedColors: [String: String] = [
    "black": "#000", "white": "#fff", "red": "#f00", "lime": "#0f0", "blue": "#00f", "yellow": "#ff0", "aqua": "#0ff",
    "cyan": "#0ff", "fuchsia": "#f0f", "magenta": "#f0f", "silver": "#c0c0c0", "gray": "#808080", "grey": "#808080",
    "maroon": "#800000", "olive": "#808000", "green": "#008000", "purple": "#800080", "teal": "#008080",
    "navy": "#000080", "orange": "#ffa500", "transparent": "#0000",
  ]

  /// The properties of a `style` attribute, in order, with their names in lower case.
  static func declarations(in style: String) -> [(name: String, value: String)] {
    style.split(separator: ";").compactMap { declaration in
      let pair: [String] = declaration.split(separator: ":", maxSplits: 1).map {
        $0.replacingOccurrences(of: "!important", with: "").trimmingCharacters(in: .whitespacesAndNewlines)
      }
      return pair.count == 2 ? (pair[0].lowercased(), pair[1]) : nil
    }
  }

  static func text(for color: ColorComponents) -> String {
    let channels: [Int] = color.scaled(to: 255)
    guard channels[3] < 255 else { return String(format: "#%02x%02x%02x", channels[0], channels[1], channels[2]) }
    return "rgba(\(channels[0]),\(channels[1]),\(channels[2]),\(String(format: "%.3f", Double(channels[3]) / 255)))"
  }

  static func color(_ value: String) -> ColorComponents? {
    let text: String = namedColors[value.lowercased()] ?? value.lowercased()
    var channels: [Double] = []
    if text.hasPrefix("#") {
      var digits: [Int] = text.dropFirst().compactMap(\.hexDigitValue)
      guard digits.count == text.count - 1, [3, 4, 6, 8].contains(digits.count) else { return nil }
      if digits.count < 6 { digits = digits.flatMap { [$0, $0] } }
      channels = stride(from: 0, to: digits.count, by: 2).map { Double(digits[$0] * 16 + digits[$0 + 1]) / 255 }
    } else if text.hasPrefix("rgb") {
      channels = text.split { "(), /".contains($0) }.dropFirst().enumerated().compactMap { index, field in
        field.hasSuffix("%")
          ? Double(field.dropLast()).map { $0 / 100 } : Double(field).map { $0 / (index < 3 ? 255 : 1) }
      }
    }
    guard (3...4).contains(channels.count), channels.allSatisfy(\.isFinite) else { return nil }
    channels = (channels + [1]).map { min(max($0, 0), 1) }
    return ColorComponents(red: channels[0], green: channels[1], blue: channels[2], alpha: channels[3])
  }

  /// A font size in pixels, kept within what can sensibly be drawn.
  static func fontSize(_ value: String, inherited: Double) -> Double? {
    let units: [(suffix: String, pixels: Double)] = [
      ("px", 1), ("pt", 4.0 / 3), ("rem", FontDescription().size), ("em", inherited), ("%", inherited / 100),
    ]
    for unit in units where value.hasSuffix(unit.suffix) {
      guard let number = Double(value.dropLast(unit.suffix.count)), number.isFinite else { return nil }
      return min(max(number * unit.pixels, 1), 1000)
    }
    return nil
  }
}
