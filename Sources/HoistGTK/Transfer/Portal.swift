import CGTK

/// The desktop's portals on the session bus.
@MainActor enum Portal {
  private static let transfers: (interface: String, service: String, path: String) = (
    "org.freedesktop.portal.FileTransfer", "org.freedesktop.portal.Documents", "/org/freedesktop/portal/documents"
  )
  /// The most descriptors that a bus is sure to pass in one message.
  private static let filesPerCall: Int = 16

  /// Nil unless the desktop has a file-transfer portal. `findFileTransfer` tells.
  private(set) static var fileExporter: OutgoingTransfer.Portal?

  static func findFileTransfer() async {
    let version: Void? = try? await call(
      "org.freedesktop.DBus.Properties", "Get", of: transfers.service, at: transfers.path,
      [g_variant_new_string(transfers.interface), g_variant_new_string("version")], answerType: "v"
    ) { _ in }
    if version != nil { fileExporter = { try await key(for: $0) } }
  }

  /// The files that a sandboxed program has put behind `key`.
  static func files(forKey key: String) async throws -> [URL] {
    let paths: [String] = try await call(
      transfers.interface, "RetrieveFiles", of: transfers.service, at: transfers.path,
      [g_variant_new_string(key), noOptions], answerType: "as"
    ) { answer in
      let list: UnsafeMutablePointer<UnsafePointer<CChar>?>? = g_variant_get_strv(answer, nil)
      defer { g_free(list) }
      return [String](nullTerminated: list)
    }
    return paths.map { URL(fileURLWithPath: $0, isDirectory: false) }
  }

  /// Tells `handler` whether the user prefers dark windows, now and whenever that changes. Without a portal, or a
  /// preference, it stays silent.
  static func watchDarkPreference(_ handler: @escaping @MainActor (Bool) -> Void) async {
    typealias Handler = @MainActor (Bool) -> Void
    let (interface, service): (String, String) = ("org.freedesktop.portal.Settings", "org.freedesktop.portal.Desktop")
    let (path, namespace): (String, String) = ("/org/freedesktop/portal/desktop", "org.freedesktop.appearance")
    guard let bus = try? await sessionBus() else { return }
    let changed: GDBusSignalCallback = { _, _, _, _, _, change, data in
      guard let change, String(cString: g_variant_get_type_string(change)) == "(ssv)",
        Portal.member(1, of: change, read: { String(cString: g_variant_get_string($0, nil)) }) == "color-scheme"
      else { return }
      UserData<Handler>.peek(data)?(Portal.member(2, of: change, read: Portal.meansDark))
    }
    g_dbus_connection_signal_subscribe(
      bus, service, interface, "SettingChanged", path, namespace, GDBusSignalFlags(rawValue: 0), changed,
      UserData<Handler>.retain(handler), releaseUserData)
    let isDark: Bool? = try? await call(
      interface, "Read", of: service, at: path,
      [g_variant_new_string(namespace), g_variant_new_string("color-scheme")],
      answerType: "v", read: meansDark)
    if isDark == true { handler(true) }
  }

  private static var bus: Owned<OpaquePointer>?
  private static let noOptions: OpaquePointer = g_variant_parse(nil, "@a{sv} {}", nil, nil, nil)

  private static func key(for files: [URL]) async throws -> String {
    let key: String = try await call(
      transfers.interface, "StartTransfer", of: transfers.service, at: transfers.path, [noOptions], answerType: "s"
    ) { String(cString: g_variant_get_string($0, nil)) }
    for start in stride(from: 0, to: files.count, by: filesPerCall) {
      let opened = Owned<UnsafeMutablePointer<GUnixFDList>>(adopting: g_unix_fd_list_new())
      let indices: [gint] = try files[start...].prefix(filesPerCall).map { file in
        let descriptor: Int32 = open(file.path, O_RDONLY | O_NONBLOCK | O_CLOEXEC)
        guard descriptor >= 0 else { throw NSError.itemUnavailable("Cannot open \(file.path).") }
        defer { close(descriptor) }
        return g_unix_fd_list_append(opened.pointer, descriptor, nil)
      }
      let handles: OpaquePointer = g_variant_new_array(nil, indices.map(g_variant_new_handle), gsize(indices.count))
      g_variant_unref(
        try await send(
          transfers.interface, "AddFiles", of: transfers.service, at: transfers.path,
          [g_variant_new_string(key), handles, noOptions], answerType: "", passing: opened))
    }
    return key
  }

  /// GIO would start a bus of its own where there is none.
  private static func sessionBus() async throws -> OpaquePointer {
    if let bus { return bus.pointer }
    guard
      getenv("DBUS_SESSION_BUS_ADDRESS") != nil || access(String(cString: g_get_user_runtime_dir()) + "/bus", F_OK) == 0
    else { throw NSError.itemUnavailable("There is no session bus, and so no portal.") }
    let found: OpaquePointer = try await callAsync {
      g_bus_get(G_BUS_TYPE_SESSION, $0, $1, $2)
    } finish: {
      g_bus_get_finish($0, $1)
    }
    bus = Owned(adopting: found)
    return found
  }

  /// Calls a method that has one answer.
  private static func call<Answer>(
    _ interface: String, _ method: String, of service: String, at path: String, _ arguments: [OpaquePointer?],
    answerType: String, read: (OpaquePointer) -> Answer
  ) async throws -> Answer {
    let reply: OpaquePointer = try await send(
      interface, method, of: service, at: path, arguments, answerType: answerType)
    defer { g_variant_unref(reply) }
    return member(0, of: reply, read: read)
  }

  /// Calls a method. The caller owns the reply.
  private static func send(
    _ interface: String, _ method: String, of service: String, at path: String, _ arguments: [OpaquePointer?],
    answerType: String, passing files: Owned<UnsafeMutablePointer<GUnixFDList>>? = nil
  ) async throws -> OpaquePointer {
    let tuple: OpaquePointer = g_variant_ref_sink(g_variant_new_tuple(arguments, gsize(arguments.count)))
    let replyType: OpaquePointer = g_variant_type_new("(\(answerType))")
    defer {
      g_variant_unref(tuple)
      g_variant_type_free(replyType)
    }
    let bus: OpaquePointer = try await sessionBus()
    return try await callAsync {
      g_dbus_connection_call_with_unix_fd_list(
        bus, service, path, interface, method, tuple, replyType, GDBusCallFlags(rawValue: 0), -1, files?.pointer, $0,
        $1, $2)
    } finish: {
      g_dbus_connection_call_with_unix_fd_list_finish(bus, nil, $0, $1)
    }
  }

  private static func member<Value>(_ index: gsize, of container: OpaquePointer, read: (OpaquePointer) -> Value)
    -> Value
  {
    let member: OpaquePointer = g_variant_get_child_value(container, index)
    defer { g_variant_unref(member) }
    return read(member)
  }

  /// The setting is 1 for dark, inside one or two layers of variant.
  private static func meansDark(_ value: OpaquePointer) -> Bool {
    switch String(cString: g_variant_get_type_string(value)) {
    case "v": member(0, of: value, read: meansDark)
    case "u": g_variant_get_uint32(value) == 1
    default: false
    }
  }
}
