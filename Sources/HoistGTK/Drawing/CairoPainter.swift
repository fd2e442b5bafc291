import CGTK

/// Paints what apps draw, with cairo and Pango. Each thread sets text with its own font map.
struct CairoPainter: Painter {
  let interfaceFont: String
  let icons: IconTheme

  @MainActor init(interfaceFont: String) {
    self.interfaceFont = interfaceFont
    icons = .current
  }

  @MainActor static var current: CairoPainter {
    CairoPainter(interfaceFont: Desktop.shared.typesetter.fonts.interfaceFont)
  }

  var fontFamilies: [String] {
    var families: UnsafeMutablePointer<UnsafeMutablePointer<PangoFontFamily>?>?
    var count: Int32 = 0
    pango_font_map_list_families(pango_cairo_font_map_get_default(), &families, &count)
    defer { g_free(families) }
    return (0..<Int(count)).map { String(cString: pango_font_family_get_name(families?[$0])) }.sorted()
  }

  func size(of text: StyledText, wrappedTo width: CGFloat?) -> CGSize {
    layout(text, width: width, lineLimit: text.lineLimit, textScale: 1).size
  }

  func bitmap(of list: DisplayList, size: CGSize, scale: CGFloat) -> (any Bitmap)? {
    let raster = Raster(CGRect(origin: .zero, size: size), scale: scale) {
      CairoReplay(cairo: $0, scale: scale, painter: self).draw(list)
    }
    return raster?.makePixbuf().map { PixbufBitmap(Pixbuf(adopting: $0)) }
  }

  func layout(_ text: StyledText, width: CGFloat?, lineLimit: Int, textScale: CGFloat) -> TextLayout {
    let context: OpaquePointer = pango_font_map_create_context(pango_cairo_font_map_get_default())
    defer { g_object_unref(context.raw) }
    let fonts = FontMaker(interfaceFont: interfaceFont, textScale: textScale)
    let room: Int32? = width.map { Int32(covering: min($0, 1e6)) }
    return TextLayout(text, width: room, lineLimit: lineLimit, fonts: fonts, in: context)
  }
}
