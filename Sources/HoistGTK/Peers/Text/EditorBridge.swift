import CGTK

/// One of GTK's text widgets, as `EditorBridge` needs it. Offsets count Unicode scalars, as GTK's do.
@MainActor protocol TextWidget: NativeControl, NativeTextEditor {
  var bridge: EditorBridge { get }
  var text: String { get }
  var selection: Range<Int> { get set }
  /// Puts the text of `state` in place of `old`, without letting a selection of everything become empty.
  func write(_ state: EditorState, over old: String)
  /// Takes up everything but the text and the selection. `old` is nil if the text was just written.
  func dress(_ state: EditorState, after old: EditorState?)
}

extension TextWidget {
  func reportPendingEdits() { if bridge.hasPendingEdits { bridge.read() } }
}

/// Keeps a text widget and its view's editor in step.
///
/// The widget edits first, as input methods and undo expect. Once it has finished, the difference goes to the editor
/// as one replacement, and is taken back if the app refuses it.
@MainActor final class EditorBridge {
  private weak var peer: Peer?
  weak var control: (any TextWidget)? { didSet { editor?.native = control } }
  /// The text and the selection that the two last agreed on.
  private(set) var text: String = ""
  private var selection: Range<Int>? = 0..<0
  private(set) var shown: EditorState?
  private var pendingRead: Timeout?
  private var isWriting: Bool = false
  /// GTK selects all of an entry that is given the focus, which the app did not ask for.
  var ignoresSelectAll: Bool = false

  init(_ peer: Peer) { self.peer = peer }

  /// Nil in a still copy of a control.
  var editor: TextEditor? { peer?.view?.editor }
  var hasPendingEdits: Bool { pendingRead != nil }
  var isFirstResponder: Bool { peer?.view?.isFirstResponder == true }

  /// Drops go through the window's host, like those on any view, and Hoist does the scrolling under them. GTK's own
  /// scrolling stops only when it hears the drag leave, which it never does after a drop that the host took.
  static func removeDropTargets(from widget: Widget) {
    let types: [GType] = [gtk_drop_target_get_type(), gtk_drop_controller_motion_get_type()]
    for controller in widget.controllers where types.contains(where: controller.pointer.isInstance) {
      gtk_widget_remove_controller(widget, controller.pointer.cast())
    }
  }

  /// Has styles, pictures and the paste delegate apply to the clipboard too.
  func interceptClipboard(in widget: Widget) {
    for (signal, key) in ["cut-clipboard": "x", "copy-clipboard": "c", "paste-clipboard": "v"] as [String: Character] {
      widget.on(signal) { [weak self] _ in
        self?.read()
        guard Desktop.shared.scene.run({ self?.editor?.takesOverClipboard(key: key) }) == true else { return }
        g_signal_stop_emission_by_name(widget, signal)
      }
    }
  }

  func show(_ state: EditorState) {
    guard let control else { return }
    isWriting = true
    defer { isWriting = false }
    let isNewText: Bool =
      !state.text.string.utf8.elementsEqual(text.utf8) || !state.hasSamePictures(as: shown)
    if isNewText {
      // A selection that is empty for a moment gives up X11's primary selection. The server's notice of that comes
      // after the new selection is made, and GTK then clears it. So everything stays selected while the text changes.
      if !state.selection.isEmpty, !control.selection.isEmpty {
        control.selection = 0..<control.text.unicodeScalars.count
      }
      control.write(state, over: control.text)
      text = state.text.string
    }
    control.dress(state, after: isNewText ? nil : shown)
    if isNewText || state.selection != selection {
      control.selection = scalarOffset(state.selection.lowerBound)..<scalarOffset(state.selection.upperBound)
      selection = state.selection
    }
    gtk_widget_set_can_focus(control.widget, gboolean(state.isSelectable && editor != nil))
    shown = state
  }

  func widgetDidChange() {
    guard !isWriting, pendingRead == nil else { return }
    pendingRead = Timeout(after: 0) { [weak self] in self?.read() }
  }

  /// Passes on what the user has done to the widget.
  func read() {
    pendingRead = nil
    guard let control, let editor else { return }
    let (old, new, selected): (String, String, Range<Int>) = (text, control.text, control.selection)
    text = new
    let range: Range<Int> = unitOffset(selected.lowerBound)..<unitOffset(selected.upperBound)
    let isUnasked: Bool = ignoresSelectAll && range == 0..<new.utf16.count
    let before: Range<Int> = selection ?? range
    (selection, ignoresSelectAll) = (range, false)
    Desktop.shared.scene.run {
      if !old.utf8.elementsEqual(new.utf8) {
        let edit = TextDifference(
          from: old, to: new, startingBy: before.lowerBound, caret: selected.upperBound)
        guard editor.userReplaces(edit.units, with: edit.replacement) else { return }
        // Pictures that moved with the edit are in the widget already.
        if editor.state?.text.string == new { shown?.pictures = editor.state?.pictures ?? [] }
        if !range.isEmpty { editor.select(range) }
      } else if !isUnasked {
        editor.select(range)
      }
    }
    if let state = editor.state { show(state) }
  }

  func scalarOffset(_ units: Int) -> Int {
    let index = String.Index(utf16Offset: min(max(units, 0), text.utf16.count), in: text)
    return text.unicodeScalars.distance(from: text.startIndex, to: index)
  }

  func unitOffset(_ scalars: Int) -> Int {
    text.unicodeScalars.prefix(max(scalars, 0)).reduce(0) { $0 + UTF16.width($1) }
  }
}

extension EditorState {
  func hasSamePictures(as other: EditorState?) -> Bool { pictures == other?.pictures ?? [] }

  /// The font and the colour, as declarations of a style sheet.
  @MainActor var css: String {
    Desktop.shared.typesetter.fonts.withDescription(of: text.font) { font in
      let family: String = pango_font_description_get_family(font).map { String(cString: $0) } ?? "sans-serif"
      let families: String = family.split(separator: ",").map { "\"\($0.filter { !"\"\\\n".contains($0) })\"" }
        .joined(separator: ",")
      return "font-family: \(families); font-size: \(pango_units_to_double(pango_font_description_get_size(font)))px;"
        + "font-weight: \(pango_font_description_get_weight(font).rawValue);"
        + "font-style: \(text.font.isItalic ? "italic" : "normal"); color: \(text.color.css);"
    }
  }
}
