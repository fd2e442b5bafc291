import CGTK

/// The `GtkTextView` of a text view. It is as large as what shows, and its adjustment follows the content offset.
@MainActor final class TextAreaControl: TextWidget {
  let owned: Owned<Widget> = Owned(gtk_text_view_new())
  let bridge: EditorBridge
  private let adjustment: Owned<UnsafeMutablePointer<GtkAdjustment>> = Owned(gtk_adjustment_new(0, 0, 0, 0, 0, 0))
  private lazy var style: WidgetStyle = WidgetStyle(widget)
  private lazy var tags: TextTags = TextTags(buffer)
  private var pendingScrollReport: Timeout?
  /// The content offset as the view last knew it.
  private var offset: CGFloat = 0

  init(_ peer: Peer) {
    bridge = EditorBridge(peer)
    bridge.control = self
    EditorBridge.removeDropTargets(from: widget)
    bridge.interceptClipboard(in: widget)
    gtk_text_view_set_wrap_mode(widget.cast(), GTK_WRAP_WORD_CHAR)
    gtk_text_view_set_accepts_tab(widget.cast(), 0)
    gtk_scrollable_set_vadjustment(widget.cast(), adjustment.pointer)
    for signal in ["changed", "mark-set"] { buffer.on(signal) { [weak bridge] _ in bridge?.widgetDidChange() } }
    for signal in ["changed", "value-changed"] { adjustment.pointer.on(signal) { [weak self] _ in self?.didScroll() } }
  }

  private var buffer: UnsafeMutablePointer<GtkTextBuffer> { gtk_text_view_get_buffer(widget.cast()) }
  private var topMargin: CGFloat { CGFloat(gtk_text_view_get_top_margin(widget.cast())) }

  var text: String {
    String(consuming: gtk_text_buffer_get_slice(buffer, [iterator(at: 0)], [iterator(at: -1)], 1)) ?? ""
  }

  var selection: Range<Int> {
    get {
      var bounds: (start: GtkTextIter, end: GtkTextIter) = (GtkTextIter(), GtkTextIter())
      gtk_text_buffer_get_selection_bounds(buffer, &bounds.start, &bounds.end)
      return Int(gtk_text_iter_get_offset(&bounds.start))..<Int(gtk_text_iter_get_offset(&bounds.end))
    }
    set {
      gtk_text_buffer_select_range(buffer, [iterator(at: newValue.upperBound)], [iterator(at: newValue.lowerBound)])
    }
  }

  func show(_ content: ViewContent) -> Bool {
    guard case .editor(let state) = content, case .area = state.kind else { return false }
    bridge.show(state)
    return true
  }

  /// Only what differs is replaced, so that a drop can be undone. GTK's history cannot hold pictures.
  func write(_ state: EditorState, over old: String) {
    let isPlain: Bool = state.pictures.isEmpty && bridge.shown?.pictures.isEmpty == true
    guard !isPlain else {
      let edit = TextDifference(from: old, to: state.text.string)
      gtk_text_buffer_begin_user_action(buffer)
      replace(edit.scalars, with: edit.replacement)
      return gtk_text_buffer_end_user_action(buffer)
    }
    gtk_text_buffer_begin_irreversible_action(buffer)
    replace(0..<old.unicodeScalars.count, with: state.text.string)
    let string: String = state.text.string
    for picture in state.pictures {
      let index = String.Index(utf16Offset: picture.offset, in: string)
      let position: Int = string.unicodeScalars.distance(from: string.startIndex, to: index)
      guard let paintable = paintable(for: picture) else { continue }
      replace(position..<position + 1, with: "")
      var place: GtkTextIter = iterator(at: position)
      gtk_text_buffer_insert_paintable(buffer, &place, paintable.pointer)
    }
    gtk_text_buffer_end_irreversible_action(buffer)
  }

