import Foundation
import Testing

@Suite struct BoardTests {
  @Test("M1, U5: several cards cross the board as it scrolls, and Ctrl+Z brings them back") func crossing() async throws
  {
    try await Desktop.run { desktop in
      let app = try await desktop.launch("Board")
      let cards = ["Offline maps", "New app icon", "Update the tile server"]
      let backlog = app.screen.lists[0].rows
      try await desktop.click(app.view(cards[0]).center)
      try await desktop.xdotool("keydown", "ctrl")
      for card in cards.dropFirst() { try await desktop.click(app.view(card).center) }
      try await desktop.xdotool("keyup", "ctrl")
      let start = try await app.view(cards[1]).center
      try await desktop.lift(at: start, in: app)
      try await app.wait("three cards") { $0.drag?.itemCount == 3 }
      try await desktop.move(to: CGPoint(x: Desktop.left.x + 730, y: start.y))
      try await app.wait("the last column") { $0.lists[5].center.x < Desktop.left.x + 620 }
      try await desktop.drop(at: app.screen.lists[4].center, on: app)
      try await app.wait("the cards to arrive") { $0.lists[4].rows == cards }
      try await desktop.press("ctrl+z")
      try await app.wait("the cards to return") { $0.lists[4].rows.isEmpty && $0.lists[0].rows == backlog }
    }
  }

  @Test("H1, H5: dropped text waits behind a placeholder, and then becomes a card") func slowCard() async throws {
    try await Desktop.run { desktop in
      let app = try await desktop.launch("Board")
      let peer = try await desktop.launch(.gtk, ["--text", "Night mode"])
      try await desktop.drag(from: peer, to: app.screen.lists[1].point(0.5, 0.9), in: app)
      try await app.wait("a placeholder") { $0.view("Loading…") != nil }
      try await app.wait("the card") { $0.lists[1].rows.last == "Night mode" && $0.view("Loading…") == nil }
    }
  }
}
