import CGTK

typealias ErrorSlot = UnsafeMutablePointer<UnsafeMutablePointer<GError>?>

/// Awaits one of GIO's asynchronous calls. `start` passes its three arguments on as the call's last three, and `finish`
/// calls the matching finish function. Cancelling the task cancels the call.
@MainActor func callAsync<Value>(
  _ start: (UnsafeMutablePointer<GCancellable>, GAsyncReadyCallback, gpointer) -> Void,
  finish: (_ result: OpaquePointer, ErrorSlot) -> Value?
) async throws -> Value {
  typealias Waiter = CheckedContinuation<Owned<OpaquePointer>?, Never>
  let cancellable = Owned<UnsafeMutablePointer<GCancellable>>(adopting: g_cancellable_new())
  let result: Owned<OpaquePointer>? = await withTaskCancellationHandler {
    await withCheckedContinuation { (waiter: Waiter) in
      let done: GAsyncReadyCallback = { _, result, data in
        UserData<Waiter>.take(data)?.resume(returning: result.map { Owned($0) })
      }
      start(cancellable.pointer, done, UserData.retain(waiter))
    }
  } onCancel: {
    g_cancellable_cancel(cancellable.pointer)
  }
  var error: UnsafeMutablePointer<GError>?
  defer { g_clear_error(&error) }
  if let result, let value = withExtendedLifetime(result, { finish(result.pointer, &error) }) { return value }
  throw NSError.itemUnavailable(error.map { String(cString: $0.pointee.message) } ?? "The transfer failed.")
}
