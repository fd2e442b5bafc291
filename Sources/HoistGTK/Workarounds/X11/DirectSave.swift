import Foundation

/// X11's Direct Save protocol, which GTK 4 lacks. The source leaves a file's name in a property of its window.
///
/// Chromium offers a dragged image as untyped bytes, and names it so. On Wayland it puts that name into the type, and
/// this makes the one offer look like the other. Archive managers offer nothing but to save the file themselves.
@MainActor struct DirectSave {
  private static let property: String = "XdndDirectSave0"
  private static let untyped: String = "application/octet-stream"

  let fileName: String
  private let xlib: Xlib
  private let source: Xlib.Window

  init?(offered types: [String]) {
    guard types.contains(Self.property), let xlib = Xlib.shared,
      let bytes = xlib.read(xlib.atom(Self.property), of: xlib.lastDragSource, limit: 1024, deleting: false)?.data,
      let name = try? TextDecoder.decode(bytes), !name.isEmpty
    else { return nil }
    (fileName, self.xlib, source) = (name, xlib, xlib.lastDragSource)
  }

  private var named: String { "\(Self.untyped);name=\"\(fileName.filter { !"\";\0".contains($0) })\"" }

  func naming(_ types: [String]) -> [String] { types.map { $0 == Self.untyped ? named : $0 } }

  /// What to ask the source for.
  func target(for type: String) -> String { type == named ? Self.untyped : type }

  /// Tells the source where to save, and asks it to. It answers with one letter, of which S means success.
  func save(to url: URL, through selection: SelectionReader) async throws {
    xlib.write(Array(url.absoluteString.utf8), ofType: "text/plain", to: Self.property, of: source)
    let answer = Locked<UInt8?>(nil)
    try await selection.read(Self.property) { answer.exchange($0.first) }
    guard answer.value == UInt8(ascii: "S") else {
      throw NSError.itemUnavailable("The other program could not save \(fileName).")
    }
  }
}
