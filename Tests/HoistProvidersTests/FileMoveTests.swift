import HoistProviders
import Testing

@Suite struct FileMoveTests {
  let (home, away): (Scratch, Scratch)

  init() throws { (home, away) = try (Scratch(), Scratch()) }

  private func take(_ provider: NSItemProvider, into folder: URL) async -> Answer<URL> {
    await answer { provider.takeFile(into: folder, completionHandler: $0) }
  }

  private func names(in folder: URL) throws -> [String] {
    try FileManager.default.contentsOfDirectory(atPath: folder.path).sorted()
  }

  @Test("A file or folder goes out as itself, unless it is renamed") func original() async throws {
    for url in [try home.write("x", to: "a.txt"), home.url] {
      let provider = try #require(NSItemProvider(contentsOf: url))
      #expect(try await URIList.decode(OutgoingTransfer([provider]).bytes("text/uri-list")).map(\.path) == [url.path])
      provider.allowFileMove {}
      #expect(OutgoingTransfer([provider]).allowsMove && !OutgoingTransfer([provider], isForClipboard: true).allowsMove)
      provider.suggestedName = "other"
      let renamed = OutgoingTransfer([provider], isForClipboard: true)
      #expect(!OutgoingTransfer([provider]).allowsMove && !renamed.lastingTypes.contains("text/uri-list"))
    }
  }

  @Test("Taking a file replaces nothing, and keeps its mode and date") func copying() async throws {
    let file = try home.write("new", to: "a.sh")
    let date = Date(timeIntervalSince1970: 1e9)
    try FileManager.default.setAttributes([.posixPermissions: 0o750, .modificationDate: date], ofItemAtPath: file.path)
    let old = try away.write("old", to: "a.sh")
    let copy = try #require(await take(NSItemProvider(contentsOf: file)!, into: away.url).value)
    let attributes = try FileManager.default.attributesOfItem(atPath: copy.path)
    #expect(attributes[.posixPermissions] as? Int == 0o750 && attributes[.modificationDate] as? Date == date)
    #expect(await take(.of(["public.png": "p"], name: "../Map"), into: away.url).value != nil)
    #expect(try names(in: away.url) == [".._Map.png", "a 2.sh", "a.sh"])
    #expect(try [old, copy, file].map { try String(contentsOf: $0, encoding: .utf8) } == ["old", "new", "new"])
  }

  @Test(
    "Each file manager's cut moves the file, and its copy does not",
    arguments: [
      (["x-special/gnome-copied-files": "cut\nFILE"], true), (["x-special/mate-copied-files": "copy\nFILE"], false),
      (["text/uri-list": "FILE", "application/x-kde-cutselection": "1"], true),
      (["text/uri-list": "FILE", "application/x-kde-cutselection": "0"], false),
    ]) func cut(offer: [String: String], moves: Bool) async throws
  {
    let file = try home.write("x", to: "a b.txt")
    let peer = ScriptedPeer(offeredTypes: Array(offer.keys)) {
      try await $1(offer[$0]!.replacing("FILE", with: file.absoluteString).bytes)
    }
    #expect(await take(peer.items()[0], into: away.url).value?.lastPathComponent == "a b.txt")
    #expect(exists(file) != moves)
  }

  @Test("A cut reaches another Hoist app, and the source hears when its file has gone") func hoistToHoist() async throws
  {
    let file = try home.write("x", to: "a.txt")
    let (provider, gone) = (NSItemProvider(contentsOf: file)!, Promise<Bool>())
    provider.allowFileMove { gone.fulfil(!exists(file)) }
    let transfer = OutgoingTransfer([provider.asCut], isForClipboard: true)
    defer { transfer.finish(wasAccepted: false) }
    #expect(try await transfer.text("x-special/gnome-copied-files") == "cut\n" + file.absoluteString)
    #expect(await take(transfer.peer.items()[0], into: away.url).value != nil)
    #expect(await gone.value)
  }

  @Test("Between file systems, a folder goes only once all of it has arrived") func acrossFileSystems() async throws {
    let far = URL(fileURLWithPath: "/dev/shm/hoist-test-\(UUID())")
    try FileManager.default.createDirectory(at: far, withIntermediateDirectories: true)
    defer { try? FileManager.default.removeItem(at: far) }
    try home.write("x", to: "a.txt")
    try #require(mkfifo(home.url.path + "/pipe", 0o600) == 0)
    let folder = NSItemProvider(contentsOf: home.url)!
    folder.allowFileMove {}
    #expect(await take(folder.asCut, into: far).message.contains("holds a pipe"))
    #expect(try names(in: far) == [] && names(in: home.url) == ["a.txt", "pipe"])
    unlink(home.url.path + "/pipe")
    let moved = try #require(await take(folder.asCut, into: far).value)
    #expect(try names(in: moved) == ["a.txt"] && !exists(home.url))
  }

  @Test("A folder is neither moved nor copied into itself", arguments: [false, true]) func cycle(moves: Bool)
    async throws
  {
    let inner = home.url.appendingPathComponent("inner")
    try FileManager.default.createDirectory(at: inner, withIntermediateDirectories: false)
    let folder = NSItemProvider(contentsOf: home.url)!
    folder.isFileMoveRequested = moves
    #expect(await take(folder, into: inner).isUnavailable)
    #expect(try names(in: inner) == [])
  }

  @Test("P9: cancelling a folder's load stops the copy, and leaves nothing", .timeLimit(.minutes(10)))
  func cancelling() async throws {
    try #require(truncate(home.write("", to: "vast").path, 1 << 32) == 0)
    let done = Promise<Answer<URL>>()
    let progress = NSItemProvider(contentsOf: home.url)!.takeFile(into: away.url, completionHandler: done.completion())
    while try names(in: away.url).isEmpty { await Task.yield() }
    progress.cancel()
    #expect(await done.value.isUnavailable)
    while try !names(in: away.url).isEmpty, !Task.isCancelled { await Task.yield() }
  }
}
