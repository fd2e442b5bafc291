// How SVG spells each kind of value.

extension CGFloat {
  var svg: String {
    guard magnitude < 1e9 else { return "0" }
    let steps: Double = magnitude < 2 ? 1e5 : 100
    let short: Double = (native * steps).rounded() / steps
    return short == short.rounded() ? String(Int(short)) : String(short)
  }
}

extension RGBA {
  var svg: String {
    let levels: [Double] = alpha < 1 ? [red, green, blue, alpha] : [red, green, blue]
    return "#" + levels.map { String(256 + Int((min(max(0, $0), 1) * 255).rounded()), radix: 16).dropFirst() }.joined()
  }
}

extension CGAffineTransform {
  var svg: String { "matrix(\([a, b, c, d, tx, ty].map(\.svg).joined(separator: " ")))" }
}

extension [PathElement] {
  var svg: String {
    func pair(_ point: CGPoint) -> String { point.x.svg + " " + point.y.svg }
    return map { element in
      switch element {
      case .move(let point): "M" + pair(point)
      case .line(let point): "L" + pair(point)
      case .curve(let end, let first, let second): "C\(pair(first)) \(pair(second)) \(pair(end))"
      case .close: "Z"
      }
    }.joined()
  }
}

extension DisplayList.Pen {
  var svg: String {
    var text: String = "stroke-width='\(width.svg)' stroke-linecap='\(cap)' stroke-linejoin='\(join)'"
    if join == .miter { text += " stroke-miterlimit='\(max(miterLimit, 1).svg)'" }
    guard !dashes.isEmpty else { return text }
    return text + " stroke-dasharray='\(dashes.map(\.svg).joined(separator: " "))' stroke-dashoffset='\(dashPhase.svg)'"
  }
}

extension CGBlendMode {
  private static let names: [String] = [
    "multiply", "screen", "overlay", "darken", "lighten", "color-dodge", "color-burn", "soft-light", "hard-light",
    "difference", "exclusion", "hue", "saturation", "color", "luminosity",
  ]

  var svg: String? { (1...Self.names.count).contains(Int(rawValue)) ? Self.names[Int(rawValue) - 1] : nil }
}

extension StringProtocol {
  /// The text as it must be written in XML or HTML to stay text. A character that XML forbids becomes U+FFFD.
  package var escapedForMarkup: String {
    var result = String.UnicodeScalarView()
    for scalar in unicodeScalars {
      switch scalar {
      case "&", "<", ">", "\"", "'": result += "&#\(scalar.value);".unicodeScalars
      case "\t", "\n", " "..."\u{FFFD}", "\u{10000}"...: result.append(scalar)
      default: result.append("\u{FFFD}")
      }
    }
    return String(result)
  }
}
