import CGTK

/// One emission of a signal. Argument 0 is the object that emits it.
struct Emission {
  fileprivate let arguments: UnsafePointer<GValue>
  fileprivate let result: UnsafeMutablePointer<GValue>?

  func pointer(_ index: Int) -> OpaquePointer? { OpaquePointer(g_value_peek_pointer(arguments + index)) }

  func integer(_ index: Int) -> Int { Int(g_value_get_int(arguments + index)) }
  func flag(_ index: Int) -> Bool { g_value_get_boolean(arguments + index) != 0 }

  /// The point in the arguments at `index` and after it.
  func point(_ index: Int) -> CGPoint {
    CGPoint(x: g_value_get_double(arguments + index), y: g_value_get_double(arguments + index + 1))
  }

  func answer(_ value: Bool) { g_value_set_boolean(result, gboolean(value)) }
  func answer(_ value: GdkDragAction) { g_value_set_flags(result, guint(value.rawValue)) }
}

/// A signal handler that stays connected for as long as this object lives.
final class Connection {
  private let object: Owned<gpointer>
  private let id: gulong

  @MainActor init(to signal: String, of object: some CPointer, _ handler: @escaping @MainActor (Emission) -> Void) {
    self.object = Owned(adopting: g_object_ref(object.raw))
    id = object.on(signal, handler)
  }

  deinit {
    // Disposing of an object disconnects everything from it.
    if g_signal_handler_is_connected(object.pointer, id) != 0 { g_signal_handler_disconnect(object.pointer, id) }
  }
}

private typealias Handler = @MainActor (Emission) -> Void

extension CPointer {
  /// Calls `handler` on each emission of `signal`, for as long as this object lives.
  @MainActor @discardableResult func on(_ signal: String, _ handler: @escaping @MainActor (Emission) -> Void) -> gulong
  {
    connect(raw, signal, handler)
  }
}

@MainActor private func connect(_ object: gpointer, _ signal: String, _ handler: @escaping Handler) -> gulong {
  let data: gpointer = UserData<Handler>.retain(handler)
  let closure: UnsafeMutablePointer<GClosure> = g_closure_new_simple(guint(MemoryLayout<GClosure>.size), data)
  g_closure_add_finalize_notifier(closure, data) { data, _ in releaseUserData(data) }
  g_closure_set_marshal(closure) { closure, result, _, arguments, _, _ in
    guard let arguments else { return }
    UserData<Handler>.peek(closure?.pointee.data)?(Emission(arguments: arguments, result: result))
  }
  return g_signal_connect_closure(object, signal, closure, 0)
}
