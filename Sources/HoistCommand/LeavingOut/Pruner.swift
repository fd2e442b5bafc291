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
    let needs: String?
    let location: String
    let kind: String
    let names: [String]
    let dragMethods: [String]
    let member: String?
    let outline: String?

    var description: String {
      switch kind {
      case "statement": "a statement"
      case "value": "a value, at which the app stops"
      case "outlet": "the type of an outlet"
      case "extension": "an extension of \(names[0])"
      default: names.isEmpty ? "a \(kind)" : "the \(kind) \(names.joined(separator: ", "))"
      }
    }

    /// The names that other code can no longer use. An initializer goes by its labels.
    var lostNames: [String] {
      guard !["import", "conformance"].contains(kind) else { return [] }
      let last: [Substring] = names.dropFirst(kind == "extension" ? 1 : 0).flatMap {
        $0.split(separator: ".").suffix(1)
      }
      return last.flatMap { $0.split { "(:)".contains($0) } }.map(String.init).filter {
        !["init", "_", "coder"].contains($0)
      }
    }
  }

  /// Each round follows one more link of what depends on what.
  private static let roundLimit: Int = 100
  /// With no more files than this, compiling all is as quick as looking at some.
  private static let fewFiles: Int = 10

  private let module: SwiftModule
  /// The project's folder.
  private let folder: URL
  /// Whether to stop at the first errors, with nothing left out.
  private let isStrict: Bool
  /// All that the cuts depend on, beside the sources.
  private let settings: String
  /// The files from which something may be left out, by their sources' paths.
  private var indices: [String: Int] = [:]
  /// For each of the module's files.
  private var omissions: [[Omission]] = []
  /// The files that are likely to have errors, which a round looks at before it compiles all.
  private var suspects: Set<Int> = []
  private var gone: Set<String>

  /// Takes up the cuts that an earlier build made, where they still hold. `gone` has the names that libraries lost.
  init(_ module: SwiftModule, in folder: URL, isStrict: Bool, settings: String, gone: Set<String>) throws {
    (self.module, self.folder, self.isStrict, self.settings, self.gone) = (module, folder, isStrict, settings, gone)
    for (index, file) in module.files.enumerated() {
      if !file.isStandIn { indices[file.source.path] = index }
      let record: ModuleFile.Record? = file.record
      if let record, record.stamp == file.stamp(with: settings) {
        omissions.append(record.omissions)
        continue
      }
      try file.resetWorkingCopy(from: file.draft)
      try file.save([], with: settings)
      omissions.append([])
      if record?.omissions.isEmpty == false { suspects.insert(index) }
    }
    self.gone.formUnion(omissions.joined().flatMap(\.lostNames))
  }

  /// Gives what had to go.
  mutating func build(adapting options: [String], importing objects: [URL]) throws -> [Omission] {
    let isLarge: Bool = module.files.count > Self.fewFiles
    for round in 0... {
      try module.adapt(options: options)
      var errors: [CompilerError] = isLarge && round == 0 ? try module.missingImports() : []
      if errors.isEmpty, isLarge, !suspects.isEmpty {
        errors = try module.errors(in: suspects.map { module.files[$0] }).filter { indices[$0.file] != nil }
      }
      if errors.isEmpty {
        errors = try module.compile(importing: objects)
        if errors.isEmpty { break }
        if errors.contains(where: \.isAboutModule) {
          errors = [try module.missingImports(), errors].max { $0.count < $1.count } ?? []
        }
      }
      guard !isStrict, round < Self.roundLimit, try trim(errors) else { throw failure(at: errors) }
    }
    return Array(omissions.joined())
  }

  private func failure(at errors: [CompilerError]) -> Failure {
    let standIns = Set<String>(module.files.filter(\.isStandIn).map(\.source.path))
    let own: [CompilerError] = errors.filter { standIns.contains($0.file) }
    if !own.isEmpty, !isStrict {
      let words = Set<String>(module.files.filter(\.isStandIn).flatMap(\.draft.words))
      let causes: [Omission] = omissions.joined().filter { omission in
        omission.piece.hasPrefix("the ") && omission.lostNames.first.map(words.contains) == true
      }
      return Failure(
        ["The stand-ins do not compile.", own.report(from: folder), causes.report].filter { !$0.isEmpty }
          .joined(separator: "\n"))
    }
    let lost: String =
      isStrict || omissions.joined().isEmpty ? "" : ", even with \(omissions.joined().count) pieces left out"
    return Failure("\(module.name) does not compile\(lost).\n\(errors.report(from: folder))")
  }

  /// Says whether anything could be left out.
  private mutating func trim(_ errors: [CompilerError]) throws -> Bool {
    let known: [(error: CompilerError, file: Int)] = errors.compactMap { error in
      indices[error.file].map { (error, $0) }
    }
    let complaints: [Complaint] = known.map { error, index in
      Complaint(
        copy: module.files[index].workingCopy.path, name: module.files[index].source.path(from: folder),
        line: error.line, column: error.column, message: error.message)
    }
    let pieces: [Piece] = try module.kit.askAdapter("--trim", complaints, in: module.cache)
    gone.formUnion(pieces.flatMap(\.lostNames))
    for piece in pieces { note(piece, for: known[piece.error].error, in: known[piece.error].file) }
    let touched = Set<Int>(known.map(\.file))
    for index in touched { try module.files[index].save(omissions[index], with: settings) }
    let lost = Set<String>(
      pieces.filter { ["initializer", "member", "type", "extension"].contains($0.kind) }.flatMap(\.lostNames))
    let users: [Int] =
      lost.isEmpty ? [] : indices.values.filter { !module.files[$0].workingCopy.words.isDisjoint(with: lost) }
    suspects = touched.union(users).union(errors.contains(where: \.isAboutModule) ? suspects : [])
    return !pieces.isEmpty
  }

  private mutating func note(_ piece: Piece, for error: CompilerError, in file: Int) {
    let needed: String? =
      piece.needs
      ?? error.missingName?.split(separator: ".").map(String.init).last {
        gone.contains($0) && !piece.names.contains($0)
      }
    let isAppsOwn: Bool = needed != nil && !error.isAboutModule
    // A piece that has grown replaces what it was.
    let earlier: Omission? =
      piece.kind == "value"
      ? omissions[file].firstIndex { $0.location == piece.location }.map { omissions[file].remove(at: $0) } : nil
    let reason: String =
      isAppsOwn ? "it needs \(needed ?? ""), which is left out" : error.missingName.map { "no \($0)" } ?? error.reason
    omissions[file].append(
      Omission(
        location: piece.location, piece: piece.description, reason: earlier?.reason ?? reason,
        missingName: earlier?.missingName ?? (isAppsOwn ? nil : error.missingName), dragMethods: piece.dragMethods,
        lostNames: piece.lostNames, member: piece.member, outline: piece.outline))
  }
}
