import Foundation

/// The receiving half of the private format that `Manifest` describes.
final class IncomingParts: Sendable {
  private typealias Frames = Locked<[Int: Data?]>

  private let reader: LimitedReader
  private let manifest: Manifest
  private let offered: Set<String>
  /// For each shared part, how many frames it has.
  private let frameCounts: [Int: Int]
  /// The frames of shared parts that have been read and not yet asked for.
  private let unclaimed: Locked<[Int: SharedWork<Frames>]> = Locked([:])

  init(reader: LimitedReader, manifestData: Data) throws {
    self.reader = reader
    offered = Set(reader.source.offeredTypes)
    manifest = try JSONDecoder().decode(Manifest.self, from: manifestData)
    try reader.limits.checkItems(manifest.items.count)
    frameCounts = manifest.items.flatMap(\.entries).reduce(into: [:]) { $0[$1.part, default: 0] += 1 }
  }

  var providers: [NSItemProvider] {
    manifest.items.map { item in
      var contents = NSItemProvider.Contents(
        representations: item.entries.map(representation), suggestedName: item.name)
      if item.size.count == 2, item.size.allSatisfy({ (0...1e6).contains($0) }) {
        contents.presentationSize = CGSize(width: item.size[0], height: item.size[1])
      }
      contents.presentationStyle = NSItemProvider.PreferredPresentationStyle(rawValue: item.style) ?? .unspecified
      return NSItemProvider(contents: contents)
    }
  }

  private func representation(_ entry: Manifest.Entry) -> Representation {
    var made: Representation = .incoming(entry.type, fileOptions: entry.fileOptions.map(NSItemProviderFileOptions.init))
    { [self] request in
      guard entry.isAddress else { return try await payload(entry, for: request) }
      let address: Data = try await payload(entry, for: .data).data(as: .url, progress: nil)
      return .file(try URL.object(withItemProviderData: address, typeIdentifier: UTType.url.identifier))
    }
    made.location = entry.movableFile
    return made
  }

  private func payload(_ entry: Manifest.Entry, for request: Representation.Request) async throws -> Payload {
    let name: String = Manifest.typeName(ofPart: entry.part)
    guard offered.contains(name) else { throw Frame.failed }
    guard let slot: Int = entry.slot else {
      return try await reader.framedPayload(name, type: entry.type, for: request)
    }
    let count: Int = frameCounts[entry.part] ?? 0
    guard (0..<count).contains(slot) else { throw Frame.failed }
    let read: @Sendable () async throws -> Frames = { [reader] in
      Locked(Dictionary(uniqueKeysWithValues: zip(0..., try Frame.split(await reader.data(name), count: count))))
    }
    let shared: SharedWork<Frames> = unclaimed.withLock { parts in
      let shared: SharedWork<Frames> = parts[entry.part] ?? SharedWork()
      parts[entry.part] = shared
      return shared
    }
    // Each frame is handed out once and then forgotten. A second load of it reads the part again.
    var frame: Data?? = try await shared.value(read).withLock { $0.removeValue(forKey: slot) }
    if frame == nil { frame = try await read().value[slot] }
    guard let data: Data = frame ?? nil else { throw Frame.failed }
    return .data(data)
  }
}
