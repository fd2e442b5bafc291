import HoistProviders
import Testing

@Suite struct IncomingTests {
  @Test("Text is the same in every form that programs send") func textForms() async {
    let text = "Zürich 東京 🙂"
    let cases: [(FakePeer, String)] = [
      (FakePeer(["text/plain": "Z\\u00fcrich".bytes, "text/plain;charset=utf-8": text.bytes]), text),
      (FakePeer(["STRING": "?".bytes, "UTF8_STRING": (text + "\0").bytes]), text),
      (FakePeer(["text/plain": text.bytes]), text),
      (FakePeer(["text/plain;charset=x": Data(), "STRING": Data([0xFC])]), "ü"),
      (FakePeer(["Text/Plain; CHARSET=\"UTF-16\"": text.data(using: .utf16BigEndian)!]), text),
      (FakePeer(["STRING": Data([0x5A, 0xFC, 0])]), "Zü"),
      (FakePeer(["text/plain;charset=Windows-1252": Data([0x80])]), "€"), (FakePeer(["STRING": Data()]), ""),
    ]
    for (peer, expected) in cases {
      let items = await peer.items()
      #expect(items.map(\.registeredTypeIdentifiers) == [["public.utf8-plain-text"]] && peer.reads.value.isEmpty)
      #expect(await items.first?.string().value == expected, "\(peer.offeredTypes)")
    }
  }

  @Test("Bytes that are not text fail to load") func notText() async {
    let png = Data([0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A, 0, 0, 0, 0x0D])
    let peers = [
      FakePeer(["UTF8_STRING": png]), FakePeer(["text/plain": png]), FakePeer(["text/plain": Data([0x5A, 0xFC])]),
      FakePeer(["text/plain": Data([0xFF, 0xFE, 0xFD])]),
    ]
    for peer in peers {
      let loaded = await peer.items()[0].string()
      #expect(loaded.isUnavailable && loaded.message.contains("UTF-"))
    }
  }

  @Test("Each entry of a URI list is an item of the file's own type") func files() async throws {
    let scratch = try Scratch()
    let picture = try scratch.write("pixels", to: "a b.png")
    let list = "# files\r\n\(picture.absoluteString)\r\n\r\nfile:\(scratch.url.path)\nhttps://example.com/\n"
    let items = await FakePeer(["text/plain": "paths".bytes, "text/uri-list": list.bytes]).items()
    let address = ["public.file-url", "public.url"]
    let expected = [["public.png"] + address, ["public.folder"] + address, ["public.url"]]
    try #require(items.map(\.registeredTypeIdentifiers) == expected)
    #expect(await items[0].text("public.image") == "pixels")
    #expect(await items[0].inPlace("public.image").value?.url == picture)
    #expect(await items[0].url().value == picture && items[0].suggestedName == "a b.png")
  }

  @Test("A text file loads as its contents, not as the path sent beside it") func textFile() async throws {
    let scratch = try Scratch()
    let file = try scratch.write("contents", to: "a.txt")
    let items = await FakePeer(["UTF8_STRING": file.path.bytes, "text/uri-list": file.absoluteString.bytes]).items()
    #expect(await items.first?.string().value == "contents")
    let remote = await FakePeer(["text/uri-list": "file://elsewhere.invalid\(file.path)".bytes]).items()
    #expect(remote.map(\.registeredTypeIdentifiers) == [["public.url"]])
  }

  @Test("A browser's image is one item with its link, markup and text") func browser() async throws {
    let peer = FakePeer([
      "text/plain": "https://example.com/cat".bytes, "text/_moz_htmlcontext": Data(),
      "text/x-moz-url": "https://example.com/cat\nA cat".data(using: .utf16LittleEndian)!,
      "image/png": "pixels".bytes, "text/html": "<b>Käse</b>".data(using: .utf16)!,
    ])
    let item = try #require(await peer.items().first)
    #expect(item.registeredContentTypes == [.png, .html, .url, .utf8PlainText] && item.suggestedName == "A cat")
    #expect(peer.reads.value == ["text/x-moz-url"])
    #expect(await item.url().value?.path == "/cat")
    #expect(await item.text("public.html") == "<b>Käse</b>")
    #expect(await item.file("public.image").value?.url.lastPathComponent == "A cat.png")
    let chromium = await FakePeer(["application/octet-stream;name=\"Cat.JPG\"": Data()]).items().first
    #expect(chromium?.registeredContentTypes == [.jpeg] && chromium?.suggestedName == "Cat.JPG")
  }

  @Test(
    "A picture comes first from a browser, and last from a spreadsheet",
    arguments: [
      (["text/html", "text/plain", "image/png", "text/uri-list"], [UTType.png, .html, .url, .utf8PlainText]),
      (["text/html", "text/_moz_htmlinfo", "image/png"], [.png, .html]),
      (["text/html", "image/png", "text/plain"], [.html, .png, .utf8PlainText]),
      (["application/x-openoffice-emf", "image/png", "text/html", "STRING"], [.html, .utf8PlainText, .png]),
    ]) func order(offered: [String], expected: [UTType]) async
  {
    let items = await ScriptedPeer(offeredTypes: offered) { try await $1($0 == "text/uri-list" ? "a:b".bytes : Data()) }
      .items()
    #expect(items[0].registeredContentTypes.filter(\.isDeclared) == expected)
  }

