import Foundation

/// A sound file or a stream.
struct Song: Hashable, Identifiable, Codable {
  var id: UUID = UUID()
  let url: URL

  /// Files are commonly named "Artist - Title".
  private var nameParts: [String] { url.deletingPathExtension().lastPathComponent.components(separatedBy: " - ") }

  var title: String { nameParts.last.flatMap { $0.isEmpty || $0 == "/" ? nil : $0 } ?? url.absoluteString }

  var artist: String {
    nameParts.count > 1
      ? nameParts.dropLast().joined(separator: " · ") : url.host() ?? url.deletingLastPathComponent().lastPathComponent
  }

  func matches(_ search: String) -> Bool {
    "\(title) \(artist)".range(of: search, options: [.caseInsensitive, .diacriticInsensitive]) != nil
  }

  /// The song at an address or, for a folder, the sound files in it at any depth.
  @concurrent static func all(at url: URL) async -> [Song] {
    guard url.isFileURL, (try? url.resourceValues(forKeys: [.isDirectoryKey]))?.isDirectory == true else {
      return [Song(url: url)]
    }
    let kinds: Set<String> = ["aac", "aiff", "flac", "m4a", "mp3", "oga", "ogg", "opus", "wav"]
    let paths: [String] = (try? FileManager.default.subpathsOfDirectory(atPath: url.path)) ?? []
    return paths.sorted().map { url.appending(path: $0) }.filter { kinds.contains($0.pathExtension.lowercased()) }
      .map { Song(url: $0) }
  }
}

/// A named list of songs.
final class Playlist: Hashable, Codable {
  static let didChange: Notification.Name = Notification.Name("PlaylistDidChange")

  var name: String { didSet { NotificationCenter.default.post(name: Self.didChange, object: nil) } }
  var songs: [Song] { didSet { NotificationCenter.default.post(name: Self.didChange, object: nil) } }

  init(name: String, songs: [Song] = []) {
    self.name = name
    self.songs = songs
  }

  static func == (left: Playlist, right: Playlist) -> Bool { left === right }

  func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}

/// All playlists, kept in the user's data folder.
@MainActor final class Library {
  private static let folder: URL = FileManager.default.urls(for: .applicationSupportDirectory, in: .userDomainMask)[0]
    .appending(path: "hoist-playlist")
  private let file: URL = folder.appending(path: "library.json")

  var playlists: [Playlist] = ["Favourites", "Road Trip", "Focus"].map { Playlist(name: $0) }
  /// Called after each save, with a message if it failed.
  var didChange: (_ problem: String?) -> Void = { _ in }

  private var needsSave: Bool = false

  init() {
    _ = NotificationCenter.default.addObserver(forName: Playlist.didChange, object: nil, queue: nil) { [weak self] _ in
      MainActor.assumeIsolated { self?.setNeedsSave() }
    }
    guard let data = try? Data(contentsOf: file) else {
      playlists[0].songs = Jingles.write(into: Self.folder.appending(path: "Jingles")).map { Song(url: $0) }
      return
    }
    do {
      playlists = try JSONDecoder().decode([Playlist].self, from: data)
    } catch {
      // The next save must not overwrite what could not be read.
      try? FileManager.default.moveItem(at: file, to: Self.folder.appending(path: "unreadable-\(UUID()).json"))
      print("The library could not be read, and was set aside in \(Self.folder.path): \(error)")
    }
  }

  /// One drop may make many changes, which are saved together.
  func setNeedsSave() {
    if !needsSave { DispatchQueue.main.async { self.save() } }
    needsSave = true
  }

  private func save() {
    needsSave = false
    do {
      try FileManager.default.createDirectory(at: Self.folder, withIntermediateDirectories: true)
      try JSONEncoder().encode(playlists).write(to: file, options: .atomic)
      didChange(nil)
    } catch {
      didChange("Not saved: \(error.localizedDescription)")
    }
  }

  /// Writes songs as an M3U file, which the desktop's music player can open.
  func queue(_ songs: [Song]) throws -> URL {
    let list: URL = Self.folder.appending(path: "playing.m3u")
    try FileManager.default.createDirectory(at: Self.folder, withIntermediateDirectories: true)
    try songs.map { $0.url.absoluteString + "\n" }.joined().write(to: list, atomically: true, encoding: .utf8)
    return list
  }
}
