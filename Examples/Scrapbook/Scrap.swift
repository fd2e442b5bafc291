import UIKit

/// Something that is pinned to the board.
enum Scrap: Sendable {
  case note(String)
  case picture(UIImage)
  case color(UIColor)

  /// What a scrap can be made from.
  static var classes: [any NSItemProviderReading.Type] { [UIImage.self, UIColor.self, NSString.self] }

  var provider: NSItemProvider {
    switch self {
    case .note(let text): NSItemProvider(object: text as NSString)
    case .picture(let image): NSItemProvider(object: image)
    case .color(let color): NSItemProvider(object: color)
    }
  }

  static func load(from provider: NSItemProvider, completion: @escaping @MainActor (Scrap) -> Void) {
    // A source lists its best form first, which for spreadsheet cells is their text and not their picture.
    let readers: [any NSItemProviderReading.Type] = provider.registeredContentTypes.flatMap { type in
      classes.filter {
        $0.readableTypeIdentifiersForItemProvider.compactMap(UTType.init).contains(where: type.conforms)
      }
    }
    guard let best = readers.first ?? classes.first(where: { provider.canLoadObject(ofClass: $0) }) else { return }
    provider.loadObject(ofClass: best) { object, _ in
      let scrap: Scrap? =
        (object as? UIImage).map(picture) ?? (object as? UIColor).map(color) ?? (object as? String).map(note)
      if let scrap { DispatchQueue.main.async { completion(scrap) } }
    }
  }
}
