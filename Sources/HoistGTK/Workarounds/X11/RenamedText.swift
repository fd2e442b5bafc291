import CGTK

// GDK lists each of X11's own names for text on the clipboard as UTF-8 `text/plain`, a name that Qt, Tk and xterm do not
// answer to. So the owner is asked what it really offers.
extension SelectionReader {
  private static let renamed: String = "text/plain;charset=utf-8"

  func readRenamed(_ type: String, into receive: @escaping ChunkReceiver) async throws {
    guard type == Self.renamed else { return try await read(type, into: receive) }
    let targets = Locked(Data())
    try await read("TARGETS") { chunk in
      try TransferLimits.current.checkBytes(targets.withLock { $0.count } + chunk.count)
      targets.withLock { $0.append(chunk) }
    }
    let target: String = textTarget(among: targets.value)
    try await read(target) { try await receive(Self.utf8($0, from: target)) }
  }

  func readRenamed(_ type: String, during wait: BlockingWait) throws -> Data {
    guard type == Self.renamed else { return try read(type, during: wait) }
    let target: String = textTarget(among: try read("TARGETS", during: wait))
    return try Self.utf8(read(target, during: wait), from: target)
  }

  private func textTarget(among list: Data) -> String {
    let atoms: [UInt32] = list.withUnsafeBytes { bytes in
      (0..<bytes.count / 4).map { bytes.loadUnaligned(fromByteOffset: $0 * 4, as: UInt32.self) }
    }
    let names: [String] = [Self.renamed, "UTF8_STRING", "STRING", "TEXT", "COMPOUND_TEXT"]
    return names.first { atoms.contains(UInt32(truncatingIfNeeded: xlib.atom($0))) } ?? Self.renamed
  }

  /// Latin-1 has one byte to a character, so any chunk of it can be converted alone.
  private nonisolated static func utf8(_ chunk: Data, from target: String) throws -> Data {
    target == "STRING" ? Data(try TextDecoder.decode(chunk, charset: "ISO-8859-1").utf8) : chunk
  }
}
