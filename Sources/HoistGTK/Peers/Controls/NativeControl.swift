import CGTK

/// One of GTK's own widgets, showing a peer's content.
///
/// To add one, give `ViewContent` a case, write a class like `ButtonControl`, and name it in `makeControl(for:)`. Its
/// view says with `leavesPressesToPeer` whether the widget gets the pointer, and hears from it through `Peer.report`.
@MainActor protocol NativeControl: AnyObject {
  var owned: Owned<Widget> { get }
  /// The widget that takes the view's focus and accessible name. Nil leaves them with the peer.
  var face: Widget? { get }
  /// Updates the widget. False means that `content` is of another kind.
  func show(_ content: ViewContent) -> Bool
  func allocate(in size: CGSize)
}

extension ViewContent {
  /// The control that shows this content, or nil if the peer draws it.
  @MainActor func makeControl(for peer: Peer) -> (any NativeControl)? {
    let control: (any NativeControl)? =
      switch self {
      case .none, .text, .image, .shape: nil
      case .spinner: SpinnerControl()
      case .button: ButtonControl(peer)
      case .toggle: SwitchControl(peer)
      case .search: SearchControl(peer)
      case .headerBar: HeaderBarControl(peer)
      case .editor(let state): if case .field = state.kind { EntryControl(peer) } else { TextAreaControl(peer) }
      case .scrollBar: ScrollBarControl(peer)
      }
    _ = control?.show(self)
    return control
  }
}

extension NativeControl {
  var widget: Widget { owned.pointer }
  var face: Widget? { widget }

  func allocate(in size: CGSize) { fill(CGRect(origin: .zero, size: size)) }

  /// Gives the widget `rect`. GTK allows it no less than its minimum, so it may stick out evenly on both sides.
  func fill(_ rect: CGRect) {
    guard gtk_widget_get_visible(widget) != 0 else { return }
    let width: Int32 = max(Int32(covering: rect.width), widget.extent(GTK_ORIENTATION_HORIZONTAL).minimum)
    let height: Int32 = max(
      Int32(covering: rect.height), widget.extent(GTK_ORIENTATION_VERTICAL, across: width).minimum)
    var area = GtkAllocation(
      x: Int32(rect.midX - CGFloat(width) / 2), y: Int32(rect.midY - CGFloat(height) / 2), width: width, height: height)
    gtk_widget_size_allocate(widget, &area, -1)
  }
}
