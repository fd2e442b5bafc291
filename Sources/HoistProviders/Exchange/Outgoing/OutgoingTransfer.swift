import Foundation

/// Items offered to other programs, through a drag or the clipboard. Nothing is produced until one asks.
///
/// Only representations that are visible to all are offered. Keeping a restricted session in is up to the caller.
package final class OutgoingTransfer: Sendable {
  private typealias Offer = (name: String, produce: @Sendable () async throws -> OutgoingContent)

  /// The MIME types and X11 targets to announce, best first. Empty if nothing may leave the process.
  package let offeredTypes: [String]

  private let items: [OutgoingItem]
  private let parts: OutgoingParts
  private let offers: [Offer]

  package init(_ providers: [NSItemProvider]) {
    items = providers.compactMap(OutgoingItem.init)
    parts = OutgoingParts(items)
    let common: [Offer] = Self.addressOffers(items) + Self.ownTypeOffers(items) + Self.textOffers(items)
    offers = items.isEmpty ? [] : (common + Self.privateOffers(parts)).uniqued(by: \.name)
    offeredTypes = offers.map(\.name)
  }

  /// Produces one of `offeredTypes`, off the main thread. Cancelling the task cancels the loads.
  ///
  /// If any item fails, so does the whole: the receiver would have no way to tell that one was missing.
  @concurrent package func content(for type: String) async throws -> OutgoingContent {
    guard let offer: Offer = offers.first(where: { $0.name.lowercased() == type.lowercased() }) else {
      throw NSError.itemUnavailable("\(type) is not on offer.")
    }
    return try await offer.produce()
  }

  /// Says that the drag is over or the clipboard has changed hands, and deletes the files written for other programs.
  ///
  /// A file manager starts copying only after it has reported the drop as finished, and may first ask a question, so
  /// the files of an accepted transfer stay for `grace` or until the app exits.
  package func finish(wasAccepted: Bool, grace: Duration = .seconds(3600)) {
    guard items.contains(where: { $0.addressSource != nil }) else { return }
    // The timer holds the files alone, so that the app's providers are released with the transfer.
    let exported: [SharedWork<LoadedFile>] = items.map(\.exported)
    DispatchQueue.global().asyncAfter(deadline: .after(wasAccepted ? grace : .zero)) { [lent = parts.lentFiles] in
      for file in exported { file.cancel() }
      lent.exchange([])
    }
  }

  private static func addressOffers(_ items: [OutgoingItem]) -> [Offer] {
    guard items.contains(where: { $0.addressSource != nil }) else { return [] }
    let list: Offer = (
      DesktopType.uriList,
      { OutgoingContent(try URIList.encode(await items.concurrentMap { try await $0.address() })) }
    )
    guard items.count == 1, let item: OutgoingItem = items.first, !item.isFile else { return [list] }
    let link: Offer = (
      DesktopType.mozillaURL,
      { OutgoingContent(URIList.encodeTitled(try await item.address(), title: item.provider.suggestedName)) }
    )
    return [list, link]
  }

  /// A lone item's representations as they are. Images or documents cannot be joined, so several go only as files.
  private static func ownTypeOffers(_ items: [OutgoingItem]) -> [Offer] {
    guard items.count == 1, let item: OutgoingItem = items.first else { return [] }
    let covered: Set<UTType> = Set(String.readableTypeIdentifiersForItemProvider.map(UTType.init(unchecked:)))
      .union([.fileURL, .html, RichText.type])
    return item.representations.compactMap { source in
      if source.type.identifier == ColorComponents.typeIdentifier {
        return (DesktopType.color, { OutgoingContent(try ColorComponents(data: await item.data(source)).desktopData) })
      }
      guard !covered.contains(source.type), !source.type.conforms(to: .directory),
        let name: String = DesktopType.name(for: source.type)
      else { return nil }
      return (name, { OutgoingContent([try await item.segment(source)]) })
    }
  }

  private static func textOffers(_ items: [OutgoingItem]) -> [Offer] {
    var offers: [Offer] = []
    if items.contains(where: { $0.markup != nil }) {
      let html: @Sendable () async throws -> OutgoingContent = {
        let pieces: [String] = try await items.filter { $0.markup != nil || $0.hasText }.concurrentMap {
          try await $0.html()
        }
        return OutgoingContent(Data(HTMLWriter.document(joining: pieces).utf8))
      }
      offers.append((DesktopType.html, html))
    }
    guard items.contains(where: \.hasText) else { return offers }
    let text: @Sendable () async throws -> OutgoingContent = {
      let lines: [String] = try await items.filter(\.hasText).concurrentMap { try await $0.text() }
      return OutgoingContent(Data(lines.joined(separator: "\n").utf8))
    }
    return offers + DesktopType.outgoingText.map { ($0, text) }
  }

  private static func privateOffers(_ parts: OutgoingParts) -> [Offer] {
    let manifest: Offer = (Manifest.typeName, { OutgoingContent(try parts.manifest()) })
    return [manifest]
      + (0..<parts.count).map { part in (Manifest.typeName(ofPart: part), { try await parts.content(ofPart: part) }) }
  }
}
