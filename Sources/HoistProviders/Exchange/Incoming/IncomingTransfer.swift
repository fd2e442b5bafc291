import Foundation

/// What another program offers, in a drag or on the clipboard, as item providers. Content is read when it is loaded.
package final class IncomingTransfer: Sendable {
  private typealias Link = (url: URL, title: String?)

  private let reader: LimitedReader
  private let offered: [String]
  private let promised: PromisedFiles?
  private let addressBytes: SharedWork<Data> = SharedWork()
  private let listed: SharedWork<[NSItemProvider]> = SharedWork()

  package init(source: any IncomingSource, limits: TransferLimits = .current) {
    reader = LimitedReader(source: source, limits: limits)
    offered = source.offeredTypes
    promised = PromisedFiles(reader)
  }

  /// Whether a list must be read to know the items. If not, `provisionalProviders` is already the answer.
  package var needsEarlyRead: Bool { offered.contains(Manifest.typeName) || offersAddresses || promise != nil }

  /// Whether the list is a file manager's, and all that is needed. PCManFM gives up a cut at the first read of it.
  package var isFileManagersList: Bool {
    copiedFiles != nil && portalKey == nil && !offered.contains(Manifest.typeName)
  }

  /// Whether the items are files that are written after the drop, which may take long.
  package var isPromise: Bool { promise != nil }

  /// A source that offers its content directly as well, as a browser does, is not asked to save it.
  private var promise: PromisedFiles? { promised.flatMap { offersAddresses || !content.isEmpty ? nil : $0 } }

  /// What the types alone tell: one item, or none if nothing on offer is content.
  package var provisionalProviders: [NSItemProvider] {
    if let promise { return [promise.provisionalProvider] }
    let address: Representation = .incoming(.url) { [self] _ in
      let links: [Link] = try await links()
      guard links.count == 1 else {
        throw NSError.itemUnavailable("The other program listed \(links.count) addresses too late to make them items.")
      }
      return .data(Data(links[0].url.absoluteString.utf8))
    }
    return loneItem(addresses: offersAddresses ? [address] : [], name: nil)
  }

  /// The items, after reading the list of them if there is one. A list that was read is not read again.
  ///
  /// Past a limit there is one item, whose loads fail with that error. If the list cannot be read the answer is
  /// `provisionalProviders`; some programs send nothing before the drop, so it is worth asking again then.
  @concurrent package func providers() async -> [NSItemProvider] {
    do {
      return try await listed.value { [self] in
        let items: [NSItemProvider] = try await readItems()
        if await isCut() { for item in items { item.isFileMoveRequested = item.originalFile != nil } }
        return items
      }
    } catch {
      guard TransferLimits.isExceeded(by: error) else { return provisionalProviders }
      let types: [UTType] = provisionalProviders.first?.registeredContentTypes ?? [.data]
      let failing: [Representation] = types.map { .incoming($0) { _ in throw error } }
      return [NSItemProvider(contents: NSItemProvider.Contents(representations: failing))]
    }
  }

  private func readItems() async throws -> [NSItemProvider] {
    if let promise { return try await promise.files().map { Self.item(for: ($0, nil)) } }
    if offered.contains(Manifest.typeName) {
      let data: Data = try await reader.data(Manifest.typeName)
      // A manifest that makes no sense leaves the common types, which the same source offers too.
      do { return try IncomingParts(reader: reader, manifestData: data).providers } catch is DecodingError {}
    }
    let links: [Link] = offersAddresses ? try await links() : []
    guard links.count == 1, let link: Link = links.first else {
      return links.isEmpty ? loneItem(addresses: [], name: nil) : try await blocking { links.map(Self.item) }
    }
    let item: NSItemProvider = try await blocking { Self.item(for: link) }
    guard link.url.isLocalFile else { return loneItem(addresses: item.representations, name: link.title) }
    // The text that comes with a file is its path, which must not pass for its contents.
    for extra in content where !extra.type.conforms(to: .text) && !item.registeredContentTypes.contains(extra.type) {
      item.add(extra)
    }
    return [item]
  }

  // MARK: Addresses

  private func name(_ essence: String) -> String? { offered.first { (MIMEType($0)?.essence ?? $0) == essence } }

  private var titledList: String? { name(DesktopType.mozillaURL) ?? name(DesktopType.netscapeURL) }
  private var copiedFiles: String? { DesktopType.copiedFiles.lazy.compactMap(name).first }
  /// A file manager's first line is no address, so its list reads as a URI list.
  private var addressList: String? { copiedFiles ?? name(DesktopType.uriList) }
  private var portalKey: String? { DesktopType.portalKeys.lazy.compactMap(name).first }
  private var offersAddresses: Bool { (addressList ?? titledList ?? portalKey) != nil }

  private func links() async throws -> [Link] {
    var urls: [URL] = []
    if let list: String = addressList {
      let data: Data = try await bytes(ofList: list)
      urls = try await blocking { [reader] in try URIList.decode(data, limits: reader.limits) }
    }
    // The portal honours a key only once, so it is kept for paths that mean nothing on this side of a sandbox.
    if let portalKey,
      try await blocking({ [urls] in urls.isEmpty || urls.contains { $0.isLocalFile && access($0.path, R_OK) != 0 } })
    {
      do { urls = try await reader.portalFiles(portalKey) } catch {
        if urls.isEmpty || TransferLimits.isExceeded(by: error) { throw error }
      }
    }
    guard let titledList, !urls.contains(where: \.isLocalFile) else { return urls.map { ($0, nil) } }
    if urls.isEmpty { return try await titledLinks(titledList) }
    let titled: [Link] = (try? await titledLinks(titledList)) ?? []
    let titles: [URL: String?] = Dictionary(titled.map { ($0.url, $0.title) }) { first, _ in first }
    return urls.map { ($0, titles[$0] ?? nil) }
  }

  /// One read serves for the files and for whether they were cut.
  private func bytes(ofList name: String) async throws -> Data {
    try await addressBytes.value { [reader] in try await reader.data(name) }
  }

  private func isCut() async -> Bool {
    if let copiedFiles { return (try? await bytes(ofList: copiedFiles))?.starts(with: "cut\n".utf8) == true }
    guard let mark: String = name(DesktopType.kdeCut) else { return false }
    return (try? await reader.data(mark))?.first == UInt8(ascii: "1")
  }

  private func titledLinks(_ name: String) async throws -> [Link] {
    try URIList.decodeTitled(await reader.data(name), isUTF16: name != DesktopType.netscapeURL, limits: reader.limits)
  }

  private static func item(for link: Link) -> NSItemProvider {
    guard link.url.isLocalFile else {
      let address: Representation = .data(Data(link.url.absoluteString.utf8), type: .url)
      return NSItemProvider(contents: NSItemProvider.Contents(representations: [address], suggestedName: link.title))
    }
    let isFolder: Bool = link.url.isExistingDirectory
    let url: URL = isFolder ? URL(fileURLWithPath: link.url.path, isDirectory: true) : link.url
    let file: Representation = .file(url, type: .ofFile(url, isDirectory: isFolder), inPlace: true)
    return NSItemProvider(
      contents: NSItemProvider.Contents(
        representations: [file] + Representation.addresses(ofFile: url), suggestedName: url.fileName))
  }

  // MARK: Content

  /// One item with everything on offer. Plain text follows markup and addresses, wherever its source listed it.
  private func loneItem(addresses: [Representation], name: String?) -> [NSItemProvider] {
    let all: [Representation] = bestFirst(content + addresses + (text.map { [$0] } ?? []))
    let name: String? = offered.lazy.compactMap(DesktopType.fileName).first ?? name
    return all.isEmpty
      ? [] : [NSItemProvider(contents: NSItemProvider.Contents(representations: all, suggestedName: name))]
  }

  /// Two kinds of source do not list their best form first. LibreOffice puts a picture of its cells before their text,
  /// and Firefox the markup that refers to a picture before the picture, which comes with an address or with no text.
  private func bestFirst(_ all: [Representation]) -> [Representation] {
    func preferring(_ type: UTType) -> [Representation] {
      all.filter { $0.type.conforms(to: type) } + all.filter { !$0.type.conforms(to: type) }
    }
    if text != nil, offered.contains(where: { $0.hasPrefix(DesktopType.officePrefix) }) { return preferring(.text) }
    let hasMarkup: Bool = name(DesktopType.html) != nil
    return hasMarkup && (offersAddresses || text == nil) ? preferring(.image) : all
  }

  private var text: Representation? {
    offered.compactMap(TextTarget.init).min { $0.rank < $1.rank }.map { [reader] target in
      .incoming(.utf8PlainText) { _ in .data(Data(try target.decode(await reader.data(target.name)).utf8)) }
    }
  }

  /// Everything but plain text and addresses, in the source's order.
  private var content: [Representation] {
    offered.filter { TextTarget($0) == nil }.compactMap(representation).uniqued(by: \.type)
  }

  private func representation(named name: String) -> Representation? {
    let reader: LimitedReader = reader
    switch MIMEType(name) {
    case let mime? where mime.essence == DesktopType.color:
      return .incoming(UTType(unchecked: ColorComponents.typeIdentifier)) { _ in
        .data(try ColorComponents(desktopData: await reader.data(name)).data)
      }
    case let mime? where mime.essence == DesktopType.html:
      return .incoming(.html) { _ in .data(try HTMLEncoding.utf8(await reader.data(name), charset: mime.charset)) }
    default:
      return DesktopType.type(named: name).map { type in
        .incoming(type) { try await reader.payload(name, type: type, for: $0) }
      }
    }
  }
}
