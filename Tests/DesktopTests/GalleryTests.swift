import Foundation
import Testing

@Suite struct GalleryTests {
  @Test("C2, M1, O5: Gallery reorders a picture, and moves a selection into an album") func arranging() async throws {
    try await Desktop.run { desktop in
      let app = try await desktop.launch("Gallery")
      try await desktop.drag(from: app.view("Dawn").center, to: app.view("Glacier").center, in: app)
      try await app.wait("Dawn in the sixth place") {
        $0.photos.prefix(6) == ["Dunes", "Fjord", "Forest", "Dusk", "Glacier", "Dawn"]
      }
      try await app.waitUntilStill()
      try await desktop.click(app.view("Dunes").center)
      try await desktop.xdotool("keydown", "ctrl")
      try await desktop.click(app.view("Dusk").center)
      try await desktop.xdotool("keyup", "ctrl")
      try await desktop.drag(from: app.view("Dusk").center, to: app.view("To print").center, in: app)
      try await app.wait("the two to have left") { $0.photos.prefix(3) == ["Fjord", "Forest", "Glacier"] }
      try await desktop.click(app.view("To print").center)
      try await app.wait("the album") { $0.photos == ["Dunes", "Dusk"] }
    }
  }

  @Test("H5, P11: Gallery takes an image file and gives it back") func files() async throws {
    try await Desktop.run { desktop in
      let picture = try await desktop.image("Köln.png")
      let app = try await desktop.launch("Gallery")
      let peer = try await desktop.launch(.gtk, ["--file", picture.path, "--accept", "text/uri-list"])
      try await desktop.drag(from: peer, to: app.view("Dawn").center, in: app)
      try await app.wait("the new picture") { $0.photos.count == 12 && $0.photos.contains("Köln") }
      try await app.waitUntilStill()
      try await desktop.drag(from: app.view("Köln").center, in: app, to: peer)
      let file = try #require(URL(string: await peer.receivedText().trimmingCharacters(in: .newlines)))
      #expect(file.lastPathComponent == "Köln.png")
      #expect(try Data(contentsOf: file) == Data(contentsOf: picture))
    }
  }

  @Test("N13, N14: a picture is chosen in the desktop's chooser, and opened in the desktop's viewer")
  func choosingAndOpening() async throws {
    try await Desktop.run { desktop in
      let (picture, note) = try (await desktop.image("a b.png"), desktop.folder.appending(path: "opened"))
      let programs = try desktop.folder(".local/share/applications")
      let viewer = "[Desktop Entry]\nType=Application\nName=Viewer\nExec=ln -s %f \(note.path)\nMimeType=image/png;\n"
      try Data(viewer.utf8).write(to: programs.appending(path: "viewer.desktop"))
      try Data("[Default Applications]\nimage/png=viewer.desktop\n".utf8).write(
        to: programs.appending(path: "mimeapps.list"))
      let app = try await desktop.launch("Gallery")
      try await desktop.click(app.view("Add Pictures").center)
      try await desktop.place(windowOf: app, titled: "Open", at: Desktop.right)
      try await desktop.press("ctrl+l")
      try await desktop.xdotool("type", picture.path)
      // The chooser takes no Return until it has looked at the file.
      try await waitUntil("the new picture") {
        if app.screen.photos.last == "a b" { return true }
        if try await desktop.run(["xdotool", "getactivewindow", "getwindowname"]) == ["Open"] {
          try await desktop.press("Return")
        }
        return false
      }
      try await app.waitUntilStill()
      try await desktop.click(app.view("a b").center, count: 2)
      let opened = try await waitFor("the viewer") {
        try? FileManager.default.destinationOfSymbolicLink(atPath: note.path)
      }
      #expect(opened == picture.path)
    }
  }

  @Test(
    "N15: 200 photos of 12 megapixels fit in 200 MB",
    .enabled(if: ProcessInfo.processInfo.environment["HOIST_MEASURE"] != nil))
  func memory() async throws {
    try await Desktop.run { desktop in
      let photo = desktop.folder.appending(path: "photo.jpg")
      try await desktop.run([
        "convert", "-size", "2000x1500", "-seed", "1", "plasma:", "-resize", "200%", "-quality", "95", photo.path,
      ])
      let files = try (0..<200).map { index in
        let copy = desktop.folder.appending(path: "\(index).jpg")
        try FileManager.default.linkItem(at: photo, to: copy)
        return copy.path
      }
      let app = try await desktop.launch("Gallery")
      let before = app.peakMemory
      let peer = try await desktop.launch(.gtk, files.flatMap { ["--file", $0] }, at: CGPoint(x: 1000, y: 20))
      try await desktop.click(app.view("To print").center)
      try await desktop.drag(from: peer, to: app.wait("no photos") { $0.photos.isEmpty }.lists[1].center, in: app)
      try await app.wait("200 photos") { $0.view("To print")?.texts.last == "200" }
      var seen: Set<String> = []
      try await waitUntil("every photo to have shown") {
        seen.formUnion(try await app.waitUntilStill().photos)
        try await desktop.click(app.screen.lists[1].center, button: 5)
        return seen.count >= 200
      }
      print(
        "Photos of \(try Data(contentsOf: photo).count) bytes. Peak: \(before) MB before, \(app.peakMemory) MB after.")
      #expect(app.peakMemory < 200)
    }
  }
}

extension Screen {
  fileprivate var photos: [String] { lists.first { $0.label == "Photos" }?.entries.compactMap(\.label) ?? [] }
}
