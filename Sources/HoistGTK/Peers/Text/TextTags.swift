import CGTK

/// The tags of a text buffer, one for each look that its runs have had.
@MainActor final class TextTags {
  private let table: OpaquePointer
  private var tags: [[String: String]: Owned<UnsafeMutablePointer<GtkTextTag>>] = [:]

  init(_ buffer: UnsafeMutablePointer<GtkTextBuffer>) { table = gtk_text_buffer_get_tag_table(buffer) }

  func tag(for run: StyledText.Run) -> UnsafeMutablePointer<GtkTextTag> {
    var properties: [String: String] = [:]
    properties["font"] = run.font.flatMap { font in
      Desktop.shared.typesetter.fonts.withDescription(of: font) {
        String(consuming: pango_font_description_to_string($0))
      }
    }
    properties["foreground"] = run.color?.css
    properties["background"] = run.background?.css
    properties["underline"] = run.isUnderlined ? "single" : nil
    properties["strikethrough"] = run.isStruckThrough ? "true" : nil
    if let known = tags[properties] { return known.pointer }
    let tag = Owned<UnsafeMutablePointer<GtkTextTag>>(adopting: gtk_text_tag_new(nil))
    let parser = Owned<OpaquePointer>(adopting: gtk_builder_new())
    for (name, text) in properties {
      let specification: UnsafeMutablePointer<GParamSpec>? = g_object_class_find_property(
        g_type_class_peek(gtk_text_tag_get_type()).cast(), name)
      var value = GValue()
      guard gtk_builder_value_from_string(parser.pointer, specification, text, &value, nil) != 0 else { continue }
      g_object_set_property(tag.pointer.cast(), name, &value)
      g_value_unset(&value)
    }
    gtk_text_tag_table_add(table, tag.pointer)
    tags[properties] = tag
    return tag.pointer
  }
}
