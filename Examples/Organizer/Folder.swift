import Foundation

/// A bookmark of a page or of a file. The file itself is never moved or changed.
struct Item: Hashable, Identifiable, Codable, Sendable {
  var id: UUID = UUID()
  var name: String
  let url: URL

  init(_ url: URL, name: String? = nil) {
    self.url = url
    self.name = name ?? (url.isFileURL ? url.lastPathComponent : url.host() ?? url.absoluteString)
  }

  var place: String { url.isFileURL ? url.deletingLastPathComponent().path : url.absoluteString }
}

/// A folder of items and of other folders.
final class Folder: Hashable, Identifiable, Codable {
  static let didChange: Notification.Name = Notification.Name("FolderDidChange")

  let id: UUID
  var name: String { didSet { Self.announceChange() } }
  var items: [Item] { didSet { Self.announceChange() } }
  var folders: [Folder] { didSet { Self.announceChange() } }

  init(_ name: String, items: [Item] = [], folders: [Folder] = []) {
    (id, self.name, self.items, self.folders) = (UUID(), name, items, folders)
  }

  /// Bookmarks of what a directory holds, to a depth of `levels`. Nil for anything else.
  convenience init?(directory: URL, levels: Int = 4) {
    guard directory.isFileURL,
      let files = try? FileManager.default.contentsOfDirectory(
        at: directory, includingPropertiesForKeys: nil, options: .skipsHiddenFiles)
    else { return nil }
    self.init(directory.lastPathComponent)
    for file in files.sorted(by: { $0.path < $1.path }) {
      if levels > 1, let folder = Folder(directory: file, levels: levels - 1) {
        folders.append(folder)
      } else {
        items.append(Item(file))
      }
    }
  }

  func copy() -> Folder {
    Folder(name, items: items.map { Item($0.url, name: $0.name) }, folders: folders.map { $0.copy() })
  }
  func holds(_ folder: Folder) -> Bool { folder === self || folders.contains { $0.holds(folder) } }

  static func announceChange() { NotificationCenter.default.post(name: didChange, object: nil) }
  static func == (left: Folder, right: Folder) -> Bool { left === right }
  func hash(into hasher: inout Hasher) { hasher.combine(id) }
}
