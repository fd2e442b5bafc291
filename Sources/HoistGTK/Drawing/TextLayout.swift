import CGTK

/// Text that Pango has set. It belongs to the thread that made it.
struct TextLayout {
  /// Unlike `Owned`, it lets go on its own thread, whose font map the layout uses.
  final class Reference {
    let pointer: OpaquePointer

    init(pointer: OpaquePointer) { self.pointer = pointer }

    deinit { g_object_unref(pointer.raw) }
  }

  let pango: Reference
  /// Of the lines that show.
  let size: CGSize
  let lineCount: Int

  /// Sets `whole` in a `PangoContext`, wrapped to `room` if there is one.
  init(_ whole: StyledText, width room: Int32?, lineLimit: Int, fonts: FontMaker, in context: OpaquePointer?) {
    let text: StyledText = whole.abridged(toLines: lineLimit, wraps: room != nil)
    let pango: OpaquePointer = pango_layout_new(context)
    pango_layout_set_spacing(pango, pango_units_from_double(text.lineGap))
    pango_layout_set_text(pango, text.string, -1)
    fonts.withDescription(of: text.font) { pango_layout_set_font_description(pango, $0) }
    if !text.runs.isEmpty { fonts.withAttributes(of: text) { pango_layout_set_attributes(pango, $0) } }
    if let width = room {
      pango_layout_set_width(pango, width * PANGO_SCALE)
      pango_layout_set_wrap(pango, text.lineBreakMode == .byCharWrapping ? PANGO_WRAP_CHAR : PANGO_WRAP_WORD_CHAR)
      pango_layout_set_justify(pango, gboolean(text.alignment == .justified))
      Self.align(pango, to: text.alignment)
    }
    let allLines = Int(pango_layout_get_line_count(pango))
    lineCount = lineLimit > 0 ? min(lineLimit, allLines) : allLines
    let height: Int32 = Self.bottom(ofLine: lineCount, in: pango)
    if lineCount < allLines, room != nil, let ellipsis = text.lineBreakMode.ellipsis {
      // Pango counts lines by the paragraph, but height over the whole text.
      pango_layout_set_height(pango, height)
      pango_layout_set_ellipsize(pango, ellipsis)
    }
    var width: Int32 = 0
    pango_layout_get_size(pango, &width, nil)
    size = CGSize(
      width: pango_units_to_double(width).rounded(.up), height: pango_units_to_double(height).rounded(.up))
    self.pango = Reference(pointer: pango)
  }

  /// What `make` gives for the most lines that `room` is high enough for.
  init(fitting room: CGSize, lineLimit: Int, make: (_ lineLimit: Int) -> TextLayout) {
    let whole: TextLayout = make(lineLimit)
    let fits: Bool = whole.lineCount <= 1 || whole.size.height <= room.height + 1
    self = fits ? whole : make(max(Int(room.height / whole.size.height * CGFloat(whole.lineCount)), 1))
  }

  /// Where to draw it within `room`.
  func origin(in room: CGSize, alignment: NSTextAlignment, isCentered: Bool) -> CGPoint {
    // A layout with a width aligns its own lines.
    let slack: CGFloat = pango_layout_get_width(pango.pointer) < 0 ? room.width - size.width : 0
    let x: CGFloat = alignment == .center ? slack / 2 : alignment == .right ? slack : 0
    return CGPoint(x: x.rounded(.down), y: isCentered ? ((room.height - size.height) / 2).rounded(.down) : 0)
  }

  /// Whether it would draw more than its lines, or beyond `width`.
  func overflows(_ width: CGFloat) -> Bool {
    pango_layout_get_width(pango.pointer) < 0 && size.width > width
      || Int(pango_layout_get_line_count(pango.pointer)) > lineCount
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
