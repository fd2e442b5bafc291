import Foundation

/// Finds lines of the app's source: those of addresses in the executable, and those of its delegate methods.
actor SourceIndex {
  struct Declaration: Sendable {
    /// Such as `NotesViewController.tableView(_:moveRowAt:to:)`.
    let name: String
    let location: Location
  }

  /// An answer of `llvm-symbolizer`: the function at an address, then those that it was inlined into.
  private struct Answer: Decodable {
    struct Frame: Decodable {
      enum CodingKeys: String, CodingKey {
        case file = "FileName"
        case line = "Line"
      }

      let file: String
      let line: Int
    }

    enum CodingKeys: String, CodingKey { case frames = "Symbol" }

    let frames: [Frame]?
  }

  private let module: String
  private let folder: URL
  private let executable: URL
  private let scratch: URL
  private var lines: [UInt: [Location]] = [:]

  init(module: String, folder: URL, executable: URL, scratch: URL) {
    self.module = module
    (self.folder, self.executable, self.scratch) = (folder.resolvingSymlinksInPath(), executable, scratch)
  }

  /// The frames of a stack that are the app's own, innermost first.
  func frames(_ stack: [UInt]) async -> [Location] {
    await lookUp(stack)
    return stack.flatMap { lines[$0] ?? [] }
  }

  /// The same for a flaw, with the line that it blames first.
  func frames(of flaw: Flaw) async -> [Location] {
    let stack: [Location] = await frames(flaw.stack)
    // A loop that spends nearly all its time in one call is sampled inside that call every time.
    if flaw.check == .hang, let index = stack.firstIndex(where: { $0.loop != nil }) {
      return [stack[index].loop].compactMap { $0 } + stack[index...]
    }
    guard let blamed = flaw.blamed, let colon = blamed.lastIndex(of: ":"), let line = Int(blamed[colon...].dropFirst()),
      (1...1 << 30).contains(line)
    else { return stack }
    // The file is named by its path, or else by its module and its last part.
    let name = URL(filePath: String(blamed[..<colon]))
    let file: URL? =
      blamed.hasPrefix(module + "/") ? files.first { $0.lastPathComponent == name.lastPathComponent } : name
    return [file.flatMap { location($0, line) }].compactMap { $0 } + stack
  }

  /// Looks up many offsets at the cost of one.
  func lookUp(_ offsets: [UInt]) async {
    // Frames of shared libraries lie far beyond the executable.
    let new: [UInt] = Set(offsets).filter { $0 < 1 << 32 && lines[$0] == nil }.sorted()
    guard !new.isEmpty else { return }
    let answers: [Answer] = (try? await symbolize(new)) ?? []
    for (offset, answer) in zip(new, answers) {
      lines[offset] = (answer.frames ?? []).filter { $0.line > 0 }.compactMap {
        location(URL(filePath: $0.file), $0.line)
      }
    }
  }

  func declaration(of method: Method) -> Declaration? {
    let functions: [(file: URL, function: Outline.Function)] = files.flatMap { file in
      let text: String = Self.text(of: file)
      let found: [Outline.Function] = text.contains(method.label) ? Outline(text).functions : []
      return found.filter { $0.matches(method.label) }.map { (file, $0) }
    }
    // A protocol's extension may supply the method, under no class's name.
    let match: (file: URL, function: Outline.Function)? =
      method.owners.lazy.compactMap { owner in functions.first { $0.function.owner == owner } }.first
      ?? (functions.count == 1 ? functions.first : nil)
    guard let match, let location = location(match.file, match.function.lines.lowerBound) else { return nil }
    return Declaration(name: match.function.fullName, location: location)
  }

  func name(ofFunctionAt location: Location) -> String? {
    Outline(Self.text(of: folder.appending(path: location.file))).functions
      .last { $0.lines.contains(location.line) }?.fullName
  }

  private var files: [URL] {
    let all: [URL] =
      FileManager.default.enumerator(at: folder, includingPropertiesForKeys: nil, options: .skipsHiddenFiles)?
      .compactMap { $0 as? URL } ?? []
    return all.filter { $0.pathExtension == "swift" }.sorted { $0.path < $1.path }
  }

  private func symbolize(_ offsets: [UInt]) async throws -> [Answer] {
    let output: URL = scratch.appending(path: UUID().uuidString)
    let command: [String] = ["llvm-symbolizer", "--output-style=JSON", "--functions=none", "--obj=\(executable.path)"]
    try await Child(command: command + offsets.map { "0x" + String($0, radix: 16) }, output: output).run()
    return try JSONDecoder().decode([Answer].self, from: Data(contentsOf: output))
  }

  /// Nil for a file that is not the project's.
  private func location(_ file: URL, _ line: Int) -> Location? {
    let (parts, root): ([String], [String]) = (file.resolvingSymlinksInPath().pathComponents, folder.pathComponents)
    guard parts.starts(with: root), !parts.dropFirst(root.count).contains(where: { $0.hasPrefix(".") }) else {
      return nil
    }
    let text: [Substring] = Self.text(of: file).split(omittingEmptySubsequences: false) { $0 == "\n" || $0 == "\r\n" }
    guard text.count > 1 else { return nil }
    return Location(
      file: parts.dropFirst(root.count).joined(separator: "/"), line: line,
      excerpt: (line - 3...line + 6).filter { text.indices.contains($0 - 1) }.map {
        Location.Line(number: $0, text: String(text[$0 - 1]))
      })
  }

  private static func text(of file: URL) -> String {
    String(decoding: (try? Data(contentsOf: file)) ?? Data(), as: UTF8.self)
  }
}

extension Location {
  /// The lines of its excerpt that start a loop with no fixed end.
  var loops: [Location] {
    excerpt.filter { ["while", "repeat"].contains($0.text.split(separator: " ").first) }
      .map { Location(file: file, line: $0.number, excerpt: excerpt) }
  }

  /// The loop that starts on this line or just before it.
  fileprivate var loop: Location? { loops.last { $0.line <= line } }
}
