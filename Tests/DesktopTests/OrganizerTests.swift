import Foundation
import Testing

@Suite struct OrganizerTests {
  @Test("Y1, Y3: folders nest, leave sideways, take items, are renamed, and are there after a kill") func arranging()
    async throws
  {
    try await Desktop.run { desktop in
      desktop.environment["XDG_DATA_HOME"] = desktop.folder.path
      let app = try await desktop.launch("Organizer")
      func expect(_ tree: String, in app: App = app, window: Int = 0) async throws {
        try await app.wait(tree) {
          $0.lists.count > 2 * window && $0.lists[2 * window].outline == tree && !$0.isAnimating
        }
      }
      try await expect("Reading Work >Swift >Desktop Travel >Next trip Files")
      try await desktop.drag(from: app.view("Files").center, to: app.view("Work").center, in: app)
      try await expect("Reading Work >Swift >Desktop >Files Travel >Next trip")
      let row = try await app.view("Next trip").center
      try await desktop.drag(from: row, to: CGPoint(x: row.x - 50, y: row.y), in: app)
      try await expect("Reading Work >Swift >Desktop >Files Travel Next trip")
      try await desktop.press("ctrl+z")
      try await expect("Reading Work >Swift >Desktop >Files Travel >Next trip")

      try await desktop.click(app.view("Reading").center)
      try await desktop.click(app.view("Show as Grid").center)
      try await app.wait("the grid") { $0.view("Show as List") != nil && !$0.isAnimating }
      try await desktop.drag(from: app.view("arXiv").center, to: app.view("Swift").center, in: app)
      try await app.wait("the count") { $0.view("Swift")?.texts == ["Swift", "3"] }

      try await desktop.click(app.view("Swift").center)
      try await desktop.press("F2")
      try await app.wait("the field") { $0.view("Name")?.hasFocus == true }
      try await desktop.press("c", "o", "d", "e", "Return")
      try await expect("Reading Work >code >Desktop >Files Travel >Next trip")
      try await desktop.press("ctrl+n")
      try await expect("Reading Work >code >Desktop >Files Travel >Next trip", window: 1)

      try await app.terminate()
      let again = try await desktop.launch("Organizer")
      try await expect("Reading Work >code >Desktop >Files Travel >Next trip", in: again)
    }
  }
}

extension Screen.View {
  /// The rows of a tree, with a mark before each that is indented.
  fileprivate var outline: String {
    let starts = entries.map { $0.tree.first { $0.text != nil }?.frame.minX ?? 0 }
    return zip(rows, starts).map { ($1 > starts[0] + 4 ? ">" : "") + $0 }.joined(separator: " ")
  }
}
