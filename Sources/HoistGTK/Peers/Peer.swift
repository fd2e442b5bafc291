import CGTK

/// The widget behind one view.
///
/// What it draws is kept as render nodes. Moving it changes only its transform, so nothing is measured, laid out or
/// drawn anew, and GTK, which compares nodes by identity, repaints only where it was and where it is.
@MainActor final class Peer: ViewPeer, CustomWidget {
  private static let widgetClass: WidgetClass = WidgetClass(name: "HoistView")

  let role: Semantics.Role
  private(set) weak var view: UIView?
  private(set) var placement: Placement = Placement()
  private(set) var decoration: Decoration = Decoration()
  private(set) var content: ViewContent = .none
  private(set) var children: [Peer] = []
  /// The one of GTK's own widgets that shows the content, if it is of such a kind.
  private(set) var control: (any NativeControl)?
  /// Nil once something that it was made from has changed.
  var drawing: Drawing?
  private let owned: Owned<Widget>
  private weak var parent: Peer?
  private(set) var semantics: Semantics = Semantics()
  /// What `face` was last told.
  private var exposedSemantics: Semantics = Semantics()

  init(_ view: UIView, role: Semantics.Role) {
    self.view = view
    self.role = role
    owned = Owned(Self.widgetClass.make(role: role.accessibleRole))
    WidgetClass.link(widget, to: self)
    exposeSemantics()
  }

  var widget: Widget { owned.pointer }
  var size: CGSize { placement.frame.size }

  /// The widget that has the keyboard focus and the accessible name on the view's behalf.
  var face: Widget { control?.face ?? widget }

  /// The innermost peer that `widget` belongs to.
  static func containing(_ widget: Widget) -> Peer? {
    widget.ancestry.lazy.compactMap { WidgetClass.target(of: $0) as? Peer }.first
  }

  /// Tells the view what the user did to its control.
  func report(_ event: PeerEvent) {
    Desktop.shared.scene.run { view?.peerDidReport(event) }
  }

  func redraw() {
    drawing = nil
    gtk_widget_queue_draw(widget)
  }

  // MARK: ViewPeer

  func setPlacement(_ new: Placement) {
    let old: Placement = placement
    placement = new
    if new.frame.size != old.frame.size {
      redraw()
      // Only a control follows the size, but it must do so even if the whole pixels stay the same.
      if control != nil { gtk_widget_queue_allocate(widget) }
    }
    if new.frame != old.frame || new.transform != old.transform, let holder = gtk_widget_get_parent(widget) {
      // Asking for an allocation lays the whole window out, which on X11 takes several round trips to the server.
      if new.frame.size == old.frame.size, gtk_widget_get_mapped(widget) != 0 {
        place()
        gtk_widget_queue_draw(holder)
      } else {
        gtk_widget_queue_allocate(holder)
      }
    }
    let shows: Bool = !new.isHidden && new.transform.isInvertible
    gtk_widget_set_opacity(widget, shows ? new.opacity : 0)
    // A row that is hidden while its preview stands in for it must keep the keyboard.
    let hasFocus: Bool = !shows && (gtk_widget_is_focus(widget) != 0 || gtk_widget_get_focus_child(widget) != nil)
    gtk_widget_set_visible(widget, gboolean(shows || hasFocus))
  }

  func setDecoration(_ new: Decoration) {
    decoration = new
    // GTK's own clip also keeps the pointer from controls that have scrolled out of sight.
    gtk_widget_set_overflow(widget, new.clipsContents && new.shadow == nil ? GTK_OVERFLOW_HIDDEN : GTK_OVERFLOW_VISIBLE)
    redraw()
  }

  func setContent(_ new: ViewContent) {
    content = new
    if control?.show(new) != true {
      setControl(new.makeControl(for: self))
      redraw()
    }
    exposeSemantics()
  }

  func setSemantics(_ new: Semantics) {
    if new.actions != semantics.actions { offerActions(named: new.actions) }
    semantics = new
    exposeSemantics()
  }

  func setChildren(_ peers: [any ViewPeer]) {
    let new: [Peer] = peers.compactMap { $0 as? Peer }
    guard !new.elementsEqual(children, by: ===) else { return }
    let kept = Set<ObjectIdentifier>(new.map(ObjectIdentifier.init))
    for child in children where !kept.contains(ObjectIdentifier(child)) { child.leaveParent() }
    var previous: Widget? = control?.widget
    for child in new {
      if child.parent !== self {
        child.parent?.children.removeAll { $0 === child }
        child.leaveParent()
        child.parent = self
        gtk_widget_insert_after(child.widget, widget, previous)
      } else if gtk_widget_get_prev_sibling(child.widget) != previous {
        gtk_widget_insert_after(child.widget, widget, previous)
      }
      previous = child.widget
    }
    children = new
    gtk_widget_queue_draw(widget)
  }

  // MARK: Layout

  /// Puts the widget where its placement says.
  func place() {
    guard gtk_widget_get_visible(widget) != 0 else { return }
    _ = widget.extent(GTK_ORIENTATION_HORIZONTAL)
    gtk_widget_allocate(
      widget, Int32(covering: size.width), Int32(covering: size.height), -1, placement.makeTransform())
  }

  /// Only the window of a drag icon asks.
  func naturalExtent(_ orientation: GtkOrientation) -> Int32 {
    Int32(covering: orientation == GTK_ORIENTATION_HORIZONTAL ? size.width : size.height)
  }

  func allocate(_ allocated: CGSize) {
    control?.allocate(in: allocated)
    for child in children { child.place() }
  }

  /// Hoist does its own hit-testing, so this matters only to a control that lies behind the view.
  var catchesPointer: Bool { decoration.fill.alpha > 0 && view?.isUserInteractionEnabled == true }

  func setControl(_ new: (any NativeControl)?) {
    guard new !== control else { return }
    if let control { gtk_widget_unparent(control.widget) }
    exposedSemantics.update(to: Semantics(), on: face)
    control = new
    if let new { gtk_widget_insert_after(new.widget, widget, nil) }
  }

  private func leaveParent() {
    parent = nil
    gtk_widget_unparent(widget)
  }

  private func exposeSemantics() {
    var wanted: Semantics = semantics
    if wanted.label == nil, case .text(let text) = content { wanted.label = text.string }
    wanted.hint = semantics.description
    wanted.label = wanted.label ?? role.blankName
    // A control knows best whether it takes the focus.
    if face != widget { wanted.isFocusable = false }
    exposedSemantics.update(to: wanted, on: face)
  }
}
