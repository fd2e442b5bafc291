import CGTK

/// One reference to a GObject, given up with this object.
final class Owned<Pointer: CPointer>: @unchecked Sendable {
  let pointer: Pointer

  /// Takes over a reference that the caller holds.
  init(adopting pointer: Pointer) { self.pointer = pointer }

  /// Adds a reference, or takes over a floating one.
  init(_ pointer: Pointer) {
    self.pointer = pointer
    g_object_ref_sink(pointer.raw)
  }

  deinit {
    // GTK's objects may be finalised only on its own thread.
    guard !Thread.isMainThread else {
      g_object_unref(pointer.raw)
      return
    }
    let address = Int(bitPattern: pointer.raw)
    DispatchQueue.main.async { g_object_unref(UnsafeMutableRawPointer(bitPattern: address)) }
  }
}
