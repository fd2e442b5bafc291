import HoistXcode

extension Archive {
  private static let systemColors: [String: UIColor] = [
    "black": .black, "white": .white, "darkText": .black, "lightText": UIColor(white: 1, alpha: 0.6), "label": .label,
    "secondaryLabel": .secondaryLabel, "tertiaryLabel": .tertiaryLabel, "quaternaryLabel": .quaternaryLabel,
    "placeholderText": .placeholderText, "tint": .tintColor, "link": .link, "separator": .separator,
    "opaqueSeparator": .opaqueSeparator, "systemBackground": .systemBackground,
    "secondarySystemBackground": .secondarySystemBackground, "tertiarySystemBackground": .tertiarySystemBackground,
    "systemGroupedBackground": .systemGroupedBackground, "groupTableViewBackground": .systemGroupedBackground,
    "secondarySystemGroupedBackground": .secondarySystemGroupedBackground,
    "tableCellGroupedBackground": .secondarySystemGroupedBackground,
    "tertiarySystemGroupedBackground": .tertiarySystemGroupedBackground, "systemFill": .systemFill,
    "secondarySystemFill": .secondarySystemFill, "tertiarySystemFill": .tertiarySystemFill,
    "quaternarySystemFill": .quaternarySystemFill, "systemRed": .systemRed, "systemOrange": .systemOrange,
    "systemYellow": .systemYellow, "systemGreen": .systemGreen, "systemMint": .systemMint, "systemTeal": .systemTeal,
    "systemCyan": .systemCyan, "systemBlue": .systemBlue, "systemIndigo": .systemIndigo, "systemPurple": .systemPurple,
    "systemPink": .systemPink, "systemBrown": .systemBrown, "systemGray": .systemGray, "systemGray2": .systemGray2,
    "systemGray3": .systemGray3, "systemGray4": .systemGray4, "systemGray5": .systemGray5, "systemGray6": .systemGray6,
    "scrollViewTexturedBackground": .systemGray, "viewFlipsideBackground": .darkGray,
  ]

  func color(_ key: String, of element: InterfaceElement) -> UIColor? {
    guard let color = element.child(forKey: key), color.name == "color" else { return nil }
    let system: String? =
      color["systemColor"] ?? color["cocoaTouchSystemColor"] ?? color["xcode11CocoaTouchSystemColor"]
    if let known = system.flatMap({ Self.systemColors[String($0.dropLast("Color".count))] }) { return known }
    if let named = color["name"].flatMap({ UIColor(named: $0, in: bundle, compatibleWith: nil) }) { return named }
    // The document keeps a copy of each named colour that it uses.
    let name: String? = color["name"] ?? system
    let parts: InterfaceElement =
      document.root.list("resources").first { $0["name"] == name && $0.name != "image" }?.children.first ?? color
    guard let red = parts.length("red") ?? parts.length("white") else { return nil }
    return UIColor(
      red: red, green: parts.length("green") ?? red, blue: parts.length("blue") ?? red,
      alpha: parts.length("alpha") ?? 1)
  }

  func image(_ key: String, of element: InterfaceElement) -> UIImage? {
    let reference: InterfaceElement? = element.child(forKey: key)
    guard let name = element[key] ?? reference?["image"] else { return nil }
    let isSymbol: Bool = document.root.list("resources").contains { $0["name"] == name && $0["catalog"] == "system" }
    if isSymbol || (reference ?? element)["catalog"] == "system" { return UIImage(systemName: name) }
    return UIImage(named: name, in: bundle, compatibleWith: nil)
  }
}
