import CGTK

/// The `GtkEntry` of a text field.
@MainActor final class EntryControl: TextWidget {
  let owned: Owned<Widget> = Owned(gtk_entry_new())
  let bridge: EditorBridge
  private lazy var style: WidgetStyle = WidgetStyle(widget)

  init(_ peer: Peer) {
    bridge = EditorBridge(peer)
    bridge.control = self
    gtk_editable_set_width_chars(widget.cast(), 0)
    EditorBridge.removeDropTargets(from: line)
    bridge.interceptClipboard(in: line)
    for signal in ["changed", "notify::cursor-position", "notify::selection-bound"] {
      line.on(signal) { [weak bridge] _ in bridge?.widgetDidChange() }
    }
    widget.on("activate") { [weak bridge] _ in
      bridge?.read()
      Desktop.shared.scene.run { bridge?.editor?.userPressesReturn() }
    }
    let focus: OpaquePointer = gtk_event_controller_focus_new()
    focus.on("enter") { [weak bridge] _ in
      bridge?.ignoresSelectAll = bridge?.isFirstResponder == true
      bridge?.widgetDidChange()
    }
    gtk_widget_add_controller(line, focus)
  }

  /// The `GtkText` inside the frame.
  private var line: Widget { gtk_editable_get_delegate(widget.cast()).cast() }

  var text: String { String(cString: gtk_editable_get_text(widget.cast())) }

  var selection: Range<Int> {
    get {
      var bounds: (start: Int32, end: Int32) = (0, 0)
      gtk_editable_get_selection_bounds(widget.cast(), &bounds.start, &bounds.end)
      return Int(min(bounds.start, bounds.end))..<Int(max(bounds.start, bounds.end))
    }
    set {
      gtk_editable_select_region(
        widget.cast(), Int32(clamping: newValue.lowerBound), Int32(clamping: newValue.upperBound))
    }
  }

  func show(_ content: ViewContent) -> Bool {
    guard case .editor(let state) = content, case .field = state.kind else { return false }
    bridge.show(state)
    return true
  }

  func write(_ state: EditorState, over old: String) {
    guard !state.selection.isEmpty, !selection.isEmpty else {
      return gtk_editable_set_text(widget.cast(), state.text.string)
    }
    let oldEnd = Int32(clamping: old.unicodeScalars.count)
    var end: Int32 = oldEnd
    gtk_editable_insert_text(widget.cast(), state.text.string, -1, &end)
    selection = 0..<Int(end)
    gtk_editable_delete_text(widget.cast(), 0, oldEnd)
  }

  func dress(_ state: EditorState, after old: EditorState?) {
    guard case .field(let hasFrame, let isSecure) = state.kind else { return }
    let bare: String = "background: none; border: none; box-shadow: none; outline: none; padding: 0;"
    style.css = "entry { min-height: 0; \(state.css) \(hasFrame ? "" : bare) } entry:disabled { opacity: 0.6; }"
    gtk_widget_set_sensitive(widget, gboolean(state.isSelectable))
    gtk_editable_set_editable(widget.cast(), gboolean(state.isEditable))
    gtk_entry_set_visibility(widget.cast(), gboolean(!isSecure))
    gtk_entry_set_input_purpose(widget.cast(), isSecure ? GTK_INPUT_PURPOSE_PASSWORD : GTK_INPUT_PURPOSE_FREE_FORM)
    if state.placeholder != old?.placeholder || old == nil {
      gtk_entry_set_placeholder_text(widget.cast(), state.placeholder ?? "")
    }
    // GTK mirrors the alignment in a right-to-left widget, and Hoist has done that already.
    let share: Float = state.text.alignment == .center ? 0.5 : state.text.alignment == .right ? 1 : 0
    gtk_editable_set_alignment(widget.cast(), gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL ? 1 - share : share)
    guard state.text.runs != old?.text.runs else { return }
    Desktop.shared.typesetter.fonts.withAttributes(of: state.text) { gtk_entry_set_attributes(widget.cast(), $0) }
  }

  func caretRect(at offset: Int) -> CGRect { rect(atScalar: bridge.scalarOffset(offset)) }

  /// GTK has no call for this. Halving narrows down a long text, and the rest is searched, since it may run both ways.
  func offset(nearest point: CGPoint) -> Int {
    var range: ClosedRange<Int> = 0...bridge.text.unicodeScalars.count
    let ascends: Bool = rect(atScalar: 0).minX <= rect(atScalar: range.upperBound).minX
    while range.count > 200 {
      let middle: Int = (range.lowerBound + range.upperBound) / 2
      range = (rect(atScalar: middle).minX < point.x) == ascends ? middle...range.upperBound : range.lowerBound...middle
    }
    let distances: [(offset: Int, distance: CGFloat)] = range.map { ($0, abs(rect(atScalar: $0).minX - point.x)) }
    return bridge.unitOffset(distances.min { $0.distance < $1.distance }?.offset ?? 0)
  }

  private func rect(atScalar offset: Int) -> CGRect {
    var caret = graphene_rect_t()
    gtk_text_compute_cursor_extents(line.cast(), gsize(offset), &caret, nil)
    var origin: (x: Double, y: Double) = (0, 0)
    gtk_widget_translate_coordinates(
      line, gtk_widget_get_parent(widget) ?? widget, Double(caret.origin.x), Double(caret.origin.y), &origin.x,
      &origin.y)
    return CGRect(x: origin.x, y: origin.y, width: 0, height: Double(caret.size.height))
  }
}
