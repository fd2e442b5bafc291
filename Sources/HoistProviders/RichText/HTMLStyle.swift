import Foundation

/// How the text inside an HTML element looks.
struct HTMLStyle {
  private static let headingScales: [String: Double] = [
    "h1": 2, "h2": 1.5, "h3": 1.17, "h4": 1, "h5": 0.83, "h6": 0.67,
  ]

  /// The font of the place where the text lands, which markup such as `<b>` only modifies.
  var baseFont: FontDescription = FontDescription()
  var attributes: [String: TextAttribute] = [:]
  var keepsSpaces: Bool = false
  var isHidden: Bool = false

  /// Text has no font until its markup says something about one, so that it takes that of wherever it lands.
  private var font: FontDescription {
    get { if case .font(let font) = attributes[RichText.Key.font] { font } else { baseFont } }
    set { attributes[RichText.Key.font] = .font(newValue) }
  }

  /// The style of a child element.
  func entering(_ tag: String, attributes given: [String: String]) -> HTMLStyle {
    var style: HTMLStyle = self
    switch tag {
    case "b", "strong", "th": style.font.weight = FontDescription.boldWeight
    case "i", "em", "cite", "var", "dfn": style.font.isItalic = true
    case "u", "ins": style.apply("text-decoration", "underline")
    case "s", "strike", "del": style.apply("text-decoration", "line-through")
    case "code", "tt", "kbd", "samp": style.font.family = "monospace"
    case "pre": (style.font.family, style.keepsSpaces) = ("monospace", true)
    case "a": style.attributes[RichText.Key.link] = given["href"].flatMap(URL.init(harmlessLink:)).map { .url($0) }
    case "font":
      if let color: String = given["color"] { style.apply("color", color) }
      if let face: String = given["face"] { style.apply("font-family", face) }
    // LibreOffice hides a cell's comment by a style sheet.
    case "template", "svg", "select", "comment": style.isHidden = true
    default:
      if let scale: Double = Self.headingScales[tag] {
        style.font.size = baseFont.size * scale
        style.font.weight = FontDescription.boldWeight
      }
    }
    if given["hidden"] != nil { style.isHidden = true }
    for (name, value) in CSS.declarations(in: given["style"] ?? "") { style.apply(name, value) }
    return style
  }

  private mutating func apply(_ property: String, _ value: String) {
    let word: String = value.lowercased()
    switch property {
    case "font-weight":
      font.weight = word.hasPrefix("bold") || (Int(word) ?? 0) >= 600 ? FontDescription.boldWeight : 0
    case "font-style": font.isItalic = word == "italic" || word.hasPrefix("oblique")
    case "font-size": if let size: Double = CSS.fontSize(word, inherited: font.size) { font.size = size }
    case "font-family":
      let first: String = value.prefix(256).prefix { $0 != "," }.trimmingCharacters(
        in: CharacterSet(charactersIn: " \"'"))
      font.family = ["", "system-ui", "inherit"].contains(first) ? nil : first
    case "color":
      if let color: ColorComponents = CSS.color(word) { attributes[RichText.Key.foregroundColor] = .color(color) }
    case "background-color", "background":
      if let color: ColorComponents = CSS.color(word), color.alpha > 0 {
        attributes[RichText.Key.backgroundColor] = .color(color)
      }
    case "text-decoration", "text-decoration-line":
      if word.contains("underline") { attributes[RichText.Key.underlineStyle] = .integer(1) }
      if word.contains("line-through") { attributes[RichText.Key.strikethroughStyle] = .integer(1) }
    case "white-space": keepsSpaces = word.hasPrefix("pre") || word == "break-spaces"
    case "display": if word == "none" { isHidden = true }
    default: break
    }
  }
}
