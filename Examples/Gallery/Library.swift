import UIKit

/// A picture file, of which only a thumbnail is kept in memory.
struct Photo: Hashable, Sendable {
  let id: UUID = UUID()
  let file: URL
  let thumbnail: UIImage

  var name: String { file.deletingPathExtension().lastPathComponent }

  /// Other programs get the file itself if they take files, and otherwise its bytes.
  @MainActor var dragItem: UIDragItem {
    let item = UIDragItem(itemProvider: NSItemProvider(contentsOf: file, contentType: nil))
    item.localObject = self
    return item
  }

  /// Nil if the file is no picture.
  static func read(_ file: URL) async -> Photo? {
    try? await Photo(file: file, thumbnail: .thumbnail(ofFileAt: file, fitting: CGSize(width: 256, height: 256)))
  }
}

/// The albums, and which one is showing.
@MainActor final class Library {
  struct Album {
    let name: String
    var photos: [Photo]
  }

  var observers: [() -> Void] = []
  var shown: Int = 0 { didSet { notify() } }

  private(set) var albums: [Album] = [
    Album(
      name: "Landscapes",
      photos: Library.load("Dawn Dunes Fjord Forest Dusk Glacier Lavender Canyon Meadow Autumn Lagoon")),
    Album(name: "Night", photos: Library.load("Midnight Volcano")),
    Album(name: "Winter", photos: Library.load("Tundra")),
    Album(name: "To print", photos: []),
  ]
  {
    didSet { notify() }
  }

  var shownPhotos: [Photo] {
    get { albums[shown].photos }
    set { albums[shown].photos = newValue }
  }

  /// Puts photos into an album, at its end unless `index` says where, and takes them from wherever they were.
  /// The index is counted with the photos still in their old places.
  func put(_ photos: [Photo], into album: Int, at index: Int? = nil) {
    var changed: [Album] = albums
    let staying: Int = changed[album].photos.prefix(index ?? .max).count { !photos.contains($0) }
    for other in changed.indices { changed[other].photos.removeAll(where: photos.contains) }
    changed[album].photos.insert(contentsOf: photos, at: staying)
    albums = changed
  }

  private func notify() { for observer in observers { observer() } }

  private static func load(_ names: String) -> [Photo] {
    names.split(separator: " ").compactMap { name in
      Bundle.module.path(forResource: String(name), ofType: "png", inDirectory: "Pictures")
        .flatMap { path in UIImage(contentsOfFile: path).map { Photo(file: URL(filePath: path), thumbnail: $0) } }
    }
  }
}

extension UIDropSession {
  /// The photos of a drag that began in this app.
  var photos: [Photo] { items.compactMap { $0.localObject as? Photo } }
}

extension NSItemProvider {
  /// Loads a picture from another program, and passes it, or nil, to `completion` on the main actor.
  func loadPhoto(then completion: @escaping @MainActor (Photo?) -> Void) {
    loadInPlaceFileRepresentation(forTypeIdentifier: UTType.image.identifier) { file, _, _ in
      Task { @MainActor in if let file { completion(await Photo.read(file)) } else { completion(nil) } }
    }
  }
}
