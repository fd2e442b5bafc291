import Foundation
import Testing

@Suite struct ExchangeTests {
  private static let peers: [(Desktop.Kind, Peer.Toolkit)] = [
    (.x11, .gtk), (.x11, .qt), (.wayland, .gtk), (.wayland, .qt),
  ]

  @Test("P16: text survives both ways, and a source that prefers a move is only copied from", arguments: peers)
  func text(kind: Desktop.Kind, toolkit: Peer.Toolkit) async throws {
    try await Desktop.run(kind) { desktop in
      let app = try await desktop.launch(fixture)
      let peer = try await desktop.launch(toolkit, ["--text", "From \(mixedText)", "--prefer-move"])
      var rows = shelf
      for round in 1...2 {
        try await desktop.drag(from: app.view(mixedText).center, in: app, to: peer)
        #expect(try await peer.receivedText(count: round) == mixedText)
        try await desktop.drag(from: peer, to: app.screen.lists[0].entries[1].center, in: app)
        rows.insert("From \(mixedText)", at: 1)
        try await app.waitForRows(rows)
        try await peer.waitForLine("ended", count: round)
      }
      #expect(peer.printed("deleting").isEmpty)
    }
  }

  @Test("Each dropped file is an item of its own type, and a file goes out as its address", arguments: peers)
  func files(kind: Desktop.Kind, toolkit: Peer.Toolkit) async throws {
    try await Desktop.run(kind) { desktop in
      let picture = try await desktop.image("東京 #1.png")
      let document = try desktop.file("a+b 100%.pdf", Data(count: 1234))
      let app = try await desktop.launch(fixture, ["--file", document.path])
      let peer = try await desktop.launch(
        toolkit, ["--file", picture.path, "--file", document.path, "--accept", "text/uri-list"])
      try await desktop.drag(from: app.view(mixedText).center, in: app, to: peer)
      let address = try await peer.receivedText().trimmingCharacters(in: .newlines)
      #expect(try Data(contentsOf: #require(URL(string: address))) == Data(count: 1234))
      try await desktop.drag(from: peer, to: app.view("Lima").center, in: app)
      try await app.waitForLine("loaded", count: 2)
      #expect(Set(app.printed("loaded")) == ["東京 #1.png 30×20", "a+b 100%.pdf 1234 bytes"])
    }
  }

  @Test("P17: an image too large for one X11 message arrives whole, both ways", arguments: peers)
  func images(kind: Desktop.Kind, toolkit: Peer.Toolkit) async throws {
    try await Desktop.run(kind) { desktop in
      let picture = desktop.folder.appending(path: "noise.png")
      try await desktop.run(["convert", "-size", "700x500", "xc:", "+noise", "Random", picture.path])
      let app = try await desktop.launch(fixture, ["--file", picture.path])
      let peer = try await desktop.launch(toolkit, ["--data", "image/png", picture.path, "--accept", "image/png"])
      try await desktop.drag(from: app.view(mixedText).center, in: app, to: peer)
      let isWhole = try await peer.received() == Data(contentsOf: picture)
      #expect(isWhole)
      try await desktop.drag(from: peer, to: app.view("Lima").center, in: app)
      #expect(try await app.waitForLine("loaded") == "unnamed 700×500")
    }
  }

  @Test("M5: another Hoist process gets the data but not the local object", arguments: [Desktop.Kind.x11, .wayland])
  func twoProcesses(kind: Desktop.Kind) async throws {
    try await Desktop.run(kind) { desktop in
      let source = try await desktop.launch(fixture)
      let target = try await desktop.launch(fixture, at: Desktop.right)
      try await desktop.lift(at: source.view(mixedText).center, in: source)
      try await desktop.drop(at: target.view("Accra").center, on: target)
      try await target.waitForRows([mixedText, "Oslo", "Lima", mixedText, "Accra"])
      try await source.waitForLine("ended")
      try await source.waitForRows(shelf)
    }
  }

  @Test("A row of Places arrives as text in another program") func places() async throws {
    try await Desktop.run { desktop in
      let app = try await desktop.launch("Places")
      let peer = try await desktop.launch(.qt)
      try await desktop.drag(from: app.view("Kyoto").center, in: app, to: peer)
      #expect(try await peer.receivedText() == "Kyoto")
    }
  }

  @Test("An image that a browser offers as untyped bytes with a name is an image") func browserImage() async throws {
    try await Desktop.run { desktop in
      let picture = try await desktop.image("bytes.jpg").path
      let offer = ["--data", "XdndDirectSave0", "/dev/null", "--data", "application/octet-stream", picture]
      let app = try await desktop.launch(fixture)
      let peer = try await desktop.launch(.gtk, offer + ["--save-as", "cat.jpg", "--text", "A caption"])
      try await desktop.drag(from: peer, to: app.view("Lima").center, in: app)
      #expect(try await app.waitForLine("loaded") == "cat.jpg 30×20")
    }
  }

  @Test("A window that overlaps the list gets the drop") func overlapping() async throws {
    try await Desktop.run { desktop in
      let app = try await desktop.launch(fixture)
      let peer = try await desktop.launch(.gtk, at: CGPoint(x: 150, y: 260))
      try await desktop.lift(at: app.view("Oslo").point(0.1, 0.5), in: app)
      try await desktop.hover(over: peer)
      try await desktop.release()
      #expect(try await peer.receivedText() == "Oslo")
      try await app.waitUntilStill()
      #expect(app.lines == ["began", "ended"])
    }
  }

  @Test("M5: a restricted drag offers another program nothing") func restricted() async throws {
    try await Desktop.run { desktop in
      let app = try await desktop.launch(fixture, ["--two-windows", "--restricted"])
      try await app.moveWindow("Other", to: CGPoint(x: 1100, y: 400))
      let peer = try await desktop.launch(.gtk)
      try await desktop.lift(at: app.view("Oslo").center, in: app)
      try await desktop.hover(at: peer.center, until: "a refusal") { !peer.printed("refusing").isEmpty }
      try await desktop.release()
      try await app.waitUntilStill()
      #expect(peer.printed("hovering").isEmpty && peer.printed("received").isEmpty)
    }
  }

  @Test("Files behind the file-transfer portal load") func portal() async throws {
    try await Desktop.run { desktop in
      let picture = try await desktop.image("shared.png")
      try await desktop.startBus()
      try await desktop.start(["/usr/bin/python3", Desktop.script("portal.py"), "key-1", picture.path]).waitForLine(
        "ready")
      let key = try desktop.file("key", Data("key-1\0".utf8))
      let app = try await desktop.launch(fixture)
      let peer = try await desktop.launch(.gtk, ["--data", "application/vnd.portal.filetransfer", key.path])
      try await desktop.drag(from: peer, to: app.view("Lima").center, in: app)
      #expect(try await app.waitForLine("loaded") == "shared.png 30×20")
      try await app.wait("the dark style that the portal asks for") { $0.isDark }
    }
  }
}
