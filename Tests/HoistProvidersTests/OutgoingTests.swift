import HoistProviders
import Testing

@Suite(.timeLimit(.minutes(10))) struct OutgoingTests {
  let textTypes = ["text/plain;charset=utf-8", "UTF8_STRING", "text/plain"]

  @Test("Several texts are joined, and nothing is produced before it is asked for") func joinedText() async throws {
    let (lazy, reply) = NSItemProvider.stalled()
    let gated = LoadScope(holdsResults: true).gated(NSItemProvider(object: "Zürich 東京 🙂"))
    let transfer = OutgoingTransfer([lazy, gated])
    #expect(await transfer.peer.items().count == 2)
    #expect(transfer.commonTypes == textTypes && reply.count == 0)
    async let text = transfer.text("UTF8_STRING")
    await reply.value("a".bytes, nil)
    #expect(try await text == "a\nZürich 東京 🙂")
  }

  @Test("P10: what is not visible to all is never offered") func hidden() async {
    let secret = NSItemProvider()
    secret.suggestedName = "Secret"
    secret.offer("secret".bytes, as: "public.utf8-plain-text", visibility: .ownProcess)
    #expect(OutgoingTransfer([secret]).offeredTypes.isEmpty)
    let note = NSItemProvider(object: Note("open"))
    note.teamData = Data([1])
    let items = await OutgoingTransfer([secret, note]).peer.items()
    #expect(items.map(\.registeredContentTypes) == [[.utf8PlainText]] && items[0].teamData == nil)
  }

  @Test("Files are written once under their suggested names, and removed afterwards") func files() async throws {
    let scratch = try Scratch()
    let original = try scratch.write("pdf", to: "x.pdf")
    let renamed = NSItemProvider(contentsOf: original, contentType: nil, openInPlace: true)
    renamed.suggestedName = "Q1 #1\r\nfile:///x"
    let transfer = OutgoingTransfer([
      renamed, .of(["public.png": "png"], name: "Cat"), .of(["public.utf8-plain-text": "text"], name: "Cat"),
      NSItemProvider(contentsOf: original, contentType: nil, openInPlace: true),
    ])
    let list = try await transfer.bytes("text/uri-list")
    let urls = try URIList.decode(list)
    #expect(urls.map(\.lastPathComponent) == ["Q1 #1__file:___x.pdf", "Cat.png", "Cat.txt", "x.pdf"])
    #expect(try urls.map { try String(contentsOf: $0, encoding: .utf8) } == ["pdf", "png", "text", "pdf"])
    #expect(try await transfer.bytes("text/uri-list") == list)
    transfer.finish(wasAccepted: false)
    while urls.prefix(3).contains(where: exists) { await Task.yield() }
    #expect(urls[3] == original && exists(original))
  }

  @Test("A lone item is offered under the desktop's names for its types") func names() async throws {
    let link = OutgoingTransfer([NSItemProvider(object: URL(string: "https://example.com/ü")!)])
    #expect(link.commonTypes == ["text/uri-list", "text/x-moz-url"] + textTypes)
    #expect(try await link.text("text/uri-list") == "https://example.com/%C3%BC\r\n")
    #expect(try await URIList.decodeTitled(link.bytes("text/x-moz-url")).first?.url.path == "/ü")
    let own = OutgoingTransfer([.of(["com.example.Card": "c", "application/x-raw": "r", "public.png": "p"])])
    #expect(
      own.commonTypes == ["text/uri-list", "application/x-uti.com.example.Card", "application/x-raw", "image/png"])
    let back = await FakePeer(["application/x-uti.com.example.Card": Data(), "application/x-raw": Data()]).items()
    #expect(back.first?.registeredTypeIdentifiers == ["com.example.Card", "application/x-raw"])
  }

  @Test("A colour travels as application/x-color") func color() async throws {
    let color = ColorComponents(red: 1, green: 0, blue: 0.2, alpha: 1)
    let sent = try await OutgoingTransfer([.of(color.data, as: ColorComponents.typeIdentifier)]).bytes(
      "application/x-color")
    #expect(sent == [UInt16(65535), 0, 13107, 65535].withUnsafeBytes { Data($0) })
    let whole = await FakePeer(["application/x-color": sent]).items()[0].data(ColorComponents.typeIdentifier)
    #expect(whole.value == color.data)
    let short = await FakePeer(["application/x-color": sent.prefix(7)]).items()[0].data(ColorComponents.typeIdentifier)
    #expect(short.isUnavailable)
  }

  @Test("Another Hoist process gets every item and representation", arguments: [2, 400])
  func hoistToHoist(count: Int) async throws {
    let sent = (0..<count).map {
      NSItemProvider.of(["com.example.card": "card \($0)", "public.png": ""], name: "N\($0)")
    }
    sent[0].registerDataRepresentation(for: .pdf) {
      $0(nil, nil)
      return nil
    }
    sent[1].preferredPresentationSize = CGSize(width: 3, height: 4)
    let transfer = OutgoingTransfer(sent)
    let items = await transfer.peer.items()
    try #require(items.map(\.registeredContentTypes) == sent.map(\.registeredContentTypes))
    #expect(transfer.offeredTypes.count < 270)
    #expect(items[1].preferredPresentationSize.height == 4 && items[1].suggestedName == "N1")
    for index in Array(items.indices) + [1] { #expect(await items[index].text("com.example.card") == "card \(index)") }
    #expect(await items[1].data("public.png").value == Data())
    #expect(await items[0].data("com.adobe.pdf").isUnavailable)
  }

  @Test("Folders and in-place files reach another Hoist process") func hoistFiles() async throws {
    let scratch = try Scratch()
    let file = try scratch.write("x", to: "a.txt")
    let sent = [
      NSItemProvider(contentsOf: file, contentType: nil, openInPlace: true), NSItemProvider(contentsOf: scratch.url)!,
    ]
    let items = await OutgoingTransfer(sent).peer.items()
    #expect(await items[0].inPlace("public.text").value?.url == file)
    let folder = try #require(await items[1].inPlace("public.folder").value)
    #expect(!folder.isOriginal && exists(folder.url.appendingPathComponent("a.txt")))
  }

  @Test("A Hoist process that dies mid-transfer, or sends nonsense, causes no wrong data") func brokenPeer() async {
    let transfer = OutgoingTransfer([NSItemProvider(object: "whole")])
    for kept in [0, 3, 10] {
      let dying = ScriptedPeer(offeredTypes: transfer.offeredTypes) { type, receive in
        try await receive(transfer.bytes(type).prefix(type.contains("part") ? kept : .max))
      }
      #expect(await dying.items()[0].string().isUnavailable)
    }
    let confused = FakePeer(["application/x-hoist-items-v1": "{]".bytes, "UTF8_STRING": "plain".bytes])
    #expect(await confused.items()[0].string().value == "plain")
  }

  @Test("100 MB streams from file to file in small chunks, with no room for it in memory") func largeFile() async throws
  {
    let scratch = try Scratch()
    let size = 100_000_000
    let file = try scratch.write("start", to: "big.mp4")
    truncate(file.path, size)
    let sender = OutgoingTransfer([NSItemProvider(contentsOf: file)!]).peer
    let largest = Locked(0)
    let peer = ScriptedPeer(offeredTypes: sender.offeredTypes) { type, receive in
      try await sender.read(type) { chunk in
        largest.withLock { $0 = max($0, chunk.count) }
        try await receive(chunk)
      }
    }
    var limits = TransferLimits()
    limits.bytesInMemory = 1 << 20
    let item = await peer.items(limits: limits)[0]
    let same = Promise<Bool>()
    item.loadFileRepresentation(forTypeIdentifier: "public.movie") { url, _ in
      same.fulfil(url.map { FileManager.default.contentsEqual(atPath: $0.path, andPath: file.path) } ?? false)
    }
    #expect(await same.value && largest.value <= 1 << 18)
    #expect(await item.data("public.movie").message.contains("1 MiB"))
  }

  @Test("100 MB of data is loaded and sent without being copied") func largeData() async throws {
    let data = Data(count: 100_000_000)
    let address = data.withUnsafeBytes { Int(bitPattern: $0.baseAddress) }
    let provider = NSItemProvider.of(data, as: "public.png")
    #expect(await provider.data("public.png").value?.withUnsafeBytes { Int(bitPattern: $0.baseAddress) } == address)
    let content = try await OutgoingTransfer([provider]).content(for: "image/png")
    var sent = 0
    while let chunk = try await content.nextChunk(),
      chunk.withUnsafeBytes({ Int(bitPattern: $0.baseAddress) }) == address + sent
    {
      sent += chunk.count
    }
    #expect(sent == data.count)
  }
}
