import Foundation

/// A few short tunes as real sound files, so that a new library has something to drag and to play.
enum Jingles {
  private static let sampleRate: Int = 8000
  /// The notes of each, in semitones from the A above middle C.
  private static let tunes: KeyValuePairs<String, [Double]> = [
    "Doorbell": [7, 3], "Fanfare": [-2, 3, 7, 10, 7, 10], "Lullaby": [7, 7, 10, 7, 7, 10],
    "Scale": [3, 5, 7, 8, 10, 12, 14, 15], "Tower Clock": [7, 3, 5, -2, -2, 5, 7, 3],
  ]

  /// Gives the files that could be written.
  static func write(into folder: URL) -> [URL] {
    try? FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    return tunes.compactMap { title, notes in
      let file: URL = folder.appending(path: "The Sine Waves - \(title).wav")
      return (try? wave(of: notes.flatMap(samples)).write(to: file)).map { file }
    }
  }

  private static func samples(of note: Double) -> [UInt8] {
    let (step, count): (Double, Int) = (2 * .pi * 440 * pow(2, note / 12) / Double(sampleRate), sampleRate / 3)
    return (0..<count).map { UInt8(128 + 100 * sin(Double($0) * step) * (1 - Double($0) / Double(count))) }
  }

  /// One channel of 8-bit samples, as a WAV file.
  private static func wave(of samples: [UInt8]) -> Data {
    func words(_ values: Int...) -> Data { values.map { UInt32($0).littleEndian }.withUnsafeBytes { Data($0) } }
    let format: Data = words(16, 1 | 1 << 16, sampleRate, sampleRate, 1 | 8 << 16)
    let body: Data = Data("WAVEfmt ".utf8) + format + Data("data".utf8) + words(samples.count) + Data(samples)
    return Data("RIFF".utf8) + words(body.count) + body
  }
}
