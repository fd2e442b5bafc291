import Foundation

/// Tells from a file's own structure that its end is missing. A pipe whose writer dies closes as if all had been sent.
enum FileEnding {
  /// False for bytes whose format does not say how long they are, or is not the one that `type` names.
  static func isCutShort(_ data: Data, type: UTType) -> Bool {
    func number(at offset: Int, size: Int, isBigEndian: Bool = true) -> Int {
      let bytes: Data = data.dropFirst(offset).prefix(size)
      return (isBigEndian ? Array(bytes) : bytes.reversed()).reduce(0) { $0 << 8 | Int($1) }
    }
    func begins(_ signature: some Collection<UInt8>) -> Bool { signature.starts(with: data.prefix(signature.count)) }
    func lacks(_ mark: some Collection<UInt8>, from offset: Int) -> Bool {
      data.dropFirst(max(offset, 0)).range(of: Data(mark)) == nil
    }
    switch type {
    case .png where begins([0x89, 0x50, 0x4E, 0x47]):
      var offset: Int = 8
      while offset + 12 <= data.count {
        if data.dropFirst(offset + 4).starts(with: "IEND".utf8) { return false }
        offset += number(at: offset, size: 4) + 12
      }
      return true
    case .jpeg where begins([0xFF, 0xD8]):
      // A thumbnail among the headers has an end mark of its own.
      var offset: Int = 2
      while (0xFFE0...0xFFEF).contains(number(at: offset, size: 2)) { offset += number(at: offset + 2, size: 2) + 2 }
      return lacks([0xFF, 0xD9], from: offset)
    case .bmp where begins("BM".utf8): return data.count < max(number(at: 2, size: 4, isBigEndian: false), 6)
    case .webP where begins("RIFF".utf8): return data.count < number(at: 4, size: 4, isBigEndian: false) + 8
    case .pdf where begins("%PDF".utf8): return lacks("%%EOF".utf8, from: data.count - 65_557)
    case .zip where begins("PK".utf8): return lacks([0x50, 0x4B, 5, 6], from: data.count - 65_557)
    default: return false
    }
  }
}
