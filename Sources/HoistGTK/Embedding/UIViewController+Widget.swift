import CGTK

extension UIViewController {
  /// A new `GtkWidget` that shows this controller, for an app that runs GTK's main loop itself.
  ///
  ///     gtk_box_append(box, PlacesController().makeGTKWidget())
  ///
  /// Like GTK's own constructors, it returns a floating reference, which the container takes over. The widget keeps the
  /// controller alive. Destroying it cancels any drag from it, and lets go of the controller and its views.
  ///
  /// Call it on the main thread, after GTK has been initialised. The widget expands, and asks for `size` if there is room.
  /// `Widget` is `GtkWidget` as the app's own module for GTK declares it.
  public func makeGTKWidget<Widget>(size: CGSize = CGSize(width: 320, height: 480)) -> UnsafeMutablePointer<Widget> {
    Desktop.requireGTK(for: "makeGTKWidget()")
    return Desktop.shared.scene.run {
      let window = UIWindow(frame: CGRect(origin: .zero, size: size))
      if parent != nil || viewIfLoaded?.window != nil {
        Misuse.report("\(type(of: self)) is being shown already. Make a new controller for each widget.")
      } else {
        window.rootViewController = self
      }
      let host = Host(window)
      host.open()
      return host.widget.cast()
    }
  }
}

extension Desktop {
  /// Stops with a clear message where GTK would crash without one.
  static func requireGTK(for call: String) {
    guard gtk_is_initialized() == 0 else { return }
    fatalError("\(call) needs GTK to be running. Call it after gtk_init(), or from a GtkApplication's activate signal.")
  }
}
