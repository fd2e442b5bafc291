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

  private static let fontSettings: [String] = [
    "gtk-font-name", "gtk-xft-dpi", "gtk-xft-antialias", "gtk-xft-hinting", "gtk-xft-hintstyle", "gtk-xft-rgba",
    "gtk-fontconfig-timestamp",
  ]

  private var context: Owned<OpaquePointer>?
  private var settingValues: [String?] = []
  private var layouts: RecentCache<Request, TextLayout> = RecentCache(capacity: 512)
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
    ProcessServices.painter = CairoPainter(interfaceFont: fonts.interfaceFont)
    return true
  }

  func size(of text: StyledText, wrappedTo width: CGFloat?) -> CGSize {
    guard text.lineLimit == 0, case let parts = text.passages, parts.count > 1 else {
      return layout(text, width: text.lineLimit == 1 ? nil : width, lineLimit: text.lineLimit).size
    }
    return parts.map { layout($0, width: width, lineLimit: 0).size }.reduce(CGSize(width: 0, height: -text.lineGap)) {
      CGSize(width: max($0.width, $1.width), height: $0.height + text.lineGap + $1.height)
    }
  }

  /// `text` within `size`, centred vertically. Lines for which there is no room are left out.
  func node(for text: StyledText, in size: CGSize) -> Node? {
    let layout = TextLayout(fitting: size, lineLimit: text.lineLimit) {
      self.layout(text, width: size.width, lineLimit: $0)
    }
    let origin: CGPoint = layout.origin(in: size, alignment: text.alignment, isCentered: true)
    let overflows: Bool = layout.overflows(size.width)
    return Node.recording { snapshot in
      let visible = CGRect(x: 0, y: origin.y, width: size.width, height: layout.size.height)
      if overflows { gtk_snapshot_push_clip(snapshot, [graphene_rect_t(visible)]) }
      gtk_snapshot_translate(snapshot, [graphene_point_t(origin)])
      gtk_snapshot_append_layout(snapshot, layout.pango.pointer, [text.color.gdk])
      if overflows { gtk_snapshot_pop(snapshot) }
    }
  }

  private func layout(_ text: StyledText, width: CGFloat?, lineLimit: Int) -> TextLayout {
    var plain: StyledText = text
    (plain.color, plain.alignment) = (.clear, .left)
    let free = Request(text: plain, width: nil, lineLimit: lineLimit)
    let natural: TextLayout = layouts.value(for: free) { make(free) }
    let isOneLine: Bool = pango_layout_get_line_count(natural.pango.pointer) == 1
    guard let width, !isOneLine || natural.size.width > width else { return natural }
    if lineLimit == 1, text.lineBreakMode == .byClipping { return natural }
    plain.alignment = text.alignment
    let bounded = Request(text: plain, width: Int32(covering: min(width, 1e6)), lineLimit: lineLimit)
    return layouts.value(for: bounded) { make(bounded) }
  }

  private func make(_ request: Request) -> TextLayout {
    TextLayout(request.text, width: request.width, lineLimit: request.lineLimit, fonts: fonts, in: context?.pointer)
  }
}
