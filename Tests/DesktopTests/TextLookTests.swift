import Foundation
import Testing

@Suite struct TextLookTests {
  @Test("Text keeps to its side and its frame, whatever its script and length", arguments: ["en", "he"])
  func ink(language: String) async throws {
    try await Desktop.run { desktop in
      desktop.environment["LANGUAGE"] = language
      let app = try await desktop.launch("DesktopFixture", ["--labels"])
      for name in ["left latin", "left hebrew", "right latin", "right hebrew", "left endless", "right endless"] {
        let frame = try await app.view(name).frame
        let ink = try await waitFor("\(name) to be drawn") { try await desktop.ink(in: frame.insetBy(dx: -40, dy: 0)) }
        #expect(frame.insetBy(dx: -1, dy: 0).contains(ink), "\(name)")
        let margin = name.hasPrefix("left") ? ink.minX - frame.minX : frame.maxX - ink.maxX
        #expect(margin < 20, "\(name)")
      }
    }
  }
}

extension Desktop {
  /// The smallest rectangle around what is drawn in a blank area. Nil if nothing is.
  fileprivate func ink(in area: CGRect) async throws -> CGRect? {
    let crop = "\(Int(area.width))x\(Int(area.height))+\(Int(area.minX))+\(Int(area.minY))"
    let lines = try await run(["import", "-window", "root", "-crop", crop, "+repage", "-format", "%@\n", "info:"])
    let numbers = (lines?.first ?? "").split { "x+".contains($0) }.compactMap { Double($0) }
    guard numbers.count == 4, numbers[0] > 0 else { return nil }
    return CGRect(x: area.minX + numbers[2], y: area.minY + numbers[3], width: numbers[0], height: numbers[1])
  }
}
