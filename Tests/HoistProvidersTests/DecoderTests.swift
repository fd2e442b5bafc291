import HoistProviders
import Testing

@Suite struct DecoderTests {
  @Test("Any text survives every Unicode form, with or without a trailing NUL") func textRoundTrip() throws {
    var random = SeededGenerator(seed: 1)
    let forms: [(String.Encoding, marked: Bool, charsets: [String?])] = [
      (.utf8, false, [nil, "UTF-8"]), (.utf8, true, [nil, "utf-8"]),
      (.utf16LittleEndian, true, ["UTF-16", "UTF-16LE"]), (.utf16BigEndian, true, ["Utf-16"]),
      (.utf16LittleEndian, false, ["utf-16LE"]), (.utf16BigEndian, false, ["UTF-16be"]),
    ]
    for _ in 0..<2000 {
      let text = random.text(from: ["a", " ", "\n", "\r\n", "ü", "e\u{301}", "東", "一", "🙂", "\u{FFFD}"], count: 0...12)
      let (encoding, marked, charsets) = forms.randomElement(using: &random)!
      let mark: [UInt8] =
        encoding == .utf8 ? [0xEF, 0xBB, 0xBF] : encoding == .utf16BigEndian ? [0xFE, 0xFF] : [0xFF, 0xFE]
      let data = Data(marked ? mark : []) + (text + (Bool.random(using: &random) ? "\0" : "")).data(using: encoding)!
      let decoded = try TextDecoder.decode(data, charset: charsets.randomElement(using: &random)!)
      try #require(decoded.bytes == text.bytes, "\(Array(data))")
    }
  }

  @Test("Any paths survive every way of writing a URI list") func listRoundTrip() throws {
    var random = SeededGenerator(seed: 2)
    let pieces = ["a", " ", "+", "#", "%", "%20", "?", "&", ";", ":", "ü", "\u{301}", "東", "🙂", "e.", "\\", "\""]
    for _ in 0..<1000 {
      let paths = (0..<Int.random(in: 0...4, using: &random)).map {
        "/d\($0)/" + random.text(from: pieces, count: 1...6)
      }
      var list = ""
      for path in paths {
        let escaped = URL(fileURLWithPath: path, isDirectory: false).absoluteString.dropFirst("file://".count)
        list += random.text(from: ["", "\n", "\r\n", "# file:///comment\r\n"], count: 1...2)
        list += random.text(from: ["file:", "file://", "file://localhost", "FILE://LocalHost"], count: 1...1)
        list +=
          (Bool.random(using: &random) ? path : String(escaped)) + random.text(from: ["\n", "\r\n"], count: 1...1)
      }
      let data = (list + (Bool.random(using: &random) ? "\0" : "")).bytes
      let urls = try URIList.decode(data, fileExists: paths.contains)
      try #require(urls.map(\.path) == paths, "\(list.debugDescription)")
      try #require(try URIList.decode(URIList.encode(urls), fileExists: { _ in false }) == urls)
    }
  }

  @Test("Odd lines are skipped or read as their sender meant") func oddLines() throws {
    let cases: [(String, [String])] = [
      ("just words\n:\nfile:\nfile:relative\nfile:///a%00b", []), ("/plain path", ["file:///plain%20path"]),
      ("  file:///a%zz%  ", ["file:///a%25zz%25"]), ("file:///%FF", ["file:///%FF"]),
      ("file:///doc.html#part\nfile:///a%23b?q=1#c", ["file:///doc.html", "file:///a%23b"]),
      ("https://example.com/?a=b+c#d\rmailto:x@example.com", ["https://example.com/?a=b+c#d", "mailto:x@example.com"]),
    ]
    for (list, expected) in cases {
      #expect(try URIList.decode(list.bytes, fileExists: { _ in false }).map(\.absoluteString) == expected)
    }
  }

