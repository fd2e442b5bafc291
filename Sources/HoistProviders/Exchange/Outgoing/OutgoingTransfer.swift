import Foundation

/// Items offered to other programs, through a drag or the clipboard. Nothing is produced until one asks.
///
/// Only representations that are visible to all are offered. Keeping a restricted session in is up to the caller.
package final class OutgoingTransfer: Sendable {
  /// Hands files to the desktop's file-transfer portal, and returns the key that a receiver exchanges for them.
  package typealias Portal = @Sendable ([URL]) async throws -> String

  private typealias Offer = (name: String, produce: @Sendable () async throws -> OutgoingContent)

  /// The MIME types and X11 targets to announce, best first. Empty if nothing may leave the process.
  package let offeredTypes: [String]

  /// Whether every item is a file that the receiver may move.
  package let allowsMove: Bool

  private let items: [OutgoingItem]
  private let parts: OutgoingParts
  private let offers: [Offer]
  private let departures: Handoff<(any DispatchSourceRead)?>

  /// On the clipboard, files are also offered as file managers paste them, and may move only if they were cut.
  package init(_ providers: [NSItemProvider], isForClipboard: Bool = false, portal: Portal? = nil) {
    items = providers.compactMap(OutgoingItem.init)
    parts = OutgoingParts(items)
    let movable: [MovableFile] = items.filter { !isForClipboard || $0.provider.isFileMoveRequested }.compactMap(
      \.movableFile)
    allowsMove = !items.isEmpty && movable.count == items.count
    departures = Handoff(allowsMove ? MovableFile.watch(movable) : nil)
    let areFiles: Bool = items.contains(where: \.isFile) && items.allSatisfy { $0.isFile || $0.addressSource == nil }
    var files: [Offer] = areFiles && isForClipboard ? Self.fileManagerOffers(items, isCut: allowsMove) : []
    if areFiles, let portal { files += Self.portalOffers(items, through: portal) }
    let common: [Offer] = Self.addressOffers(items) + files + Self.ownTypeOffers(items) + Self.textOffers(items)
    offers = items.isEmpty ? [] : (common + Self.privateOffers(parts)).uniqued(by: \.name)
    offeredTypes = offers.map(\.name)
  }

  /// The types whose bytes still mean something when this process has gone, and its temporary files with it.
  package var lastingTypes: [String] {
    let addresses: [String] = [DesktopType.uriList] + DesktopType.copiedFiles
    let lapsing: [String] = DesktopType.portalKeys + (items.contains(where: \.needsTemporaryFile) ? addresses : [])
    return offeredTypes.filter { !lapsing.contains($0) }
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
    DispatchQueue.global().asyncAfter(deadline: .after(wasAccepted ? grace : .zero)) {
      [lent = parts.lentFiles, departures] in
      departures.value?.cancel()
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

  private static func fileManagerOffers(_ items: [OutgoingItem], isCut: Bool) -> [Offer] {
    // GNOME Files refuses a list with a blank line, so none ends it.
    let list: @Sendable () async throws -> OutgoingContent = {
      let lines: [String] = try await items.concurrentMap { try await $0.address().absoluteString }
      return OutgoingContent(Data(([isCut ? "cut" : "copy"] + lines).joined(separator: "\n").utf8))
    }
    let mark: Offer = (DesktopType.kdeCut, { OutgoingContent(Data("1".utf8)) })
    return DesktopType.copiedFiles.map { ($0, list) } + (isCut ? [mark] : [])
  }

  /// GTK 4 prefers the key to the URI list and has no second try, and many portals refuse a folder. So none is offered
  /// where a folder may be among the files.
  private static func portalOffers(_ items: [OutgoingItem], through portal: @escaping Portal) -> [Offer] {
    let areRegular: Bool = items.allSatisfy { item in
      item.addressSource.map { !$0.type.conforms(to: .directory) && !$0.type.conforms(to: .url) } ?? true
    }
    let key: @Sendable () async throws -> OutgoingContent = {
      OutgoingContent(Data((try await portal(items.concurrentMap { try await $0.address() }) + "\0").utf8))
    }
    return areRegular ? DesktopType.portalKeys.map { ($0, key) } : []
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
