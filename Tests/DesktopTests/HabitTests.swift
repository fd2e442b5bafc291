import Foundation
import Testing

@Suite struct HabitTests {
  @Test("N1, N4, N5, N6, N9: Board is worked as a file manager's list is") func board() async throws {
    try await Desktop.run { desktop in
      let app = try await desktop.launch("Board")
      func expectSelected(_ cards: String...) async throws {
        try await app.wait("\(cards) to be selected") {
          $0.views.filter { $0.isSelected == true }.compactMap(\.label).sorted() == cards
        }
      }
      try await desktop.click(app.view("Export to GPX").center)
      try await desktop.press("Down", "Down", "Delete")
      try await app.wait("the third card to go") {
        $0.lists[1].rows == ["Export to GPX", "Compass drifts near the poles"]
      }
      let list = try await app.waitUntilStill().lists[1]
      try await desktop.pressButton(at: list.point(0.8, 0.8))
      try await desktop.move(to: list.entries[0].center)
      try await desktop.release()
      try await expectSelected("Compass drifts near the poles", "Export to GPX")
      try await desktop.press("Escape")
      try await expectSelected()
      try await desktop.press("c")
      try await expectSelected("Compass drifts near the poles")
      try await desktop.click(list.point(0.8, 0.8))
      try await expectSelected()
      let cut = try await app.view("Crash when a route has no stops").point(0.5, 0.3)
      for (point, text) in try await [(app.view("Undo").center, "Undo"), (cut, "Crash when a route has no stops")] {
        try await desktop.move(to: point)
        try await app.wait("the tooltip \(text)") { $0.windows[0].toolTip == text }
      }
    }
  }

  @Test("N8: the divider has a resize cursor") func divider() async throws {
    try await Desktop.run { desktop in
      let app = try await desktop.launch("Gallery")
      let sidebar = app.screen.lists[0]
      try await desktop.move(to: CGPoint(x: sidebar.frame.maxX + 2, y: sidebar.center.y))
      try await desktop.waitForCursor("col-resize")
      try await desktop.xdotool("mousedown", 1)
      try await desktop.move(to: CGPoint(x: sidebar.frame.maxX + 300, y: sidebar.center.y))
      try await app.wait("a wider sidebar") { $0.lists[0].frame.width > 390 }
      try await desktop.waitForCursor("col-resize")
      try await desktop.release()
      try await desktop.move(to: sidebar.center)
      try await app.wait("the arrow") { $0.windows[0].cursor == "default" }
    }
  }

  @Test(
    "N11: a move shows as one in its window, and when the desktop has brought it back",
    arguments: [Desktop.Kind.x11, .wayland])
  func cursors(kind: Desktop.Kind) async throws {
    try await Desktop.run(kind) { desktop in
      let app = try await desktop.launch(fixture)
      let peer = try await desktop.launch(.gtk)
      let lima = try await app.view("Lima").center
      try await desktop.lift(at: app.view("Oslo").center, in: app)
      try await app.wait("the move cursor") { $0.windows[0].cursor == "move" }
      if kind == .x11 { try await desktop.waitForCursor("move") }
      try await desktop.leave(app)
      try await desktop.hover(at: lima, until: "a move") { app.screen.drag?.desktopAction == "move" }
      if kind == .x11 {
        for (key, action) in [("keydown", "copy"), ("keyup", "move")] {
          try await desktop.xdotool(key, "ctrl")
          try await app.wait("a \(action) under a resting pointer") { $0.drag?.desktopAction == action }
          try await desktop.waitForCursor(action)
        }
      }
      try await desktop.hover(at: peer.center, until: "a copy") { app.screen.drag?.desktopAction == "copy" }
      try await desktop.drop(at: lima, on: app)
      try await app.waitForRows([mixedText, "Lima", "Oslo", "Accra"])
      #expect(app.screen.windows[0].cursor == "default")
    }
  }

  @Test(
    "N11: a source hears when the answer changes under its resting pointer", arguments: [Desktop.Kind.x11, .wayland])
  func restingPointer(kind: Desktop.Kind) async throws {
    try await Desktop.run(kind) { desktop in
      let app = try await desktop.launch(fixture, ["--fickle"])
      let source = try await desktop.launch(fixture, at: Desktop.right)
      try await desktop.lift(at: source.view("Oslo").center, in: source)
      try await desktop.hover(at: app.view("Lima").center, over: app, isAccepted: false)
      for (step, answer) in [nil, "copy", nil, "copy"].enumerated() {
        if step > 0 { app.send(SIGUSR1) }
        try await app.wait("its own answer") { $0.drag?.operation == answer ?? "forbidden" }
        try await source.wait("the answer \(answer ?? "no")") { $0.drag != nil && $0.drag?.desktopAction == answer }
      }
      try await desktop.release()
      #expect(try await app.waitForLine("loaded") == "Oslo")
    }
  }

  @Test("N15: a large photo that is decoded small keeps its size and stands upright") func largePhoto() async throws {
    try await Desktop.run { desktop in
      let photo = try await desktop.image("turned.jpg", size: "2001x1200")
      let exif: [UInt8] =
        [0xFF, 0xE1, 0, 34] + "Exif\0\0MM\0*".utf8 + [0, 0, 0, 8, 0, 1, 1, 0x12, 0, 3, 0, 0, 0, 1, 0, 6]
      let bytes = try Data(contentsOf: photo)
      try (bytes.prefix(2) + exif + Data(count: 6) + bytes.dropFirst(2)).write(to: photo)
      let app = try await desktop.launch(fixture)
      let peer = try await desktop.launch(.gtk, ["--file", photo.path])
      try await desktop.drag(from: peer, to: app.view("Lima").center, in: app)
      #expect(try await app.waitForLine("loaded") == "turned.jpg 1200×2001")
    }
  }
}

extension Desktop {
  /// Waits until the X server shows a cursor, under that name or GDK's for it in a drag.
  fileprivate func waitForCursor(_ name: String) async throws {
    try await waitUntil("the cursor \(name)") {
      try await [name, "dnd-" + name].contains(run(["/usr/bin/python3", Self.script("cursor.py")])?.first)
    }
  }
}
