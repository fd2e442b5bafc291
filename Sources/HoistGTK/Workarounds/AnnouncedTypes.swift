import CGTK

extension OutgoingTransfer {
  /// The offered types, adjusted to those that GDK will pass a request on for.
  @MainActor static func announced(_ offeredTypes: [String]) -> [String] {
    let mimeTypes: [String] = offeredTypes.filter { $0.contains("/") }
    // On Wayland, later GTKs announce `UTF8_STRING` and then fail the request for it that GTK 3 makes.
    let servesTargets: Bool = Xlib.shared != nil || gtk_get_minor_version() <= 8
    // GDK puts a requested type into lower case before it looks for it, so one with capitals is offered both ways.
    let lowercased: [String] = mimeTypes.map { $0.lowercased() }.filter { !mimeTypes.contains($0) }
    return (servesTargets ? offeredTypes : mimeTypes) + lowercased
  }
}
