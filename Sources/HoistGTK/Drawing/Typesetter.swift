import CGTK

/// Measures and draws text with Pango. Both use the same layouts, so a label's text is shaped once.
@MainActor final class Typesetter: TextMeasurer {
  /// Text without its colour, and the room that it has.
  private struct Request: Hashable {
    let text: StyledText
    var width: Int32?
    var lineLimit: Int

    func hash(into hasher: inout Hasher) {
      hasher.combine(text.string)
      hasher.combine(width)
    }
  }

  private struct Layout {
    let pango: Owned<OpaquePointer>
    /// Of the lines that show.
    let size: CGSize
    let lineCount: Int
  }

  private static let fontSettings: [String] = [
    "gtk-font-name", "gtk-xft-dpi", "gtk-xft-antialias", "gtk-xft-hinting", "gtk-xft-hintstyle", "gtk-xft-rgba",
    "gtk-fontconfig-timestamp",
  ]

  private var context: Owned<OpaquePointer>?
  private var settingValues: [String?] = []
  private var layouts: RecentCache<Request, Layout> = RecentCache(capacity: 512)
  private(set) var fonts: FontMaker = FontMaker(interfaceFont: "Sans", textScale: 1)

  /// Takes up the desktop's font settings, and says whether they had changed.
  func adopt(_ settings: OpaquePointer, textScale: CGFloat) -> Bool {
    let values: [String?] = Self.fontSettings.map(settings.stringProperty)
    guard values != settingValues else { return false }
    settingValues = values
    fonts = FontMaker(interfaceFont: settings.stringProperty("gtk-font-name") ?? "Sans", textScale: textScale)
    let probe = Owned<Widget>(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0))
    context = Owned(adopting: gtk_widget_create_pango_context(probe.pointer))
    layouts.removeAll()
    return true
  }

  func size(of text: StyledText, wrappedTo width: CGFloat?) -> CGSize {
    layout(text, width: text.lineLimit == 1 ? nil : width, lineLimit: text.lineLimit).size
  }

  /// `text` within `size`, centred vertically. Lines for which there is no room are left out.
  func node(for text: StyledText, in size: CGSize) -> Node? {
    var layout: Layout = layout(text, width: size.width, lineLimit: text.lineLimit)
    if layout.lineCount > 1, layout.size.height > size.height + 1 {
      let fitting = Int(size.height / layout.size.height * CGFloat(layout.lineCount))
      layout = self.layout(text, width: size.width, lineLimit: max(fitting, 1))
    }
    let pango: OpaquePointer = layout.pango.pointer
    // A layout with a width aligns its own lines.
    let slack: CGFloat = pango_layout_get_width(pango) < 0 ? size.width - layout.size.width : 0
    let x: CGFloat = text.alignment == .center ? slack / 2 : text.alignment == .right ? slack : 0
    let origin = CGPoint(x: x.rounded(.down), y: ((size.height - layout.size.height) / 2).rounded(.down))
    let overflows: Bool = slack < 0 || Int(pango_layout_get_line_count(pango)) > layout.lineCount
    return Node.recording { snapshot in
      let visible = CGRect(x: 0, y: origin.y, width: size.width, height: layout.size.height)
      if overflows { gtk_snapshot_push_clip(snapshot, [graphene_rect_t(visible)]) }
      gtk_snapshot_translate(snapshot, [graphene_point_t(origin)])
      gtk_snapshot_append_layout(snapshot, pango, [text.color.gdk])
      if overflows { gtk_snapshot_pop(snapshot) }
    }
  }

  private func layout(_ text: StyledText, width: CGFloat?, lineLimit: Int) -> Layout {
    var plain: StyledText = text
    (plain.color, plain.alignment) = (.clear, .left)
    let free = Request(text: plain, width: nil, lineLimit: lineLimit)
    let natural: Layout = layouts.value(for: free) { make(free) }
    let isOneLine: Bool = pango_layout_get_line_count(natural.pango.pointer) == 1
    guard let width, !isOneLine || natural.size.width > width else { return natural }
    if lineLimit == 1, text.lineBreakMode == .byClipping { return natural }
    plain.alignment = text.alignment
    let bounded = Request(text: plain, width: Int32(covering: min(width, 1e6)), lineLimit: lineLimit)
    return layouts.value(for: bounded) { make(bounded) }
  }

  private func make(_ request: Request) -> Layout {
    let text: StyledText = request.text.abridged(toLines: request.lineLimit, wraps: request.width != nil)
    let pango: OpaquePointer = pango_layout_new(context?.pointer)
    pango_layout_set_text(pango, text.string, -1)
    fonts.withDescription(of: text.font) { pango_layout_set_font_description(pango, $0) }
    if !text.runs.isEmpty { fonts.withAttributes(of: text) { pango_layout_set_attributes(pango, $0) } }
    if let width = request.width {
      pango_layout_set_width(pango, width * PANGO_SCALE)
      pango_layout_set_wrap(pango, text.lineBreakMode == .byCharWrapping ? PANGO_WRAP_CHAR : PANGO_WRAP_WORD_CHAR)
      pango_layout_set_justify(pango, gboolean(text.alignment == .justified))
      Self.align(pango, to: text.alignment)
    }
    let allLines = Int(pango_layout_get_line_count(pango))
    let lineCount: Int = request.lineLimit > 0 ? min(request.lineLimit, allLines) : allLines
    let height: Int32 = Self.bottom(ofLine: lineCount, in: pango)
    if lineCount < allLines, request.width != nil, let ellipsis = text.lineBreakMode.ellipsis {
      // Pango counts lines by the paragraph, but height over the whole text.
      pango_layout_set_height(pango, height)
      pango_layout_set_ellipsize(pango, ellipsis)
    }
    var width: Int32 = 0
    pango_layout_get_size(pango, &width, nil)
    let size = CGSize(
      width: pango_units_to_double(width).rounded(.up), height: pango_units_to_double(height).rounded(.up))
    return Layout(pango: Owned(adopting: pango), size: size, lineCount: lineCount)
  }

  /// Pango swaps left and right in a paragraph that runs against the interface. Were that left to happen, a text would
  /// change sides as soon as it wrapped.
  private static func align(_ pango: OpaquePointer, to alignment: NSTextAlignment) {
    guard alignment != .center else { return pango_layout_set_alignment(pango, PANGO_ALIGN_CENTER) }
    let paragraph: PangoDirection = pango_layout_line_get_resolved_direction(pango_layout_get_line_readonly(pango, 0))
    let interface: PangoDirection = pango_context_get_base_dir(pango_layout_get_context(pango))
    // The last line of a justified paragraph belongs at the paragraph's own start.
    let isRight: Bool = alignment == .justified ? paragraph == PANGO_DIRECTION_RTL : alignment == .right
    let isSwapped: Bool = (paragraph == PANGO_DIRECTION_RTL) != (interface == PANGO_DIRECTION_RTL)
    pango_layout_set_alignment(pango, isRight != isSwapped ? PANGO_ALIGN_RIGHT : PANGO_ALIGN_LEFT)
  }

  private static func bottom(ofLine count: Int, in pango: OpaquePointer) -> Int32 {
    let lines: OpaquePointer = pango_layout_get_iter(pango)
    defer { pango_layout_iter_free(lines) }
    for _ in 1..<max(count, 1) { pango_layout_iter_next_line(lines) }
    var bottom: Int32 = 0
    pango_layout_iter_get_line_yrange(lines, nil, &bottom)
    return bottom
  }
}

extension NSLineBreakMode {
  fileprivate var ellipsis: PangoEllipsizeMode? {
    switch self {
    case .byTruncatingHead: PANGO_ELLIPSIZE_START
    case .byTruncatingMiddle: PANGO_ELLIPSIZE_MIDDLE
    case .byTruncatingTail: PANGO_ELLIPSIZE_END
    case .byWordWrapping, .byCharWrapping, .byClipping: nil
    }
  }
}
