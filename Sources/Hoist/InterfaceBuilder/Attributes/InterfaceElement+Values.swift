import HoistXcode

extension InterfaceElement {
  func length(_ key: String) -> CGFloat? { number(key).map { CGFloat($0) } }
  func integer(_ key: String) -> Int? { number(key).map { Int($0) } }

  /// The case that an attribute names. Interface Builder spells most as Swift does.
  func choice<Choice: RawRepresentable<Int>>(_ key: String) -> Choice? { self[key].flatMap(Choice.init(caseName:)) }

  func rect(_ key: String) -> CGRect? {
    child(forKey: key).map {
      CGRect(
        x: $0.length("x") ?? 0, y: $0.length("y") ?? 0, width: $0.length("width") ?? 0, height: $0.length("height") ?? 0
      )
    }
  }

  func size(_ key: String) -> CGSize? { rect(key)?.size }

  func insets(_ key: String) -> UIEdgeInsets? {
    child(forKey: key).map { inset in
      func side(_ names: String...) -> CGFloat { names.lazy.compactMap(inset.length).first ?? 0 }
      return UIEdgeInsets(
        top: side("minY", "top"), left: side("minX", "left", "leading"), bottom: side("maxY", "bottom"),
        right: side("maxX", "right", "trailing"))
    }
  }

  func font(_ key: String = "fontDescription") -> UIFont? {
    guard let font = child(forKey: key), font.name != "nil" else { return nil }
    if let style = font["style"] {
      let name: String = style.replacing("UICTFontTextStyle", with: "").lowercased()
      let styles: [String: UIFont.TextStyle] = [
        "title0": .largeTitle, "title1": .title1, "title2": .title2, "title3": .title3, "headline": .headline,
        "subhead": .subheadline, "callout": .callout, "footnote": .footnote, "caption1": .caption1,
        "caption2": .caption2,
      ]
      return .preferredFont(forTextStyle: styles[name] ?? .body)
    }
    let size: CGFloat = font.length("pointSize") ?? font.length("size") ?? UIFont.labelFontSize
    if let name = font["name"] { return UIFont(name: name, size: size) }
    let weights: [String?: UIFont.Weight] = [
      "ultraLight": .ultraLight, "thin": .thin, "light": .light, "medium": .medium, "semibold": .semibold,
      "boldSystem": .bold, "bold": .bold, "heavy": .heavy, "black": .black,
    ]
    return UIFont(
      size: size, weight: weights[font["weight"] ?? font["type"]] ?? .regular, isItalic: font["type"] == "italicSystem")
  }

  /// Its text, which may be written in styled fragments.
  var plainText: String? {
    string("text") ?? child(forKey: "attributedText").map { $0.children.compactMap { $0.string("content") }.joined() }
  }

  /// This element with the variations for the size classes of the screen applied, and what they exclude taken out.
  @MainActor var adaptedToScreen: InterfaceElement {
    let traits: UITraitCollection = .current
    let classes: Set<Substring> = [
      "default", "widthClass=\(traits.horizontalSizeClass)", "heightClass=\(traits.verticalSizeClass)",
    ]
    var (element, excluded): (InterfaceElement, Set<String?>) = (self, [])
    for variation in children where variation.name == "variation" {
      guard classes.isSuperset(of: (variation.key ?? "").split(separator: "-")) else { continue }
      element.attributes.merge(variation.attributes.filter { $0.key != "key" }) { _, varied in varied }
      element.children.insert(contentsOf: variation.children.filter { $0.name != "mask" }, at: 0)
      for entry in variation.children.filter({ $0.name == "mask" }).flatMap(\.children) {
        if entry.name == "exclude" { excluded.insert(entry["reference"]) } else { excluded.remove(entry["reference"]) }
      }
    }
    guard !excluded.isEmpty else { return element }
    for (index, wrapper) in element.children.enumerated() {
      for (place, part) in wrapper.children.enumerated() where excluded.contains(part.id) {
        element.children[index].children[place].attributes["installed"] = "NO"
      }
    }
    return element
  }

  var isInstalled: Bool { flag("installed") ?? true }
}

extension RawRepresentable<Int> {
  init?(caseName: String) {
    guard let found = (-2...24).lazy.compactMap(Self.init).first(where: { "\($0)" == caseName }) else { return nil }
    self = found
  }
}
