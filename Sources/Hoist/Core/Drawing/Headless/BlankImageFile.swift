/// Valid image files of one flat grey, written with no image library.
struct BlankImageFile {
  let width: Int
  let height: Int

  /// One bit to the pixel, from a palette of one colour.
  var png: Data {
    let header: [UInt8] = Self.bytes(width, 4) + Self.bytes(height, 4) + [1, 3, 0, 0, 0]
    let chunks: [(String, [UInt8])] = [
      ("IHDR", header), ("PLTE", [128, 128, 128]), ("IDAT", Self.deflated(zeros: ((width + 7) / 8 + 1) * height)),
      ("IEND", []),
    ]
    var file = Data([0x89] + "PNG\r\n\u{1A}\n".utf8)
    for (name, body) in chunks {
      let named: [UInt8] = name.utf8 + body
      file += Self.bytes(body.count, 4) + named + Self.bytes(Self.checksum(named), 4)
    }
    return file
  }

  /// Each table has one code, so each block is two zero bits: no change from the last, and no detail.
  var jpeg: Data {
    let table: [UInt8] = [1] + [UInt8](repeating: 0, count: 16)
    let frame: [UInt8] = [8] + Self.bytes(height, 2) + Self.bytes(width, 2)
    let segments: [(UInt8, [UInt8])] = [
      (0xDB, [0] + [UInt8](repeating: 1, count: 64)), (0xC0, frame + [1, 1, 0x11, 0]), (0xC4, [0] + table),
      (0xC4, [0x10] + table), (0xDA, [1, 1, 0, 0, 63, 0]),
    ]
    var file = Data([0xFF, 0xD8])
    for (marker, body) in segments { file += [0xFF, marker] + Self.bytes(body.count + 2, 2) + body }
    let blocks: Int = ((width + 7) / 8) * ((height + 7) / 8)
    return file + Data(count: (blocks + 3) / 4) + [0xFF, 0xD9]
  }

  private static func bytes(_ number: Int, _ count: Int) -> [UInt8] {
    (0..<count).reversed().map { UInt8(truncatingIfNeeded: number >> ($0 * 8)) }
  }

  /// CRC-32.
  private static func checksum(_ bytes: [UInt8]) -> Int {
    var sum: UInt32 = .max
    for byte in bytes {
      sum ^= UInt32(byte)
      for _ in 0..<8 { sum = sum >> 1 ^ (sum & 1 == 1 ? 0xEDB8_8320 : 0) }
    }
    return Int(~sum)
  }

  /// A zlib stream in deflate's fixed codes: a zero, then copies of the 258 bytes before, then the zeros left over.
  private static func deflated(zeros count: Int) -> [UInt8] {
    var (stream, pending, pendingCount): ([UInt8], Int, Int) = ([0x78, 0x01], 0, 0)
    func write(_ bits: Int, _ length: Int, times: Int = 1) {
      for _ in 0..<times {
        (pending, pendingCount) = (pending | bits << pendingCount, pendingCount + length)
        while pendingCount >= 8 {
          stream.append(UInt8(pending & 255))
          (pending, pendingCount) = (pending >> 8, pendingCount - 8)
        }
      }
    }
    // The codes are given with their bits reversed, as the stream holds them.
    let (zero, copy): (Int, Int) = (0b0000_1100, 0b1010_0011)
    write(0b011, 3)
    write(zero, 8)
    write(copy, 13, times: (count - 1) / 258)
    write(zero, 8, times: (count - 1) % 258)
    write(0, 7)
    write(0, (8 - pendingCount) % 8)
    return stream + bytes(count % 65521, 2) + [0, 1]
  }
}