  @Test("Random bytes give an error or a well-formed answer") func noise() throws {
    var random = SeededGenerator(seed: 3)
    let pieces = ["file:", "//", "/", "%", "%2", "\n", "\r", "#", "\0", "http:", "[", "@", " "].map(\.bytes)
    for _ in 0..<3000 {
      var data = Data()
      for _ in 0..<Int.random(in: 0...10, using: &random) {
        data +=
          Bool.random(using: &random)
          ? pieces.randomElement(using: &random)! : Data([.random(in: 0...255, using: &random)])
      }
      let urls = ((try? URIList.decode(data)) ?? []) + ((try? URIList.decodeTitled(data)) ?? []).map(\.url)
      try #require(try URIList.encode(urls).count { $0 == 0x0A } == urls.count)
    }
  }

  @Test("P16: an address is read from a property list, unless that is absurdly nested") func propertyLists()
    async throws
  {
    for format in [PropertyListSerialization.PropertyListFormat.xml, .binary] {
      let list = try PropertyListSerialization.data(fromPropertyList: ["a:b", ""], format: format, options: 0)
      #expect(await NSItemProvider.of(list, as: "public.url").url().value?.absoluteString == "a:b")
    }
    for depth in [2_300, 200_000] {
      let provider = NSItemProvider.of(["public.url": "<plist>" + String(repeating: "<array>", count: depth)])
      #expect(await provider.url().isUnavailable)
      #expect(await provider.string().isUnavailable)
    }
  }

  @Test("P16: external UTF-16 with no mark is big-endian", arguments: ["A", "東京"])
  func externalUTF16(text: String) async {
    let provider = NSItemProvider.of(text.data(using: .utf16BigEndian)!, as: "public.utf16-external-plain-text")
    #expect(await provider.string().value == text)
  }

  @Test("Text in a stated charset arrives whole, or not at all") func statedCharsets() async {
    let cases: [(charset: String, bytes: [UInt8], text: String?)] = [
      ("windows-1251", [0xC4, 0xC5], "ДЕ"), ("Shift_JIS", [0x93, 0x8C], "東"), ("koi8-r", [0x41], nil),
      ("UTF-32LE", [0xFF, 0xFE, 0, 0, 0x41, 0, 0, 0], "A"), ("UTF-32BE", [0, 0, 0, 0x41, 0, 1], nil),
    ]
    for (charset, bytes, text) in cases {
      let items = await FakePeer(["text/plain;charset=\(charset)": Data(bytes)]).items()
      let loaded = await items[0].string()
      #expect(loaded.value == text && (text != nil || loaded.message.contains(charset.lowercased())), "\(charset)")
    }
  }

  @Test("HTML is labelled by its mark, then its type, then its meta element") func htmlLabels() async {
    let meta = "<meta http-equiv=Content-Type content='text/html; charset=ISO-8859-1'>"
    let peers = [
      FakePeer(["text/html": "é’".bytes]), FakePeer(["text/html;charset=utf-8": "é’".data(using: .utf16)!]),
      FakePeer(["text/html": meta.bytes + [0xE9, 0x92]]), FakePeer(["text/html;charset=utf-8": (meta + "é’").bytes]),
      FakePeer(["text/html": "<meta charset=utf-16>é’".bytes]),
    ]
    for peer in peers {
      let item = await peer.items()[0]
      let loaded = await answer { item.loadObject(ofClass: NSAttributedString.self, completionHandler: $0) }
      #expect((loaded.value as? NSAttributedString)?.string == "é’")
    }
  }

  @Test("A file whose name is not UTF-8 fails with an error that names it") func undecodableName() async {
    let item = await FakePeer(["text/uri-list": "file:///menus/caf%E9.txt".bytes]).items()[0]
    let messages = await [item.data("public.data").message, item.file("public.data").message]
    #expect(await (messages + [item.inPlace("public.data").message]).allSatisfy { $0.contains("/menus/caf%E9.txt") })
    #expect(item.suggestedName == "caf%E9.txt")
  }

  @Test("A quoted file name may hold a semicolon") func quotedParameter() async {
    let items = await FakePeer([#"application/octet-stream;name="a;b.png""#: Data([1])]).items()
    #expect(items.map(\.suggestedName) == ["a;b.png"] && items[0].registeredContentTypes == [.png])
  }
}
