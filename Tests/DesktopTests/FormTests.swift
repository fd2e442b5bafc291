import Foundation
import Testing

@Suite struct FormTests {
  @Test("R1, R2: typing stays with a row that the wheel has taken away, and then the list has the keys")
  func editOffScreen() async throws {
    try await Desktop.run { desktop in
      let app = try await desktop.launch("DesktopFixture", ["--form"])
      try await desktop.click(app.view("field 0").center)
      try await desktop.press("a")
      try await waitUntil("the list to scroll") {
        try await desktop.xdotool("click", 5)
        return !app.printed("far").isEmpty
      }
      try await desktop.press("b", "Return")
      try await app.waitForLine("edited")
      try await app.waitUntilStill()
      try await desktop.press("Down", "Return")
      try await app.waitForLine("selected")
      #expect(app.lines.filter { $0 != "far" } == ["edited 0 ab", "selected 1"])
    }
  }
}
