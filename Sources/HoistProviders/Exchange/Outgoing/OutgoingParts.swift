import Foundation

/// The sending half of the private format that `Manifest` describes.
struct OutgoingParts: Sendable {
  private struct Member: Sendable {
    let item: Int
    let index: Int
  }

  private let items: [OutgoingItem]
  private let parts: [[Member]]
  /// Copies of folders whose addresses were sent.
  let lentFiles: Locked<[LoadedFile]> = Locked([])

  init(_ items: [OutgoingItem]) {
    self.items = items
    var byType: [UTType: [Member]] = [:]
    for (position, item) in items.enumerated() {
      for (index, source) in item.representations.enumerated() {
        byType[source.type, default: []].append(Member(item: position, index: index))
      }
    }
    // A part never mixes types, so asking for text never makes the app produce an image.
    let size: Int = (byType.values.reduce(0) { $0 + $1.count } - 1) / Manifest.mostParts + 1
    parts = byType.sorted { $0.key.key < $1.key.key }.flatMap { _, members in
      stride(from: 0, to: members.count, by: size).map { Array(members[$0..<min($0 + size, members.count)]) }
    }
  }

  var count: Int { parts.count }

  func manifest() throws -> Data {
    var described: [Manifest.Item] = items.map { item in
      let size: CGSize = item.provider.preferredPresentationSize
      return Manifest.Item(
        name: item.provider.suggestedName, size: [size.width, size.height].map { $0.isFinite ? Double($0) : 0 },
        style: item.provider.preferredPresentationStyle.rawValue,
        entries: item.representations.map {
          Manifest.Entry(
            type: $0.type, fileOptions: $0.fileOptions?.rawValue, isAddress: Self.goesByAddress($0), part: 0,
            movableFile: $0.location == item.movableFile?.url ? $0.location : nil)
        })
    }
    for (part, members) in parts.enumerated() {
      for (slot, member) in members.enumerated() {
        described[member.item].entries[member.index].part = part
        described[member.item].entries[member.index].slot = members.count == 1 ? nil : slot
      }
    }
    return try JSONEncoder().encode(Manifest(items: described))
  }

  func content(ofPart part: Int) async throws -> OutgoingContent {
    let streams: Bool = parts[part].count == 1
    let frames: [OutgoingContent.Segment?] = try await parts[part].concurrentMap {
      try? await body($0, streams: streams)
    }
    try Task.checkCancellation()
    return OutgoingContent(frames.flatMap { [.data(Frame.header(length: $0?.length)), $0].compactMap { $0 } })
  }

  private func body(_ member: Member, streams: Bool) async throws -> OutgoingContent.Segment {
    let item: OutgoingItem = items[member.item]
    let source: Representation = item.representations[member.index]
    guard Self.goesByAddress(source) else {
      // Streaming a shared part would hold a descriptor open for each of its files.
      return streams ? try await item.segment(source) : .data(try await item.data(source))
    }
    let file: LoadedFile = try await item.file(source)
    lentFiles.withLock { $0.append(file) }
    return .data(Data(file.url.absoluteString.utf8))
  }

  private static func goesByAddress(_ source: Representation) -> Bool {
    source.opensInPlace || (source.fileOptions != nil && source.type.conforms(to: .directory))
  }
}
