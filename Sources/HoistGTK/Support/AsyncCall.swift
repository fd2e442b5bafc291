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
  return try outcome(of: result, finish: finish)
}

/// A main context of its own, in which GIO's calls can be waited for while the app's events stay queued.
@MainActor final class PrivateContext {
  private nonisolated(unsafe) let context: OpaquePointer = g_main_context_new()
  private let cancellable: Owned<UnsafeMutablePointer<GCancellable>> = Owned(adopting: g_cancellable_new())

  /// At the deadline, its calls are cancelled.
  init(until deadline: DispatchTime) {
    DispatchQueue.global().asyncAfter(deadline: deadline) { [cancellable] in g_cancellable_cancel(cancellable.pointer) }
  }

  deinit { g_main_context_unref(context) }

  /// As `callAsync`, but it blocks.
  func call<Value>(
    _ start: (UnsafeMutablePointer<GCancellable>, GAsyncReadyCallback, gpointer) -> Void,
    finish: (_ result: OpaquePointer, ErrorSlot) -> Value?
  ) throws -> Value {
    typealias Slot = Locked<Owned<OpaquePointer>?>
    let slot = Slot(nil)
    g_main_context_push_thread_default(context)
    defer { g_main_context_pop_thread_default(context) }
    start(
      cancellable.pointer, { _, result, data in UserData<Slot>.take(data)?.exchange(result.map { Owned($0) }) },
      UserData.retain(slot))
    while slot.value == nil { g_main_context_iteration(context, 1) }
    return try outcome(of: slot.value, finish: finish)
  }
}

private func outcome<Value>(of result: Owned<OpaquePointer>?, finish: (OpaquePointer, ErrorSlot) -> Value?) throws
  -> Value
{
  var error: UnsafeMutablePointer<GError>?
  defer { g_clear_error(&error) }
  if let result, let value = withExtendedLifetime(result, { finish(result.pointer, &error) }) { return value }
  throw NSError.itemUnavailable(error.map { String(cString: $0.pointee.message) } ?? "The transfer failed.")
}
