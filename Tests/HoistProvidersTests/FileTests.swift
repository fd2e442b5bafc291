import HoistProviders
import Testing

@Suite struct FileTests {
  let scratch: Scratch

  init() throws { scratch = try Scratch() }

  @Test("P11: data loads as a private, named copy that goes as the completion returns") func temporaryCopy()
    async throws
  {
    let scope = LoadScope.opened()
    let seen = Promise<(URL, [Int?])>()
    scope.gated(.of(["com.adobe.pdf": "x"], name: "Report")).loadFileRepresentation(for: .pdf) { url, _, _ in
      let modes = [url!, url!.deletingLastPathComponent()].map {
        (try? FileManager.default.attributesOfItem(atPath: $0.path)[.posixPermissions] as? NSNumber)?.intValue
      }
      seen.fulfil((url!, modes))
    }
    let (url, modes) = await seen.value
    await scope.endAndWait()
    #expect(url.lastPathComponent == "Report.pdf" && modes == [0o600, 0o700])
    #expect(!exists(url.deletingLastPathComponent()))
  }

  @Test("P11: a file loads as data even if its source deletes it straight away") func vanishingFile() async {
    let provider = NSItemProvider()
    provider.registerFileRepresentation(for: .plainText) { [scratch] completion in
      DispatchQueue.main.async {
        let url = try! scratch.write("hello", to: "a.txt")
        completion(url, false, nil)
        try! FileManager.default.removeItem(at: url)
      }
      return nil
    }
    #expect(await provider.string().value == "hello")
    #expect(await provider.file("public.text").value?.data == Data("hello".utf8))
  }

  @Test("P11: a folder loads as a copy but not as data, and a pipe not at all") func folders() async throws {
    try scratch.write("x", to: "inner.txt")
    let folder = try #require(NSItemProvider(contentsOf: scratch.url))
    #expect(folder.registeredTypeIdentifiers == ["public.folder", "public.file-url", "public.url"])
    #expect(await folder.data("public.folder").isUnavailable)
    let copy = try #require(await folder.inPlace("public.folder").value)
    #expect(!copy.isOriginal && exists(copy.url.appendingPathComponent("inner.txt")))
    let pipe = scratch.url.appendingPathComponent("pipe")
    mkfifo(pipe.path, 0o600)
    #expect(await NSItemProvider(contentsOf: pipe)?.data("public.data").isUnavailable == true)
  }

  @Test("P12: only a file registered to open in place is the original") func inPlace() async throws {
    let url = try scratch.write("x", to: "a.png")
    let open = NSItemProvider(contentsOf: url, contentType: nil, openInPlace: true)
    #expect(open.registeredContentTypesForOpenInPlace == [.png])
    let original = try #require(await open.inPlace("public.image").value)
    #expect(original.isOriginal && original.url == url)
    let closed = try #require(NSItemProvider(contentsOf: url))
    #expect(!closed.hasRepresentationConforming(toTypeIdentifier: "public.png", fileOptions: .openInPlace))
    let scope = LoadScope.opened()
    let copy = try #require(await scope.gated(closed).inPlace("public.image").value)
    await scope.endAndWait()
    #expect(!copy.isOriginal && copy.url != url && exists(copy.url))
    let unknown = NSItemProvider(contentsOf: try scratch.write("", to: "a.zzz8"))
    #expect(unknown?.registeredTypeIdentifiers == ["public.data", "public.file-url", "public.url"])
    #expect(await closed.url().value == url)
    #expect(try await closed.loadItem(forTypeIdentifier: "public.file-url") as? URL == url)
    #expect(OutgoingTransfer([closed]).commonTypes == ["text/uri-list", "image/png"])
  }

  @Test("A suggested name gets a fitting extension and cannot leave its folder") func names() async {
    let cases: [(String?, String, String)] = [
      (nil, "public.png", "Untitled.png"), ("a.JPG", "public.jpeg", "a.JPG"), ("v1.2", "public.png", "v1.2.png"),
      ("notes.md", "public.utf8-plain-text", "notes.md"), ("../../x", "public.data", ".._.._x"),
      ("..", "public.data", "Untitled"), ("/etc/x", "public.data", "_etc_x"), ("a\0b\n", "public.data", "a_b_"),
      ("../\u{301}x", "public.data", ".._\u{301}x"), ("~", "public.data", "~"),
      (String(repeating: "東", count: 200), "public.png", String(repeating: "東", count: 83) + ".png"),
    ]
    for (name, type, expected) in cases {
      let provider = NSItemProvider.of(Data([1]), as: type)
      provider.suggestedName = name
      let file = await provider.file(type).value
      #expect(file?.url.lastPathComponent == expected && file?.data == Data([1]), "\(expected)")
    }
  }

  @Test("P11: a folder that holds a pipe fails to load, and says why") func folderWithPipe() async throws {
    let inner = scratch.url.path + "/inner"
    try FileManager.default.createDirectory(atPath: inner, withIntermediateDirectories: false)
    try #require(symlink("..", inner + "/up") == 0)
    let folder = try #require(NSItemProvider(contentsOf: scratch.url))
    #expect(await folder.file("public.folder").value != nil)
    try #require(mkfifo(inner + "/pipe", 0o600) == 0)
    let loaded = await folder.file("public.folder")
    #expect(loaded.isUnavailable && loaded.message.contains("holds a pipe"))
  }
}
