import Foundation
import Testing

@Suite struct BadPeerTests {
  @Test(
    "P8: a source that is killed or stays silent fails the load, and the next drag works", arguments: [true, false])
  func stalledSource(isKilled: Bool) async throws {
    try await Desktop.run { desktop in
      let app = try await desktop.launch(fixture, ["--silence", isKilled ? "3600" : "5"])
      let peer = try await desktop.launch(.gtk, ["--text", "Never", "--stall"])
      try await desktop.drag(from: peer, to: app.view("Lima").center, in: app)
      try await peer.waitForLine("stalling")
      try await desktop.drag(from: app.view("Oslo").center, to: app.view("Accra").center, in: app)
      try await app.waitForRows([mixedText, "Lima", "Accra", "Oslo"])
      if isKilled { peer.send(SIGKILL) }
      #expect(try await app.waitForLine("failed").contains(isKilled ? "has gone" : "TransferLimits.current.silence"))
      try await expectDropToWork(on: app, desktop)
    }
  }

  @Test("D9: a source that is killed while hovering leaves no gap behind", arguments: [Desktop.Kind.x11, .wayland])
  func killedWhileHovering(kind: Desktop.Kind) async throws {
    try await Desktop.run(kind) { desktop in
      let app = try await desktop.launch(fixture)
      let peer = try await desktop.launch(.gtk, ["--text", "Never"])
      let lima = try await app.view("Lima").center
      try await desktop.lift(from: peer)
      try await desktop.hover(at: lima, over: app)
      peer.send(SIGKILL)
      try await peer.waitForExit()
      try await desktop.release()
      try await desktop.hover(at: lima, until: "the session to end") { app.screen.drag == nil }
      try await app.waitForRows(shelf)
      try await expectDropToWork(on: app, desktop)
    }
  }

  @Test("D4: a receiver that hangs does not hold up the next drag", arguments: [Desktop.Kind.x11, .wayland])
  func stalledReceiver(kind: Desktop.Kind) async throws {
    try await Desktop.run(kind) { desktop in
      let app = try await desktop.launch(fixture)
      let hung = try await desktop.launch(.gtk, ["--stall"])
      try await desktop.drag(from: app.view("Oslo").center, in: app, to: hung)
      try await hung.waitForLine("stalling")
      let peer = try await desktop.launch(.gtk, at: CGPoint(x: 800, y: 400))
      try await desktop.drag(from: app.view("Lima").center, in: app, to: peer)
      #expect(try await peer.receivedText() == "Lima")
    }
  }

  @Test(
    "P8: bytes that are not what they claim, or too many, fail the load",
    arguments: [
      ("text/plain;charset=utf-8", 9, "text"), ("image/png", 9, "not an image"), ("image/png", 3 << 20, "1 MiB"),
    ])
  func badBytes(type: String, count: Int, complaint: String) async throws {
    try await Desktop.run { desktop in
      let bytes = try desktop.file("bytes", Data(repeating: 0xC0, count: count))
      let app = try await desktop.launch(fixture, ["--limit", "\(1 << 20)"])
      let peer = try await desktop.launch(.gtk, ["--data", type, bytes.path])
      try await desktop.drag(from: peer, to: app.view("Lima").center, in: app)
      let message = try await app.waitForLine("failed")
      #expect(message.contains(complaint))
      try await app.waitForRows(shelf)
    }
  }

  @Test("P8: on Wayland, half a picture does not pass for a whole one") func cutShort() async throws {
    try await Desktop.run(.wayland) { desktop in
      let half = try await desktop.file(
        "half", Data(contentsOf: desktop.image("whole.jpg", size: "300x200")).dropLast(200))
      let app = try await desktop.launch(fixture)
      let peer = try await desktop.launch(.gtk, ["--data", "image/jpeg", half.path])
      try await desktop.drag(from: peer, to: app.view("Lima").center, in: app)
      #expect(try await app.waitForLine("failed").contains("stopped before it had sent everything"))
    }
  }

  @Test("On Wayland, a drop that its receiver never takes is a cancel") func neverTaken() async throws {
    try await Desktop.run(.wayland) { desktop in
      let app = try await desktop.launch(fixture, ["--plain-source"])
      for (index, arguments) in [[], ["--renege"]].enumerated() {
        let peer = try await desktop.launch(.gtk, arguments)
        try await desktop.drag(from: app.view("Source").center, in: app, to: peer)
        #expect(try await app.waitForLine("ended", count: index + 1) == (index == 0 ? "copy" : "cancel"))
      }
    }
  }

  @Test(
    "A drag that leaves and comes back leaves no window or provider behind", arguments: [Desktop.Kind.x11, .wayland])
  func roundTrips(kind: Desktop.Kind) async throws {
    try await Desktop.run(kind) { desktop in
      let app = try await desktop.launch(fixture, ["--lifetimes"])
      func windowCount() async throws -> Int { try await desktop.run(["xwininfo", "-root", "-children"])?.count ?? 0 }
      var counts: [Int] = []
      for round in 1...4 {
        try await desktop.lift(at: app.view("Oslo").center, in: app)
        try await desktop.leave(app)
        try await desktop.drop(at: app.view("Lima").center, on: app)
        try await app.waitForLine("released", count: round)
        counts.append(try await windowCount())
      }
      #expect(counts[3] <= counts[0], "\(counts)")
    }
  }

  private func expectDropToWork(on app: App, _ desktop: Desktop) async throws {
    let peer = try await desktop.launch(.gtk, ["--text", "Next"], at: CGPoint(x: 800, y: 400))
    try await desktop.drag(from: peer, to: app.view("Lima").center, in: app)
    #expect(try await app.waitForLine("loaded") == "Next")
  }
}
