import Foundation
import Testing

@Suite struct FileTests {
  @Test(
    "Files are dragged to and from Thunar, and move only if the app lets them and the user means it",
    arguments: [
      (Desktop.Kind.x11, false, "shift"), (.x11, true, "shift"), (.x11, true, "ctrl"), (.wayland, false, "ctrl"),
    ])
  func thunar(kind: Desktop.Kind, allowsMoves: Bool, key: String) async throws {
    try await Desktop.run(kind) { desktop in
      let (own, theirs) = try (desktop.folder("own", holding: "a b.txt"), desktop.folder("theirs", holding: "東.png"))
      let app = try await desktop.launch(fixture, ["--folder", own.path] + (allowsMoves ? ["--moves"] : []))
      let thunar = try await desktop.launchThunar(showing: theirs)
      let moves = allowsMoves && key == "shift"
      let place = app.screen.lists[0].point(0.5, 0.8)
      // Thunar starts a rubber band instead if it has yet to show the file.
      try await waitUntil("Thunar to begin a drag") {
        try await desktop.pressButton(at: thunar.firstIcon)
        try await desktop.move(to: thunar.blank)
        try await desktop.xdotool("keydown", key)
        for step in 0..<60 where app.screen.drag == nil {
          try await desktop.move(to: CGPoint(x: place.x + CGFloat(step % 2 * 6), y: place.y))
        }
        if app.screen.drag != nil { return true }
        try await desktop.move(to: Desktop.nowhere)
        try await desktop.xdotool("keyup", key, "mouseup", 1)
        return false
      }
      try await desktop.drop(at: place, on: app)
      try await desktop.xdotool("keyup", key)
      try await app.waitForRows(["a b.txt", "東.png"])

      // Thunar refuses until it has read the list, and sway does not tell a source that. So a drop may come too soon.
      try await waitUntil("Thunar to take the file") {
        guard let row = app.screen.view("a b.txt"), !FileManager.default.fileExists(atPath: theirs.path + "/a b.txt")
        else { return true }
        try await desktop.lift(at: row.center, in: app)
        try await desktop.leave(app)
        try await desktop.xdotool("keydown", key)
        try await desktop.hover(at: thunar.blank, until: "Thunar to accept") {
          app.screen.drag?.desktopAction == (moves ? "move" : "copy")
        }
        for step in 1...20 { try await desktop.move(to: CGPoint(x: thunar.blank.x + CGFloat(step), y: thunar.blank.y)) }
        try await desktop.release()
        try await desktop.xdotool("keyup", key)
        try await app.waitUntilStill()
        return false
      }
      if moves {
        try await desktop.wait(for: theirs, toHold: "a b.txt")
        try await app.waitForRows(["東.png"])
      } else {
        try await desktop.wait(for: theirs, toHold: "a b.txt", "東.png")
        try await desktop.wait(for: own, toHold: "a b.txt", "東.png")
      }
    }
  }

  @Test("A Shift-drag of text is a copy", arguments: Peer.Toolkit.allCases) func shift(toolkit: Peer.Toolkit)
    async throws
  {
    try await Desktop.run { desktop in
      let app = try await desktop.launch(fixture)
      let peer = try await desktop.launch(toolkit, ["--text", "Kept", "--prefer-move"])
      try await desktop.lift(from: peer)
      try await desktop.xdotool("keydown", "shift")
      try await desktop.drop(at: app.view("Lima").center, on: app)
      #expect(try await app.waitForLine("loaded") == "Kept")
      try await peer.waitForLine("ended")
      #expect(peer.printed("deleting").isEmpty)
    }
  }

  @Test(
    "A source that offers only a move opens no gap, except where files may move",
    arguments: [Desktop.Kind.x11, .wayland])
  func onlyMove(kind: Desktop.Kind) async throws {
    try await Desktop.run(kind) { desktop in
      let (own, theirs) = try (desktop.folder("own", holding: "z"), desktop.folder("theirs", holding: "a.txt"))
      let refuser = try await desktop.launch(fixture)
      let taker = try await desktop.launch(fixture, ["--folder", own.path, "--moves"], at: CGPoint(x: 1100, y: 300))
      let peer = try await desktop.launch(.gtk, ["--file", theirs.path + "/a.txt", "--only-move"])
      let lima = try await refuser.view("Lima")
      try await desktop.lift(from: peer)
      try await desktop.hover(at: lima.center, until: "the drag to arrive") { refuser.screen.drag != nil }
      try await desktop.move(to: lima.point(0.3, 0.5))
      #expect(refuser.screen.drag?.location == nil && refuser.screen.view("Lima")?.frame == lima.frame)
      try await desktop.drop(at: taker.screen.lists[0].point(0.5, 0.8), on: taker)
      try await desktop.wait(for: own, toHold: "a.txt", "z")
      try await desktop.wait(for: theirs)
    }
  }

  @Test("What an archive manager writes after the drop arrives as its files") func directSave() async throws {
    try await Desktop.run { desktop in
      let (own, packed) = try (desktop.folder("own"), desktop.folder("packed", holding: "a.txt", "b.png"))
      let app = try await desktop.launch(fixture, ["--folder", own.path])
      let offer = ["--data", "XdndDirectSave0", "/dev/null", "--save-as", "xds.txt", "--extract"]
      let peer = try await desktop.launch(
        .gtk, offer + ["--file", packed.path + "/a.txt", "--file", packed.path + "/b.png"])
      try await desktop.drag(from: peer, to: app.screen.lists[0].center, in: app)
      try await desktop.wait(for: own, toHold: "a.txt", "b.png")
    }
  }

  @Test("Files go out through the file-transfer portal, and are pasted from it") func portal() async throws {
    try await Desktop.run { desktop in
      let (own, far) = try (desktop.folder("own", holding: "a.txt"), desktop.folder("far", holding: "b.txt"))
      try await desktop.startBus()
      let portal = try desktop.start(["/usr/bin/python3", Desktop.script("portal.py"), "key-1", far.path + "/b.txt"])
      try await portal.waitForLine("ready")
      let (type, key) = try ("application/vnd.portal.filetransfer", desktop.file("key", Data("key-1\0".utf8)))
      let app = try await desktop.launch(fixture, ["--folder", own.path])
      let peer = try await desktop.launch(.gtk, ["--accept", type, "--copy", "--data", type, key.path])
      try await desktop.drag(from: app.view("a.txt").center, in: app, to: peer)
      #expect(try await peer.receivedText() == "new-key\0" && portal.printed("added") == ["new-key \(own.path)/a.txt"])
      try await desktop.copy(in: peer)
      try await desktop.select("a.txt", in: app, thenPress: "ctrl+v")
      try await desktop.wait(for: own, toHold: "a.txt", "b.txt")
    }
  }
}
