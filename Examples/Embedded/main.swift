import CGTK
import HoistGTK

// A plain GTK app. Everything is GTK's, the main loop included, except for the list in the middle.

@MainActor func openWindow(in application: UnsafeMutablePointer<GtkApplication>?) {
  let order: UnsafeMutablePointer<GtkWidget> = gtk_label_new(nil)
  gtk_label_set_ellipsize(OpaquePointer(order), PANGO_ELLIPSIZE_END)
  gtk_widget_set_size_request(order, -1, 40)

  let mixer = MixerController { gtk_label_set_text(OpaquePointer(order), $0) }

  let column: UnsafeMutablePointer<GtkWidget> = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0)
  gtk_box_append(cast(column), mixer.makeGTKWidget(size: CGSize(width: 420, height: 340)))
  gtk_box_append(cast(column), gtk_separator_new(GTK_ORIENTATION_HORIZONTAL))
  gtk_box_append(cast(column), order)

  let window: UnsafeMutablePointer<GtkWindow> = cast(gtk_application_window_new(application))
  gtk_window_set_title(window, "Mixer")
  gtk_window_set_child(window, column)
  gtk_window_present(window)
}

/// What GTK's cast macros do in C.
func cast<From, To>(_ pointer: UnsafeMutablePointer<From>) -> UnsafeMutablePointer<To> {
  UnsafeMutableRawPointer(pointer).assumingMemoryBound(to: To.self)
}

let application: UnsafeMutablePointer<GtkApplication> = gtk_application_new(nil, GApplicationFlags(rawValue: 0))
let activate: @convention(c) (UnsafeMutablePointer<GtkApplication>?) -> Void = { openWindow(in: $0) }
g_signal_connect_data(
  application, "activate", unsafeBitCast(activate, to: GCallback.self), nil, nil, GConnectFlags(rawValue: 0))
exit(g_application_run(cast(application), CommandLine.argc, CommandLine.unsafeArgv))
