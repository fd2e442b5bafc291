import CGTK

/// Opens files and addresses through GIO, and chooses files with GTK's chooser or the desktop portal's.
@MainActor final class DesktopFiles: FileServices {
  private var choosers: [UUID: (dialog: Owned<OpaquePointer>, response: Connection)] = [:]

  func canOpen(_ url: URL) -> Bool {
    var handler: OpaquePointer?
    if url.isFileURL {
      let file = Owned<OpaquePointer>(adopting: g_file_new_for_uri(url.absoluteString))
      handler = g_file_query_default_handler(file.pointer, nil, nil)
    } else if let scheme = url.scheme {
      handler = g_app_info_get_default_for_uri_scheme(scheme.lowercased())
    }
    return handler.map { Owned(adopting: $0) } != nil
  }

  func open(_ url: URL, completion: @escaping @MainActor (Bool) -> Void) {
    guard url.scheme != nil else { return completion(false) }
    let context = Owned<OpaquePointer>(adopting: gdk_display_get_app_launch_context(Desktop.shared.display))
    Task {
      let didOpen: Bool? = try? await callAsync { cancellable, done, data in
        g_app_info_launch_default_for_uri_async(url.absoluteString, context.pointer.cast(), cancellable, done, data)
      } finish: {
        g_app_info_launch_default_for_uri_finish($0, $1) != 0
      }
      completion(didOpen ?? false)
    }
  }

  func choose(_ request: FileRequest, in window: UIWindow, answer: @escaping @MainActor ([URL]) async -> Void)
    -> () -> Void
  {
    let (id, dialog): (UUID, Owned<OpaquePointer>) = (UUID(), Self.makeDialog(for: request))
    if let root = (window.host as? Host).flatMap({ gtk_widget_get_root($0.widget) }) {
      gtk_native_dialog_set_transient_for(dialog.pointer.cast(), root.cast())
    }
    let response = Connection(to: "response", of: dialog.pointer) { [weak self, chooser = dialog.pointer] emission in
      let urls: [URL] = emission.integer(1) == GTK_RESPONSE_ACCEPT.rawValue ? Self.selection(of: chooser) : []
      Task {
        if self?.choosers.removeValue(forKey: id) != nil { await answer(urls) }
      }
    }
    choosers[id] = (dialog, response)
    gtk_native_dialog_set_modal(dialog.pointer.cast(), 1)
    gtk_native_dialog_show(dialog.pointer.cast())
    return { [weak self] in
      if let open = self?.choosers.removeValue(forKey: id) { gtk_native_dialog_hide(open.dialog.pointer.cast()) }
    }
  }

  private static func makeDialog(for request: FileRequest) -> Owned<OpaquePointer> {
    let (action, title): (GtkFileChooserAction, String) =
      switch request.kind {
      case .files: (GTK_FILE_CHOOSER_ACTION_OPEN, "Open")
      case .folders: (GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, "Choose a Folder")
      case .destination: (GTK_FILE_CHOOSER_ACTION_SAVE, "Save")
      }
    let dialog: OpaquePointer = gtk_file_chooser_native_new(request.title ?? title, nil, action, nil, nil)
    if let folder = request.folder, folder.isFileURL {
      let file = Owned<OpaquePointer>(adopting: g_file_new_for_path(folder.path))
      gtk_file_chooser_set_current_folder(dialog, file.pointer, nil)
    }
    if request.allowsMultiple { gtk_file_chooser_set_select_multiple(dialog, 1) }
    if case .destination(let name) = request.kind { gtk_file_chooser_set_current_name(dialog, name) }
    if case .files(let types) = request.kind {
      addFilter(for: types.filter { !$0.conforms(to: .directory) }, to: dialog)
    }
    return Owned(adopting: dialog)
  }

  private static func addFilter(for types: [UTType], to dialog: OpaquePointer) {
    let parts: [(mimeTypes: [String], extensions: [String])] = types.compactMap(\.fileFilter)
    guard !parts.isEmpty, parts.count == types.count else { return }
    let filter = Owned<OpaquePointer>(adopting: gtk_file_filter_new())
    gtk_file_filter_set_name(filter.pointer, "Supported files")
    for mimeType in parts.flatMap(\.mimeTypes) { gtk_file_filter_add_mime_type(filter.pointer, mimeType) }
    for suffix in parts.flatMap(\.extensions) { gtk_file_filter_add_suffix(filter.pointer, suffix) }
    gtk_file_chooser_add_filter(dialog, filter.pointer)
  }

  /// A file on a mounted share has a local path too, which is the one that an app can read.
  private static func selection(of chooser: OpaquePointer) -> [URL] {
    let files = Owned<OpaquePointer>(adopting: gtk_file_chooser_get_files(chooser))
    return (0..<g_list_model_get_n_items(files.pointer)).compactMap { index in
      let file = Owned<gpointer>(adopting: g_list_model_get_item(files.pointer, index))
      return String(consuming: g_file_get_path(file.pointer.cast())).map { URL(fileURLWithPath: $0) }
        ?? String(consuming: g_file_get_uri(file.pointer.cast())).flatMap(URL.init(string:))
    }
  }
}
