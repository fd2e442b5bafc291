import Foundation
import Testing

@Suite struct SidebarTests {
  @Test("In a narrow window a resting drag opens the sidebar, and a click beside it closes it") func narrow()
    async throws
  {
    try await Desktop.run { desktop in
      let app = try await desktop.launch("Gallery")
      try await desktop.xdotool("getactivewindow", "windowsize", 400, 560)
      let button = try await app.view("Show Sidebar").center
      try await app.waitUntilStill()
      try await desktop.lift(at: app.view("Dawn").center, in: app)
      try await desktop.hover(at: button, over: app, isAccepted: false)
      try await desktop.drop(at: app.view("To print").center, on: app)
      try await app.wait("the album to hold it") { $0.view("To print")?.texts.contains("1") == true }
      try await desktop.click(app.screen.windows[0].root.point(0.9, 0.5))
      try await app.wait("the sidebar to go") { $0.view("To print") == nil && !$0.isAnimating }
    }
  }
}
