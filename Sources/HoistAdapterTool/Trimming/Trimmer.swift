import Foundation
import SwiftParser
import SwiftSyntax

/// Takes the pieces that do not compile out of working copies of an app's files, for the `hoist` command.
///
/// It reads a JSON list of errors, edits the copies with every line kept in its place, and prints what went as JSON.
enum Trimmer {
  private struct Complaint: Decodable {
    /// The working copy.
    let copy: String
    /// How the app's own file is named in a report.
    let name: String
    let line: Int
    let column: Int
    let message: String
  }

  private struct Piece: Encodable {
    /// Which of the errors it answers.
    let error: Int
    /// The local name that it goes for, if that has gone for the error.
    let needs: String?
    let location: String
    let kind: String
    let names: [String]
    let dragMethods: [String]
    /// The member that it is in, and the outline of a stand-in for that.
    let member: String?
    let outline: String?
  }

  static func run(errorsAt path: String) throws {
    let complaints = try JSONDecoder().decode([Complaint].self, from: Data(contentsOf: URL(fileURLWithPath: path)))
    let byFile = [String: [(offset: Int, element: Complaint)]](grouping: complaints.enumerated(), by: \.element.copy)
    let pieces: [Piece] = try byFile.sorted { $0.key < $1.key }.flatMap {
      try trim(URL(fileURLWithPath: $0.key), for: $0.value)
    }
    try FileHandle.standardOutput.write(contentsOf: JSONEncoder().encode(pieces))
  }

  private static func trim(_ file: URL, for complaints: [(offset: Int, element: Complaint)]) throws -> [Piece] {
    var bytes = [UInt8](try Data(contentsOf: file))
    let tree: SourceFileSyntax = Parser.parse(source: String(decoding: bytes, as: UTF8.self))
    // Text that is no Swift has no pieces to tell apart.
    guard !tree.hasError else { return [] }
    let lines = SourceLocationConverter(fileName: "", tree: tree)
    var all: [(error: Int, needs: String?, cut: Cut)] = complaints.compactMap { index, complaint in
      // The adapter keeps lines, but may move columns.
      let start: AbsolutePosition = lines.position(ofLine: complaint.line, column: 1)
      let line: Range<Int> = start.utf8Offset..<lines.position(ofLine: complaint.line + 1, column: 1).utf8Offset
      let tokens: [TokenSyntax] = sequence(first: tree.token(at: start)) { $0?.nextToken(viewMode: .sourceAccurate) }
        .prefix { $0.map { $0.position.utf8Offset < line.upperBound } ?? false }.compactMap { $0 }
        .filter { line.overlaps($0.byteRange) }
      let token: TokenSyntax? =
        tokens.last { $0.startLocation(converter: lines).column <= complaint.column } ?? tokens.first
      return token.flatMap { Cut(for: complaint.message, at: $0) }.map { (index, nil, $0) }
    }
    var (seen, index): (Set<Range<Int>>, Int) = (Set(all.map(\.cut.range)), 0)
    while index < all.count {
      let error: Int = all[index].error
      all += all[index].cut.dependants.filter { seen.insert($0.cut.range).inserted }.map { (error, $0.name, $0.cut) }
      index += 1
    }
    // The code that connects an outlet fails with the outlet's type, and is mended with it.
    let outlets: [Range<Int>] = all.filter { $0.cut.kind == .outlet }.map(\.cut.range)
    all.removeAll { $0.cut.kind == .member && outlets.contains(where: $0.cut.range.overlaps) }
    // Of cuts that overlap, the outermost is made; of those with one range, the first.
    var made: [(error: Int, needs: String?, cut: Cut)] = []
    for next in all.sorted(by: {
      ($0.cut.range.lowerBound, $1.cut.range.upperBound) < ($1.cut.range.lowerBound, $0.cut.range.upperBound)
    }) {
      if let last = made.last?.cut.range, next.cut.range.lowerBound < last.upperBound || next.cut.range == last {
        continue
      }
      made.append(next)
    }
    let pieces: [Piece] = made.reversed().map { error, needs, cut in
      let location: String = "\(complaints[0].element.name):\(cut.node.startLocation(converter: lines).line)"
      bytes.replaceSubrange(cut.range, with: cut.replacement(at: location).utf8 + bytes[cut.range].filter { $0 == 10 })
      return Piece(
        error: error, needs: needs, location: location, kind: cut.kind.rawValue, names: cut.names,
        dragMethods: cut.dragMethods,
        member: cut.member?.standInName, outline: cut.member?.standInOutline)
    }
    try Data(bytes).write(to: file)
    return pieces.reversed()
  }
}
