import CGTK

/// The desktop's shared MIME database, through GIO.
struct SharedMIMEDatabase: MIMEDatabase {
  /// GIO cannot go from a type to an extension, so this reads the database's `weight:type:pattern` lines, in which each
  /// type's usual pattern comes first.
  private static let extensions: [Substring: Substring] = {
    let folders: [String] =
      [String(cString: g_get_user_data_dir())] + [String](nullTerminated: g_get_system_data_dirs())
    let lines: [Substring] = folders.flatMap {
      (try? String(contentsOfFile: $0 + "/mime/globs2", encoding: .utf8))?.split(separator: "\n") ?? []
    }
    let pairs: [(Substring, Substring)] = lines.compactMap { line in
      let fields: [Substring] = line.split(separator: ":")
      guard fields.count >= 3, fields[2].hasPrefix("*."), !fields[2].dropFirst().contains(where: "*?[".contains) else {
        return nil
      }
      return (fields[1], fields[2].dropFirst(2))
    }
    return Dictionary(pairs) { first, _ in first }
  }()

  func mimeType(forFilenameExtension filenameExtension: String) -> String? {
    String(consuming: g_content_type_guess("file." + filenameExtension, nil, 0, nil))
      .flatMap { g_content_type_is_unknown($0) == 0 ? $0 : nil }
  }

  func mimeType(_ mimeType: String, isKindOf ancestor: String) -> Bool { g_content_type_is_a(mimeType, ancestor) != 0 }

  func iconNames(forMIMEType mimeType: String) -> [String]? {
    let icon: OpaquePointer = g_content_type_get_icon(mimeType)
    defer { g_object_unref(icon.raw) }
    guard icon.isInstance(of: g_themed_icon_get_type()) else { return nil }
    return [String](nullTerminated: g_themed_icon_get_names(icon)).filter { !$0.hasSuffix("-symbolic") }
  }

  func filenameExtension(forMIMEType mimeType: String) -> String? {
    let canonical: String = String(consuming: g_content_type_from_mime_type(mimeType)) ?? mimeType
    return Self.extensions[canonical[...]].map(String.init)
  }
}
