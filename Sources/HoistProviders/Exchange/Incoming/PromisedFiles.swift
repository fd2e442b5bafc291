import Foundation

/// Files that another program writes only once they are dropped, as an archive manager does.
final class PromisedFiles: Sendable {
  /// What archive managers promise, whatever they hold. They then fill the folder with files under their real names.
  private static let placeholder: String = "xds.txt"
  private static let quietTime: Duration = .seconds(1)

  private let name: String
  private let reader: LimitedReader
  private let saved: SharedWork<[URL]> = SharedWork()

  init?(_ reader: LimitedReader) {
    guard let name: String = reader.source.promisedFileName else { return nil }
    (self.name, self.reader) = (name, reader)
  }

  /// One item that stands for whatever will come. Should that be several files, it is their folder.
  var provisionalProvider: NSItemProvider {
    let whole: @Sendable () async throws -> URL = { [self] in
      let files: [URL] = try await files()
      return files.count == 1 ? files[0] : files[0].deletingLastPathComponent()
    }
    let known: String? = name == Self.placeholder ? nil : name
    let type: UTType = .ofFile(URL(fileURLWithPath: "/" + (known ?? ""), isDirectory: false), isDirectory: false)
    let file: Representation = .incoming(type, fileOptions: .openInPlace) { _ in .file(try await whole()) }
    let addresses: [Representation] = [.fileURL, .url].map {
      .incoming($0) { _ in .data(Data(try await whole().absoluteString.utf8)) }
    }
    return NSItemProvider(contents: NSItemProvider.Contents(representations: [file] + addresses, suggestedName: known))
  }

  /// Has them written, once, into a folder that lasts until the app exits. There is at least one.
  func files() async throws -> [URL] {
    try await saved.value { [name, reader] in
      let place = try TemporaryFile(named: name)
      try await reader.savePromisedFile(to: place.url)
      let folder: URL = place.url.deletingLastPathComponent()
      try await Self.waitUntilWritten(folder, limits: reader.limits)
      _ = place.keep()
      let names: [String] = try FileManager.default.contentsOfDirectory(atPath: folder.path).sorted()
      try reader.limits.checkItems(names.count)
      guard !names.isEmpty else { throw Frame.failed }
      return names.map { folder.appendingPathComponent($0) }
    }
  }

  /// Nothing tells when the program is done. It is taken to be, once the folder has stopped changing and no process
  /// has anything in it open.
  private static func waitUntilWritten(_ folder: URL, limits: TransferLimits) async throws {
    var (sizes, changed): ([String: Int], ContinuousClock.Instant) = ([:], .now)
    while true {
      let current: [String: Int] = try await blocking { self.sizes(in: folder) }
      if current != sizes { (sizes, changed) = (current, .now) }
      if !sizes.isEmpty, .now - changed >= quietTime, try await !blocking({ isInUse(folder) }) { return }
      guard .now - changed < limits.silence + quietTime else { throw limits.silenceError }
      try await Task.sleep(for: quietTime / 5)
    }
  }

  private static func sizes(in folder: URL) -> [String: Int] {
    ((try? FileManager.default.subpathsOfDirectory(atPath: folder.path)) ?? []).reduce(into: [:]) {
      $0[$1] = (try? folder.appendingPathComponent($1).fileStatus().st_size) ?? 0
    }
  }

  private static func isInUse(_ folder: URL) -> Bool {
    func names(in path: String) -> [String] { (try? FileManager.default.contentsOfDirectory(atPath: path)) ?? [] }
    let prefix: String = folder.resolvingSymlinksInPath().path + "/"
    return names(in: "/proc").filter { Int($0) != nil }.contains { process in
      names(in: "/proc/\(process)/fd").contains {
        (try? FileManager.default.destinationOfSymbolicLink(atPath: "/proc/\(process)/fd/\($0)"))?.hasPrefix(prefix)
          == true
      }
    }
  }
}
