import CGTK

/// A view that shows any `GtkWidget`, stretched over its bounds.
///
/// A press on a part of the widget that handles presses, such as a slider, goes to the widget. Any other press goes to
/// Hoist, so a cell can still be dragged by a label inside it.
@preconcurrency @MainActor open class GTKWidgetView: UIView {
  fileprivate let control: WrappedControl

  /// Wraps a widget that has no parent. The view takes over a floating reference, or else adds one of its own, and
  /// gives that up when it is deallocated. `Widget` is `GtkWidget` as the app's own module for GTK declares it.
  public init<Widget>(_ widget: UnsafeMutablePointer<Widget>) {
    let isFree: Bool = widget.isInstance(of: gtk_widget_get_type()) && gtk_widget_get_parent(widget.cast()) == nil
    if !isFree {
      Misuse.report("GTKWidgetView needs a GtkWidget that has no parent. Take it out of its container first.")
    }
    control = WrappedControl(isFree ? widget.cast() : gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0))
    super.init(frame: CGRect(origin: .zero, size: control.naturalSize))
    control.view = self
  }

  /// Gives nil, since a widget cannot be decoded.
  public required init?(coder: NSCoder) { nil }

  /// The wrapped widget. The caller gets no reference of its own.
  public func widget<Widget>() -> UnsafeMutablePointer<Widget> { control.widget.cast() }

  /// The widget's natural size.
  open override var intrinsicContentSize: CGSize { control.naturalSize }

  /// The widget's natural size when it is no wider than `size`.
  open override func sizeThatFits(_ size: CGSize) -> CGSize {
    control.naturalSize(atMost: size.width > 0 ? Int32(covering: size.width) : .max)
  }

  /// Whether a press at `location` of the host is on a part of a wrapped widget that has a use for it.
  static func takesPress(at location: CGPoint, in host: Host) -> Bool {
    guard let view = host.window.hitTest(location, with: nil) as? GTKWidgetView,
      let picked = gtk_widget_pick(host.widget, location.x, location.y, GtkPickFlags(rawValue: 0)),
      picked.ancestry.contains(view.control.widget)
    else { return false }
    return picked.ancestry.prefix { $0 != (view.peer as? Peer)?.widget }.contains(where: \.handlesPresses)
  }
}

extension GTKWidgetView: PlatformDrawn {
  package func makeStillContent() -> ViewContent {
    var area = graphene_rect_t()
    guard let peer = peer as? Peer, gtk_widget_compute_bounds(control.widget, peer.widget, &area) != 0 else {
      return .none
    }
    let rect = CGRect(area)
    let paintable = Owned<OpaquePointer>(adopting: gtk_widget_paintable_new(control.widget))
    let scale = CGFloat(gtk_widget_get_scale_factor(control.widget))
    guard let node = Node.recording({ gdk_paintable_snapshot(paintable.pointer, $0, rect.width, rect.height) }),
      let raster = Raster(of: node, in: CGRect(origin: .zero, size: rect.size), scale: scale),
      let pixbuf = raster.makePixbuf()
    else { return .none }
    let bitmap = PixbufBitmap(Pixbuf(adopting: pixbuf))
    return .image(UIImage(source: .file(Data(), bitmap), size: rect.size, scale: scale), rect: rect, tint: nil)
  }

  func makePeer(role: Semantics.Role) -> Peer {
    let peer = Peer(self, role: role)
    peer.setControl(control)
    return peer
  }
}

/// A widget of the app's own, which the view holds whatever its content.
@MainActor private final class WrappedControl: NativeControl {
  let owned: Owned<Widget>
  weak var view: UIView?
  private var lastNaturalSize: CGSize?

  init(_ widget: Widget) { owned = Owned(widget) }

  var naturalSize: CGSize { naturalSize(atMost: .max) }

  func naturalSize(atMost limit: Int32) -> CGSize {
    let widths: (minimum: Int32, natural: Int32) = widget.extent(GTK_ORIENTATION_HORIZONTAL)
    let width: Int32 = max(min(widths.natural, limit), widths.minimum)
    return CGSize(width: Int(width), height: Int(widget.extent(GTK_ORIENTATION_VERTICAL, across: width).natural))
  }

  func show(_ content: ViewContent) -> Bool { true }

  /// GTK allocates a widget again whenever its wishes change.
  func allocate(in size: CGSize) {
    fill(CGRect(origin: .zero, size: size))
    if naturalSize != lastNaturalSize { view?.invalidateIntrinsicContentSize() }
    lastNaturalSize = naturalSize
  }
}

extension Widget {
  @MainActor fileprivate var handlesPresses: Bool {
    WidgetClass.target(of: self) is Host || controllers.contains { $0.pointer.isInstance(of: gtk_gesture_get_type()) }
  }
}