  @Test(
    "A file that a pipe cuts short fails to load, at whatever byte",
    arguments: [
      (UTType.png, "\u{89}PNG\r\n\u{1A}\n\0\0\0\u{4}IDATIENDcrc_\0\0\0\0IENDcrc_"),
      (.jpeg, "ÿØÿá\0\u{4}ÿÙÿÚscanÿÙ"), (.bmp, "BM\u{8}\0\0\0xy"), (.webP, "RIFF\u{4}\0\0\0WEBP"),
      (.pdf, "%PDF-1.4 %%EOF"), (.zip, "PK\u{3}\u{4}xPK\u{5}\u{6}"),
    ]) func cutShort(type: UTType, latin1: String) async
  {
    let whole = Data(latin1.unicodeScalars.map { UInt8($0.value) })
    for count in 0...whole.count {
      let peer = ScriptedPeer(offeredTypes: [type.preferredMIMEType!], detectsTruncation: false) {
        try await $1(whole.prefix(count))
      }
      let item = await peer.items()[0]
      let failures = await [item.data(type.identifier).isUnavailable, item.file(type.identifier).isUnavailable]
      #expect(failures == [count < whole.count, count < whole.count], "\(count)")
    }
  }

  @Test("The portal supplies files whose paths cannot be reached") func portal() async throws {
    let scratch = try Scratch()
    let file = try scratch.write("x", to: "a.pdf")
    let hidden = scratch.url.appendingPathComponent("sandbox/a.pdf")
    for (key, expected) in [("key\0", file), ("stale", hidden)] {
      let peer = FakePeer(
        ["application/vnd.portal.filetransfer": key.bytes, "text/uri-list": hidden.absoluteString.bytes],
        portal: ["key": [file]])
      #expect(await peer.items().first?.url().value == expected)
    }
  }

  @Test("A list that cannot be read while hovering is read again, and then only once") func lateList() async {
    let reads = Locked(0)
    let peer = ScriptedPeer(offeredTypes: ["text/uri-list"]) { _, receive in
      guard reads.exchange(reads.value + 1) > 0 else { throw CocoaError(.fileReadUnknown) }
      try await receive("a:1\na:2".bytes)
    }
    let transfer = IncomingTransfer(source: peer)
    #expect(await transfer.providers().map(\.registeredContentTypes) == [[.url]])
    #expect(await transfer.providers().count == 2)
    #expect(await transfer.providers().count == 2 && reads.value == 2)
  }

  @Test("Each limit fails its load with an error that names it") func limits() async throws {
    var limits = TransferLimits()
    (limits.bytesInMemory, limits.itemCount) = (100, 2)
    let endless = ScriptedPeer(offeredTypes: ["image/png"]) { _, receive in
      while true { try await receive(Data(count: 30)) }
    }
    #expect(await endless.items(limits: limits)[0].data("public.png").message.contains("bytesInMemory"))
    let large = await FakePeer(["image/png": Data(count: 101)]).items(limits: limits)[0]
    #expect(await large.file("public.png").value?.data?.count == 101)
    let many = await FakePeer(["text/uri-list": "a:1\na:2\na:3".bytes, "STRING": Data()]).items(limits: limits)
    #expect(await many[0].string().message.contains("itemCount"))
    limits.silence = .milliseconds(1)
    let release = Promise<Bool>()
    let deaf = ScriptedPeer(offeredTypes: ["image/png"]) { _, _ in _ = await release.value }
    #expect(await deaf.items(limits: limits)[0].data("public.png").message.contains("silence"))
    release.fulfil(true)
    try limits.checkImage(width: 10_000, height: 10_000)
    let error = #expect(throws: NSError.self) { try limits.checkImage(width: .max, height: .max) }
    #expect(error?.localizedDescription.contains("megapixels") == true)
  }

  @Test("P9: cancelling a load stops the read") func cancelling() async {
    let (started, stopped) = (Promise<Bool>(), Promise<Bool>())
    let peer = ScriptedPeer(offeredTypes: ["image/png"]) { _, _ in
      await withTaskCancellationHandler {
        started.fulfil(true)
        _ = await stopped.value
      } onCancel: {
        stopped.fulfil(true)
      }
    }
    let done = Promise<Answer<Data>>()
    let progress = await peer.items()[0].loadDataRepresentation(for: .png, completionHandler: done.completion())
    _ = await started.value
    progress.cancel()
    #expect(await done.value.isUnavailable)
    #expect(await stopped.value)
  }

  @Test("The desktop's database resolves types that the table lacks") func database() {
    struct Database: MIMEDatabase {
      func mimeType(forFilenameExtension name: String) -> String? { name == "zzsh" ? "application/x-zzsh" : nil }
      func filenameExtension(forMIMEType type: String) -> String? { type == "application/x-zzsh" ? "zzsh" : nil }
      func mimeType(_ type: String, isKindOf ancestor: String) -> Bool {
        type == "application/x-zzsh" && ancestor == "text/plain"
      }
    }
    TypeRegistry.install(Database())
    let type = UTType(filenameExtension: "zzsh", conformingTo: .plainText)
    #expect(type?.preferredMIMEType == "application/x-zzsh" && type?.preferredFilenameExtension == "zzsh")
  }
}
