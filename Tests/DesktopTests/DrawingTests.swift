import Foundation
import Testing

@Suite struct DrawingTests {
  @Test("What an app draws shows in its window") func pixels() async throws {
    let (red, white, blue) = ("FF0000", "FFFFFF", "0000FF")
    let colors: KeyValuePairs = [
      "ring": [white, white], "dashes": [red, white], "gradient": [red, white], "file": [red, blue],
      "tinted": [red, white], "stencil": [red, white], "card": [red, white], "pattern": [red, blue],
      "thread": [red, blue], "poster": [red, blue], "thumbnail": [red, blue],
      "flipped": [red, red], "shape": [red, white], "fade": [red, white], "mask": [red, white],
      "turning": [red, white],
    ]
    try await Desktop.run { desktop in
      let app = try await desktop.launch("DesktopFixture", ["--drawings"])
      for (name, expected) in colors {
        let frame = try await app.view(name).frame
        try await desktop.waitForColor(expected[0], at: CGPoint(x: frame.midX + 3, y: frame.midY), of: name)
        try await desktop.waitForColor(expected[1], at: CGPoint(x: frame.minX + 3, y: frame.minY + 3), of: name)
      }
      let clock = try await app.view("turning").frame
      for color in [red, white, red] {
        try await desktop.waitForColor(color, at: CGPoint(x: clock.midX + 20, y: clock.midY), of: "the turning layer")
      }
    }
  }
}

extension Desktop {
  fileprivate func waitForColor(_ color: String, at point: CGPoint, of name: String) async throws {
    let crop = ["-crop", "1x1+\(Int(point.x))+\(Int(point.y))", "+repage", "-depth", "8"]
    _ = try await waitFor("\(name) to be \(color) at \(point)") {
      let lines = try await run(["import", "-window", "root"] + crop + ["-format", "%[hex:p{0,0}]\n", "info:"])
      return lines?.first?.hasPrefix(color) == true ? true : nil
    }
  }
}
