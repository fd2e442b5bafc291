import Foundation
import Testing

@Suite struct PlaylistTests {
  @Test func filesAreDroppedSearchedFiledCutAndRestored() async throws {
    try await Desktop.run { desktop in
      desktop.environment["XDG_DATA_HOME"] = desktop.folder.path
      let titles = ["Aubade", "Barcarolle", "Canon"]
      let files = try titles.flatMap { ["--file", try desktop.file("Trio - \($0).ogg", Data()).path] }
      let app = try await desktop.launch("Playlist")
      let peer = try await desktop.launch(.gtk, files)
      func expect(_ rows: [String], in app: App = app) async throws {
        try await app.wait("\(rows)") { $0.lists[1].rows == rows && !$0.isAnimating }
      }
      #expect(app.screen.lists[1].rows.count == 5)
      try await desktop.click(app.view("Focus").center)
      try await expect([])
      try await desktop.drag(from: peer, to: app.screen.lists[1].center, in: app)
      try await expect(titles)

      try await desktop.click(app.view("Canon").center)
      try await desktop.press("ctrl+f", "b", "a")
      try await expect(["Aubade", "Barcarolle"])
      try await desktop.press("Escape")
      try await expect(titles)

      try await desktop.click(app.view("Barcarolle").center)
      try await desktop.press("shift+Down")
      try await desktop.drag(from: app.view("Canon").center, to: app.view("Road Trip").center, in: app)
      try await app.wait("the count") { $0.lists[0].entries[1].texts == ["Road Trip", "2"] }

      try await desktop.press("ctrl+x")
      try await expect(["Aubade"])
      // A second process can get them only through the desktop's clipboard.
      desktop.environment["XDG_DATA_HOME"] = desktop.folder.appending(path: "other").path
      let other = try await desktop.launch("Playlist", at: Desktop.right)
      try await desktop.click(other.view("Focus").center)
      try await expect([], in: other)
      try await desktop.click(other.screen.lists[1].center)
      try await desktop.press("ctrl+v")
      try await expect(["Barcarolle", "Canon"], in: other)

      try await desktop.click(app.view("Aubade").center)
      try await desktop.press("ctrl+z")
      try await expect(titles)

      try await desktop.click(app.view("Canon").center, button: 3)
      try await app.wait("the menu") { $0.isMenuOpen }
      try await desktop.press("Down", "Return")
      try await expect(["Barcarolle", "Canon", "Aubade"])
    }
  }
}