  func dress(_ state: EditorState, after old: EditorState?) {
    let view: UnsafeMutablePointer<GtkTextView> = widget.cast()
    style.css = "textview { background: none; \(state.css) }"
    widget.setStyleClass("hoist-text", true)
    gtk_text_view_set_editable(view, gboolean(state.isEditable))
    gtk_text_view_set_cursor_visible(view, gboolean(state.isEditable))
    gtk_widget_set_can_target(widget, gboolean(state.isSelectable))
    gtk_text_view_set_top_margin(view, Int32(covering: state.insets.top))
    gtk_text_view_set_left_margin(view, Int32(covering: state.insets.left))
    gtk_text_view_set_bottom_margin(view, Int32(covering: state.insets.bottom))
    gtk_text_view_set_right_margin(view, Int32(covering: state.insets.right))
    let isMirrored: Bool = gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL
    let justification: GtkJustification =
      switch state.text.alignment {
      case .center: GTK_JUSTIFY_CENTER
      case .justified: GTK_JUSTIFY_FILL
      default: (state.text.alignment == .right) != isMirrored ? GTK_JUSTIFY_RIGHT : GTK_JUSTIFY_LEFT
      }
    gtk_text_view_set_justification(view, justification)
    if state.text.runs != old?.text.runs {
      gtk_text_buffer_remove_all_tags(buffer, [iterator(at: 0)], [iterator(at: -1)])
      for run in state.text.runs {
        let (start, end): (Int, Int) = (
          bridge.scalarOffset(run.range.lowerBound), bridge.scalarOffset(run.range.upperBound)
        )
        gtk_text_buffer_apply_tag(buffer, tags.tag(for: run), [iterator(at: start)], [iterator(at: end)])
      }
    }
    guard case .area(let wanted) = state.kind, wanted != offset else { return }
    offset = wanted
    gtk_adjustment_set_value(adjustment.pointer, wanted)
  }

  func allocate(in size: CGSize) {
    // It asks for the height of its text, but scrolls within whatever it is given.
    _ = widget.extent(GTK_ORIENTATION_VERTICAL)
    gtk_widget_allocate(widget, Int32(covering: size.width), Int32(covering: size.height), -1, nil)
  }

  func caretRect(at offset: Int) -> CGRect {
    var caret = GdkRectangle()
    gtk_text_view_get_cursor_locations(widget.cast(), [iterator(at: bridge.scalarOffset(offset))], &caret, nil)
    return CGRect(x: CGFloat(caret.x), y: CGFloat(caret.y) + topMargin, width: 0, height: CGFloat(caret.height))
  }

  func offset(nearest point: CGPoint) -> Int {
    var place: GtkTextIter = iterator(at: -1)
    var trailing: Int32 = 0
    gtk_text_view_get_iter_at_position(
      widget.cast(), &place, &trailing, Int32(covering: point.x), Int32(covering: point.y - topMargin))
    return bridge.unitOffset(Int(gtk_text_iter_get_offset(&place) + trailing))
  }

  /// -1 gives the end.
  private func iterator(at offset: Int) -> GtkTextIter {
    var place = GtkTextIter()
    gtk_text_buffer_get_iter_at_offset(buffer, &place, Int32(clamping: offset))
    return place
  }

  private func replace(_ range: Range<Int>, with text: String) {
    var end: GtkTextIter = iterator(at: range.upperBound)
    gtk_text_buffer_insert(buffer, &end, text, -1)
    var start: GtkTextIter = iterator(at: range.lowerBound)
    end = iterator(at: range.upperBound)
    gtk_text_buffer_delete(buffer, &start, &end)
  }

  private func paintable(for picture: EditorState.Picture) -> Owned<OpaquePointer>? {
    let rect = CGRect(origin: .zero, size: picture.size)
    let snapshot: OpaquePointer = gtk_snapshot_new()
    ImageDrawing.node(picture.image, in: rect, tint: nil, scale: CGFloat(gtk_widget_get_scale_factor(widget)))?
      .append(to: snapshot)
    let size = graphene_size_t(width: Float(rect.width), height: Float(rect.height))
    return gtk_snapshot_free_to_paintable(snapshot, [size]).map { Owned(adopting: $0) }
  }

  /// GTK also scrolls while it allocates, which is no time for the view to lay itself out.
  private func didScroll() {
    guard pendingScrollReport == nil else { return }
    pendingScrollReport = Timeout(after: 0) { [weak self] in
      guard let self else { return }
      pendingScrollReport = nil
      let value: CGFloat = gtk_adjustment_get_value(adjustment.pointer)
      let moved: CGFloat? = abs(value - offset) < 1 ? nil : value
      offset = moved ?? offset
      Desktop.shared.scene.run {
        bridge.editor?.nativeDidScroll(to: moved, height: gtk_adjustment_get_upper(adjustment.pointer))
      }
    }
  }
}
