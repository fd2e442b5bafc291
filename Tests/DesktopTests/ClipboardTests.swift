import Foundation
import Testing

@Suite struct ClipboardTests {
  private static let peers: [(Desktop.Kind, Peer.Toolkit)] = [
    (.x11, .gtk), (.x11, .qt), (.wayland, .gtk), (.wayland, .qt),
  ]

  @Test("Text is pasted from and into other toolkits", arguments: peers)
  func text(kind: Desktop.Kind, toolkit: Peer.Toolkit) async throws {
    try await Desktop.run(kind) { desktop in
      let app = try await desktop.launch("Packing")
      let rows = app.screen.rows
      try await desktop.copy(in: desktop.launch(toolkit, ["--copy", "--text", mixedText]))
      try await desktop.select("Novel", in: app, thenPress: "ctrl+v")
      try await app.waitForRows(rows + [mixedText])
      try await desktop.select("Tickets", in: app, thenPress: "ctrl+x")
      try await app.wait("the cut") { !$0.rows.contains("Tickets") }
      let reader = try await desktop.launch(toolkit, ["--paste"], at: CGPoint(x: 800, y: 400))
      try await desktop.click(reader.center)
      #expect(try await reader.receivedText() == "Tickets")
    }
  }

  @Test("The pasteboard's values can be read at once, and are nil from a program that hangs", arguments: peers)
  func values(kind: Desktop.Kind, toolkit: Peer.Toolkit) async throws {
    try await Desktop.run(kind) { desktop in
      let picture = desktop.folder.appending(path: "noise.png").path
      try await desktop.run(["convert", "-size", "700x500", "xc:", "+noise", "Random", picture])
      let folder = try desktop.folder("own", holding: "a.pdf")
      let app = try await desktop.launch(fixture, ["--folder", folder.path])
      var cases = [
        (["--text", mixedText], mixedText), (["--data", "image/png", picture], "700.0"),
        (["--file", folder.path + "/a.pdf"], "a.pdf"),
      ]
      if kind == .x11, toolkit == .gtk {
        cases.append((["--data", "STRING", try desktop.file("latin", Data([0x5A, 0xFC])).path], "Zü"))
      }
      if toolkit == .gtk { cases.append((["--text", "Never", "--stall"], "nil")) }
      for (index, (offer, value)) in cases.enumerated() {
        try await desktop.copy(in: desktop.launch(toolkit, ["--copy"] + offer))
        try await desktop.select("a.pdf", in: app, thenPress: "F2")
        #expect(try await app.waitForLine("clipboard", count: index + 1) == value)
      }
    }
  }

  @Test("Files are copied and cut to and from Thunar", arguments: [Desktop.Kind.x11, .wayland], ["c", "x"])
  func thunar(kind: Desktop.Kind, key: String) async throws {
    try await Desktop.run(kind) { desktop in
      let (own, theirs) = try (
        desktop.folder("own", holding: "a b.txt", "z"), desktop.folder("theirs", holding: "東.png")
      )
      let app = try await desktop.launch(fixture, ["--folder", own.path, "--moves"])
      let thunar = try await desktop.launchThunar(showing: theirs)
      try await desktop.click(thunar.firstIcon)
      try await desktop.press("ctrl+" + key)
      try await waitUntil("Thunar to have copied") {
        let count = app.printed("clipboard").count
        try await desktop.select("z", in: app, thenPress: "F2")
        return try await app.waitForLine("clipboard", count: count + 1) == "東.png"
      }
      try await desktop.press("ctrl+v")
      try await app.waitForRows(["a b.txt", "z", "東.png"])
      try await desktop.select("a b.txt", in: app, thenPress: "ctrl+" + key)
      try await app.waitForLine("copied")
      try await desktop.click(thunar.blank)
      try await desktop.press("ctrl+v")
      if key == "x" {
        try await desktop.wait(for: theirs, toHold: "a b.txt")
        try await app.waitForRows(["z", "東.png"])
      } else {
        try await desktop.wait(for: theirs, toHold: "a b.txt", "東.png")
        try await desktop.wait(for: own, toHold: "a b.txt", "z", "東.png")
      }
    }
  }

  @Test("A cut that can be read only once is left alone until the app asks, and can then still be pasted")
  func cutReadOnce() async throws {
    try await Desktop.run { desktop in
      let (own, theirs) = try (desktop.folder("own", holding: "z"), desktop.folder("theirs", holding: "a.txt"))
      let list = try desktop.file("list", Data("cut\nfile://\(theirs.path)/a.txt".utf8))
      let app = try await desktop.launch(fixture, ["--folder", own.path])
      let peer = try await desktop.launch(
        .gtk, ["--copy", "--once", "--data", "x-special/gnome-copied-files", list.path])
      try await desktop.copy(in: peer)
      try await desktop.select("z", in: app, thenPress: "Home")
      #expect(peer.printed("served").isEmpty)
      try await desktop.press("F2")
      #expect(try await app.waitForLine("clipboard") == "a.txt")
      try await peer.waitForLine("cleared")
      try await desktop.press("ctrl+v")
      try await desktop.wait(for: own, toHold: "a.txt", "z")
      try await desktop.wait(for: theirs)
    }
  }

  @Test("What was cut goes to the clipboard manager when the app quits") func quitting() async throws {
    try await Desktop.run { desktop in
      let manager = try desktop.start(["/usr/bin/python3", Desktop.script("clipboard_manager.py")])
      try await manager.waitForLine("ready")
      let app = try await desktop.launch("Packing")
      try await desktop.select("Tickets", in: app, thenPress: "ctrl+x")
      try await app.wait("the cut") { !$0.rows.contains("Tickets") }
      try await desktop.press("alt+F4")
      #expect(try await app.waitForExit() == 0)
      #expect(try await String(contentsOfFile: manager.waitForLine("received"), encoding: .utf8) == "Tickets")
    }
  }

  @Test(arguments: [Desktop.Kind.x11, .wayland]) func aRowIsCopiedFromOneProcessToAnother(kind: Desktop.Kind)
    async throws
  {
    try await Desktop.run(kind) { desktop in
      let source = try await desktop.launch("Packing")
      let receiver = try await desktop.launch("Packing", at: Desktop.right)
      let rows = receiver.screen.rows
      try await desktop.click(source.view("Tickets").center)
      try await source.wait("a selection") { $0.lists[0].entries[1].isSelected == true }
      try await desktop.press("ctrl+x")
      try await source.waitForRows(rows.filter { $0 != "Tickets" })
      try await desktop.click(receiver.view("Novel").center)
      try await receiver.wait("a selection") { $0.lists[0].entries[4].isSelected == true }
      try await desktop.press("ctrl+v")
      try await receiver.waitForRows(rows + ["Tickets"])
    }
  }
}

extension Desktop {
  func copy(in peer: Peer) async throws {
    try await click(peer.center)
    try await peer.waitForLine("copied")
  }

  func select(_ row: String, in app: App, thenPress key: String) async throws {
    try await click(app.view(row).center)
    try await app.wait("\(row) to be selected") { $0.view(row)?.isSelected == true }
    try await press(key)
  }
}
