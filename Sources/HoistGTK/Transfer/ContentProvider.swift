import CGTK

/// Offers an outgoing transfer as a `GdkContentProvider`, for a drag or the clipboard.
@MainActor final class ContentProvider {
  private static let key: String = "hoist-content"
  private static let type: GType = g_type_register_static_simple(
    gdk_content_provider_get_type(), "HoistContentProvider", guint(MemoryLayout<GdkContentProviderClass>.size),
    { table, _ in if let table { ContentProvider.fill(table.cast()) } }, guint(MemoryLayout<GdkContentProvider>.size),
    nil, GTypeFlags(rawValue: 0))

  private let transfer: OutgoingTransfer
  private let didProgress: () -> Void

  private init(_ transfer: OutgoingTransfer, didProgress: @escaping () -> Void) {
    self.transfer = transfer
    self.didProgress = didProgress
  }

  /// `didProgress` is called whenever the other program asks for something or takes a chunk of it.
  static func make(_ transfer: OutgoingTransfer, didProgress: @escaping () -> Void = {})
    -> Owned<UnsafeMutablePointer<GdkContentProvider>>
  {
    let object: UnsafeMutablePointer<GObject> = g_object_new_with_properties(type, 0, nil, nil)
    g_object_set_data_full(
      object, key, UserData.retain(ContentProvider(transfer, didProgress: didProgress)), releaseUserData)
    return Owned(adopting: object.cast())
  }

  /// Lets go of the transfer. On X11, GDK keeps a drag that was dropped on its own app until the next one comes.
  static func empty(_ content: UnsafeMutablePointer<GdkContentProvider>) { g_object_set_data(content.cast(), key, nil) }

  private static func behind(_ object: UnsafeMutablePointer<GdkContentProvider>?) -> ContentProvider? {
    UserData<ContentProvider>.peek(g_object_get_data(object?.cast(), key))
  }

  private static func formats(_ offered: [String]?) -> OpaquePointer? {
    let types: [String] = OutgoingTransfer.announced(offered ?? [])
    return types.withCArray { gdk_content_formats_new($0, guint(types.count)) }
  }

  private static func fill(_ table: UnsafeMutablePointer<GdkContentProviderClass>) {
    table.pointee.ref_formats = { ContentProvider.formats(ContentProvider.behind($0)?.transfer.offeredTypes) }
    table.pointee.ref_storable_formats = { ContentProvider.formats(ContentProvider.behind($0)?.transfer.lastingTypes) }
    table.pointee.write_mime_type_async = { object, type, stream, _, cancellable, callback, data in
      guard let provider = ContentProvider.behind(object), let type, let stream else { return }
      let task = Owned<OpaquePointer>(adopting: g_task_new(object, cancellable, callback, data))
      provider.send(String(cString: type), to: Owned(stream), completing: task)
    }
    table.pointee.write_mime_type_finish = { _, result, error in g_task_propagate_boolean(result, error) }
  }

  private func send(
    _ type: String, to stream: Owned<UnsafeMutablePointer<GOutputStream>>, completing task: Owned<OpaquePointer>
  ) {
    stream.stopBlocking()
    didProgress()
    Task {
      do {
        let content: OutgoingContent = try await transfer.content(for: type)
        while let chunk = try await content.nextChunk() {
          try await stream.write(chunk)
          didProgress()
        }
        g_task_return_boolean(task.pointer, 1)
      } catch {
        g_task_return_error(
          task.pointer,
          g_error_new_literal(g_io_error_quark(), gint(G_IO_ERROR_FAILED.rawValue), error.localizedDescription))
      }
    }
  }
}
