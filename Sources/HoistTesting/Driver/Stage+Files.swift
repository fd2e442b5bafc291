import Hoist

extension Stage {
  /// The addresses and files that the app has had other programs open, oldest first.
  public var openedURLs: [URL] { files.opened }

  /// Whether a document picker is waiting for an answer.
  public var isChoosingFiles: Bool { files.chooser != nil }

  /// Answers a document picker, and settles. No files means Cancel. For an export, give the path to save one file at,
  /// or the folder for several.
  ///
  /// Throws if no picker is open, or the desktop's chooser would not have let the user give that answer.
  public func chooseFiles(_ urls: [URL]) async throws {
    guard let (request, answer) = files.chooser else { throw StageError("No document picker is open.") }
    guard urls.count < 2 || request.allowsMultiple else {
      throw StageError("The picker takes one answer, not \(urls.count). Set allowsMultipleSelection.")
    }
    for url in urls { try check(url, against: request.kind) }
    files.chooser = nil
    await answer(urls)
    try await settle()
  }

  private func check(_ url: URL, against kind: FileRequest.Kind) throws {
    if case .destination = kind { return }
    guard FileManager.default.fileExists(atPath: url.path) else {
      throw StageError("There is no \(url.path) to choose.")
    }
    let wanted: [UTType] = if case .files(let types) = kind { types } else { [.directory] }
    let type: UTType = .ofFile(url)
    guard wanted.contains(where: { type.conforms(to: $0) || $0 == .content && type != .folder }) else {
      throw StageError("The picker does not offer \(url.lastPathComponent), a \(type). It takes \(wanted).")
    }
  }
}
