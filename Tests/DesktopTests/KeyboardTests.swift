import Foundation
import Testing

@Suite struct KeyboardTests {
  @Test(
    "K1, K6, K14, K15: Places reorders by keyboard alone, and a screen reader hears each step",
    arguments: [Desktop.Kind.x11, .wayland])
  func places(kind: Desktop.Kind) async throws {
    try await Desktop.run(kind) { desktop in
      let socket = "--address=unix:path=\(desktop.folder.path)/session"
      let bus = try desktop.start(["dbus-daemon", "--session", "--nofork", "--print-address", socket])
      desktop.environment["DBUS_SESSION_BUS_ADDRESS"] = try await waitFor("the bus") { bus.lines.first }
      desktop.environment["GTK_A11Y"] = nil
      desktop.environment["NO_AT_BRIDGE"] = nil
      let reader = try desktop.start(["/usr/bin/python3", Desktop.script("listener.py")])
      try await reader.waitForLine("ready")
      let app = try await desktop.launch("Places")
      var rows = app.screen.rows
      func press(_ key: String, hearing line: String) async throws {
        let heard = reader.lines.count
        try await desktop.press(key)
        try await waitUntil("'\(line)' after \(key), in \(reader.lines)") {
          reader.lines.dropFirst(heard).contains { $0.hasPrefix(line) }
        }
      }
      try await press("Down", hearing: "focus list item: \(rows[0])")
      try await press("Down", hearing: "focus list item: \(rows[1]) (2 of 8)")
      try await press("shift+Tab", hearing: "focus push button: Edit")
      try await press("Tab", hearing: "focus list item: \(rows[1])")
      try await press("space", hearing: "said \(rows[1]) lifted, position 2 of 8.")
      try await press("Down", hearing: "said \(rows[1]), position 3 of 8.")
      try await press("Down", hearing: "said \(rows[1]), position 4 of 8.")
      try await press("Return", hearing: "said \(rows[1]) dropped, position 4 of 8.")
      try await press("alt+Up", hearing: "said \(rows[1]) dropped, position 3 of 8.")
      try await press("space", hearing: "said \(rows[1]) lifted")
      try await press("End", hearing: "said \(rows[1]), position 8 of 8.")
      try await press("Escape", hearing: "said Drag cancelled.")
      #expect(!reader.lines.contains { $0.contains("HoistView") })
      rows.swapAt(1, 2)
      try await app.waitForRows(rows)
      reader.send(SIGUSR1)
      #expect(try await reader.waitForLine("did").hasSuffix("Move to Top"))
      try await app.waitForRows([rows[2]] + rows[..<2] + rows[3...])
    }
  }
}
