import Foundation

extension Report {
  /// Writes its files into a folder that exists.
  func write(to folder: URL) throws {
    let encoder = JSONEncoder()
    encoder.outputFormatting = [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes]
    try (encoder.encode(self) + "\n".utf8).write(to: folder.appending(path: "report.json"))
    try Data(junit.utf8).write(to: folder.appending(path: "junit.xml"))
    try Data(ReportPage.html(of: self).utf8).write(to: folder.appending(path: "index.html"))
  }
}
