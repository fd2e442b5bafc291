import Foundation

/// Compiles a module, taking what fails out of its working copies and trying again until the rest builds.
struct Pruner {
  private struct Complaint: Encodable {
    let copy: String
    let name: String
    let line: Int
    let column: Int
    let message: String
  }

  private struct Piece: Decodable {
    let error: Int
    let location: String
    let kind: String
    let names: [String]
    let dragMethods: [String]

    var description: String {
      switch kind {
      case "statement": "a statement"
      case "value": "a value, at which the app stops"
      case "outlet": "the type of an outlet"
      default: names.isEmpty ? "a \(kind)" : "the \(kind) \(names.joined(separator: ", "))"
      }
    }
  }

  /// Each round follows one more link of what depends on what.
  private static let roundLimit: Int = 40

  let module: SwiftModule
  /// The project's folder.
  let folder: URL
  /// Whether to stop at the first errors, with nothing left out.
  let isStrict: Bool

  /// Gives what had to go.
  func build(_ compile: () throws -> [CompilerError]) throws -> [Omission] {
    try module.resetWorkingCopies()
    var (omissions, gone): ([Omission], Set<String>) = ([], [])
    var firstErrors: [CompilerError] = []
    for round in 0...Self.roundLimit {
      let errors: [CompilerError] = try compile()
      if errors.isEmpty { return omissions }
      if round == 0 { firstErrors = errors }
      let pieces: [Piece] = isStrict || round == Self.roundLimit ? [] : try trim(errors)
      guard !pieces.isEmpty else {
        let last: String = round == 0 ? "" : "\nWith that left out:\n\(errors.report(from: folder))"
        throw Failure("\(module.name) does not compile.\n\(firstErrors.report(from: folder))\(last)")
      }
      gone.formUnion(pieces.filter { !["import", "conformance"].contains($0.kind) }.flatMap(\.names))
      for piece in pieces {
        let error: CompilerError = errors[piece.error]
        let needed: String? = error.missingName?.split(separator: ".").map(String.init).first {
          gone.contains($0) && !piece.names.contains($0)
        }
        let isAppsOwn: Bool = needed != nil && !error.isAboutModule
        // A piece that has grown replaces what it was.
        let earlier: Omission? =
          piece.kind == "value"
          ? omissions.firstIndex { $0.location == piece.location }.map { omissions.remove(at: $0) } : nil
        omissions.append(
          Omission(
            location: piece.location, piece: piece.description,
            reason: earlier?.reason
              ?? (isAppsOwn
                ? "it needs \(needed ?? ""), which is left out"
                : error.missingName.map { "no \($0)" } ?? error.reason),
            missingName: earlier?.missingName ?? (isAppsOwn ? nil : error.missingName), dragMethods: piece.dragMethods))
      }
    }
    return omissions
  }

  private func trim(_ errors: [CompilerError]) throws -> [Piece] {
    let copies = [String: URL](zip(module.sources.map(\.path), module.workingCopies)) { first, _ in first }
    let known: [(offset: Int, element: CompilerError)] = errors.enumerated().filter { copies[$0.element.file] != nil }
    let complaints: [Complaint] = known.map { _, error in
      Complaint(
        copy: copies[error.file]?.path ?? "", name: URL(fileURLWithPath: error.file).path(from: folder),
        line: error.line,
        column: error.column, message: error.message)
    }
    let list: URL = module.cache["errors.json"]
    try JSONEncoder().encode(complaints).write(to: list)
    let result = try Program(module.kit.adapter.path, ["--trim", list.path]).output()
    guard result.succeeded else { throw Failure("The sources of \(module.name) could not be trimmed.\n\(result.text)") }
    return try JSONDecoder().decode([Piece].self, from: Data(result.text.utf8)).map {
      Piece(
        error: known[$0.error].offset, location: $0.location, kind: $0.kind, names: $0.names,
        dragMethods: $0.dragMethods)
    }
  }
}
