import Foundation
import Testing

@Suite struct ScrapbookTests {
  @Test("Styled text from another program lands at the edge of a text view, which then stays where it is")
  func dropAtEdge() async throws {
    try await Desktop.run { desktop in
      let lines = (1...200).map { "plain <b>bold</b> \($0)" }.joined(separator: "<br>")
      let page = try desktop.file("page.html", Data(lines.utf8))
      let app = try await desktop.launch("Scrapbook")
      let peer = try await desktop.launch(.gtk, ["--data", "text/html", page.path])
      let journal = try await app.view("journal")
      try await desktop.drag(from: peer, to: journal.point(0.5, 0.99), in: app)
      try await app.wait("the text") { $0.view("journal")?.text?.hasSuffix("plain bold 200") == true }
      try await app.waitUntilStill()
      // GTK's own scrolling would have begun by the time that a whole other drag is over.
      try await desktop.drag(
        from: app.view("Custard tarts in Belém").center, to: app.view("Board").point(0.3, 0.85), in: app)
      try await desktop.click(journal.point(0.01, 0.01))
      try await desktop.press("x")
      let shown = try await app.wait("the letter") { $0.view("journal")?.text?.contains("x") == true }
      #expect(shown.view("journal")?.text?.hasPrefix("xThree days") == true)
    }
  }

  @Test(
    "E1, E5, I5: text is typed, and travels between GTK's text widgets, a plain view and another program",
    arguments: [Desktop.Kind.x11, .wayland])
  func text(kind: Desktop.Kind) async throws {
    try await Desktop.run(kind) { desktop in
      let app = try await desktop.launch("Scrapbook")
      let (heading, journal, board) = try await (app.view("heading"), app.view("journal"), app.view("Board"))
      func wait(_ name: String, toShow text: String) async throws {
        _ = try await app.wait("\(name) to show '\(text)'") { $0.view(name)?.text == text }
      }
      try await desktop.click(journal.point(0.5, 0.9))
      try await desktop.press("ctrl+a", "o", "n", "e")
      try await wait("journal", toShow: "one")

      try await desktop.click(heading.point(0.8, 0.5))
      try await desktop.press("exclam", "ctrl+a")
      try await wait("heading", toShow: "Lisbon!")
      try await desktop.drag(from: heading.point(0.1, 0.5), to: journal.point(0.5, 0.9), in: app)
      try await wait("journal", toShow: "oneLisbon!")

      // What was dropped is selected, so it can be dragged on: first within the text, then to the board.
      let line = journal.frame.minY + 15
      try await app.waitUntilStill()
      try await desktop.drag(
        from: CGPoint(x: journal.frame.minX + 75, y: line), to: CGPoint(x: journal.frame.minX + 12, y: line), in: app)
      try await wait("journal", toShow: "Lisbon!one")
      try await app.waitUntilStill()
      try await desktop.drag(from: CGPoint(x: journal.frame.minX + 40, y: line), to: board.point(0.3, 0.85), in: app)
      _ = try await app.wait("a new note") { $0.view("Board")?.texts.contains("Lisbon!") == true }

      try await desktop.click(heading.point(0.8, 0.5))
      try await desktop.press("ctrl+a", "ctrl+c")
      try await desktop.click(journal.point(0.5, 0.9))
      try await desktop.press("ctrl+v")
      try await wait("journal", toShow: "Lisbon!oneLisbon!")

      let peer = try await desktop.launch(kind == .x11 ? .qt : .gtk)
      try await desktop.drag(from: app.view("Custard tarts in Belém").center, in: app, to: peer)
      #expect(try await peer.receivedText() == "Custard tarts in Belém")
    }
  }
}
