import CGTK

/// Turns fonts and styled runs into Pango's terms.
struct FontMaker {
  /// Each of UIKit's weights, lightest first, with its number in CSS and Pango.
  private static let weights: [(weight: UIFont.Weight, number: UInt32)] = [
    (.ultraLight, 100), (.thin, 200), (.light, 300), (.regular, 400), (.medium, 500), (.semibold, 600), (.bold, 700),
    (.heavy, 800), (.black, 900),
  ]

  /// The desktop's font, as in "Cantarell 11". Only its family is used.
  let interfaceFont: String
  let textScale: CGFloat

  /// Lends a `PangoFontDescription`.
  func withDescription<Result>(of font: UIFont, _ body: (OpaquePointer) -> Result) -> Result {
    let description: OpaquePointer = pango_font_description_from_string(interfaceFont)
    defer { pango_font_description_free(description) }
    if let family = font.family { pango_font_description_set_family(description, family) }
    let weight: UInt32 = Self.weights.first { $0.weight.rawValue >= font.weight.rawValue - 0.03 }?.number ?? 900
    pango_font_description_set_weight(description, PangoWeight(rawValue: weight))
    pango_font_description_set_style(description, font.isItalic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL)
    pango_font_description_set_absolute_size(description, min(font.pointSize * textScale, 4000) * Double(PANGO_SCALE))
    return body(description)
  }

  /// Lends a `PangoAttrList` of the runs of `text`.
  func withAttributes(of text: StyledText, _ body: (OpaquePointer) -> Void) {
    let list: OpaquePointer = pango_attr_list_new()
    defer { pango_attr_list_unref(list) }
    let offsets: [guint] = Self.byteOffsets(in: text.string)
    for run in text.runs {
      let range: Range<Int> = run.range.clamped(to: 0..<offsets.count - 1)
      for attribute in attributes(of: run) {
        attribute.pointee.start_index = offsets[range.lowerBound]
        attribute.pointee.end_index = offsets[range.upperBound]
        pango_attr_list_insert(list, attribute)
      }
    }
    body(list)
  }

  private func attributes(of run: StyledText.Run) -> [UnsafeMutablePointer<PangoAttribute>] {
    func level(_ value: Double) -> guint16 { guint16(clamping: Int32(covering: value * 65535)) }
    var attributes: [UnsafeMutablePointer<PangoAttribute>] = []
    if let font = run.font { attributes.append(withDescription(of: font) { pango_attr_font_desc_new($0) }) }
    // To Pango, an alpha of zero means that none was given.
    if let color = run.color {
      attributes.append(pango_attr_foreground_new(level(color.red), level(color.green), level(color.blue)))
      attributes.append(pango_attr_foreground_alpha_new(max(level(color.alpha), 1)))
    }
    if let color = run.background {
      attributes.append(pango_attr_background_new(level(color.red), level(color.green), level(color.blue)))
      attributes.append(pango_attr_background_alpha_new(max(level(color.alpha), 1)))
    }
    if run.isUnderlined { attributes.append(pango_attr_underline_new(PANGO_UNDERLINE_SINGLE)) }
    if run.isStruckThrough { attributes.append(pango_attr_strikethrough_new(1)) }
    if let color = run.underlineColor {
      attributes.append(pango_attr_underline_color_new(level(color.red), level(color.green), level(color.blue)))
    }
    if let color = run.strikethroughColor {
      attributes.append(pango_attr_strikethrough_color_new(level(color.red), level(color.green), level(color.blue)))
    }
    if run.kern != 0 { attributes.append(pango_attr_letter_spacing_new(pango_units_from_double(run.kern))) }
    if run.rise != 0 { attributes.append(pango_attr_rise_new(pango_units_from_double(run.rise))) }
    return attributes
  }

  /// Where each UTF-16 unit starts in UTF-8, and then the length.
  private static func byteOffsets(in string: String) -> [guint] {
    var offsets: [guint] = []
    var offset: guint = 0
    for scalar in string.unicodeScalars {
      offsets += repeatElement(offset, count: UTF16.width(scalar))
      offset += guint(UTF8.width(scalar))
    }
    return offsets + [offset]
  }
}
