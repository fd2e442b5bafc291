import Foundation

/// All folders, kept in the user's data folder.
@MainActor final class Library {
  /// Posted after each save, whether or not that worked.
  static let didSave: Notification.Name = Notification.Name("LibraryDidSave")

  private struct Document: Codable {
    static let currentVersion: Int = 1

    var version: Int = currentVersion
    let folders: [Folder]
    let open: Set<UUID>
  }

  private static let directory: URL = FileManager.default.urls(for: .applicationSupportDirectory, in: .userDomainMask)[
    0
  ]
  .appending(path: "hoist-organizer")
  private let file: URL = directory.appending(path: "library.json")
  private var needsSave: Bool = false

  var folders: [Folder] = [] { didSet { setNeedsSave() } }
  /// The folders that a new window shows open.
  var open: Set<UUID> = [] { didSet { setNeedsSave() } }
  /// What went wrong with the file, if anything.
  private(set) var problem: String?

  init() {
    load()
    _ = NotificationCenter.default.addObserver(forName: Folder.didChange, object: nil, queue: nil) { [weak self] _ in
      MainActor.assumeIsolated { self?.setNeedsSave() }
    }
  }

  private func load() {
    guard FileManager.default.fileExists(atPath: file.path) else {
      folders = Folder.starters
      open = Set(folders.map(\.id))
      return
    }
    do {
      let document: Document = try JSONDecoder().decode(Document.self, from: Data(contentsOf: file))
      guard document.version == Document.currentVersion else { throw CocoaError(.fileReadCorruptFile) }
      (folders, open) = (document.folders, document.open)
    } catch {
      // The next save must not overwrite what could not be read.
      let kept: URL = Self.directory.appending(path: "unreadable-\(UUID()).json")
      try? FileManager.default.moveItem(at: file, to: kept)
      problem = "The library could not be read, and is kept as \(kept.path)"
    }
  }

  /// One drop may make many changes, which are saved together.
  private func setNeedsSave() {
    if !needsSave { DispatchQueue.main.async { self.save() } }
    needsSave = true
  }

  /// The new file takes the old one's place only once it is whole, so a kill leaves one or the other.
  private func save() {
    needsSave = false
    do {
      try FileManager.default.createDirectory(at: Self.directory, withIntermediateDirectories: true)
      try JSONEncoder().encode(Document(folders: folders, open: open)).write(to: file, options: .atomic)
      if !folders.isEmpty { problem = nil }
    } catch {
      problem = "Not saved: \(error.localizedDescription)"
    }
    NotificationCenter.default.post(name: Self.didSave, object: self)
  }
}

extension Folder {
  /// What a new library holds.
  fileprivate static var starters: [Folder] {
    func links(_ pairs: KeyValuePairs<String, String>) -> [Item] {
      pairs.compactMap { name, address in URL(string: "https://" + address).map { Item($0, name: name) } }
    }
    let swift = Folder(
      "Swift", items: links(["Swift Forums": "forums.swift.org", "The Swift book": "docs.swift.org/swift-book"]))
    let desktop = Folder("Desktop", items: links(["GTK": "docs.gtk.org", "Wayland": "wayland.freedesktop.org"]))
    let reading: [Item] = links([
      "Wikipedia": "wikipedia.org", "Project Gutenberg": "gutenberg.org", "Internet Archive": "archive.org",
      "arXiv": "arxiv.org",
    ])
    return [
      Folder("Reading", items: reading), Folder("Work", folders: [swift, desktop]),
      Folder("Travel", items: links(["OpenStreetMap": "openstreetmap.org"]), folders: [Folder("Next trip")]),
      Folder("Files", items: [Item(FileManager.default.homeDirectoryForCurrentUser, name: "Home")]),
    ]
  }
}
