import UIKit

struct Photo: Hashable, Sendable {
  let id: UUID = UUID()
  let name: String
  let image: UIImage

  /// Other programs get a PNG: as a file if they take files, and otherwise as image data.
  var dragItem: UIDragItem {
    let provider = NSItemProvider()
    provider.suggestedName = name
    provider.registerFileRepresentation(for: .png) { [self] completion in
      do {
        let file: URL = FileManager.default.temporaryDirectory.appending(path: "\(UUID()).png")
        try image.pngData()?.write(to: file)
        completion(file, false, nil)
        try FileManager.default.removeItem(at: file)
      } catch {
        completion(nil, false, error)
      }
      return nil
    }
    let item = UIDragItem(itemProvider: provider)
    item.localObject = self
    return item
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
        .flatMap(UIImage.init(contentsOfFile:)).map { Photo(name: String(name), image: $0) }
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
    let name: String = suggestedName.map { URL(filePath: $0).deletingPathExtension().lastPathComponent } ?? "Untitled"
    loadObject(ofClass: UIImage.self) { object, _ in
      let photo: Photo? = (object as? UIImage).map { Photo(name: name, image: $0) }
      DispatchQueue.main.async { completion(photo) }
    }
  }
}
