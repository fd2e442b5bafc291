import Foundation

/// On X11, Chromium offers a dragged image as untyped bytes, and leaves its file name in the property of the Direct Save
/// protocol. On Wayland it puts that name into the type, and this makes the one offer look like the other.
@MainActor struct DirectSave {
  private static let property: String = "XdndDirectSave0"
  private static let untyped: String = "application/octet-stream"

  private let named: String

  init?(offered types: [String]) {
    guard types.contains(Self.property), types.contains(Self.untyped), let xlib = Xlib.shared,
      let bytes = xlib.read(xlib.atom(Self.property), of: xlib.lastDragSource, limit: 1024, deleting: false)?.data,
      let name = try? TextDecoder.decode(bytes), !name.isEmpty
    else { return nil }
    named = "\(Self.untyped);name=\"\(name.filter { !"\";\0".contains($0) })\""
  }

  func naming(_ types: [String]) -> [String] { types.map { $0 == Self.untyped ? named : $0 } }

  /// What to ask the source for.
  func target(for type: String) -> String { type == named ? Self.untyped : type }
}
