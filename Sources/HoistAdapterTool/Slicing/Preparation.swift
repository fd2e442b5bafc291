import Foundation
import SwiftParser
import SwiftSyntax

/// Writes the text from which the `hoist` command builds each file: without what a stand-in replaces and, for one screen,
/// without what that does not need. It reads a request as JSON, and prints the outcome as JSON.
struct Preparation {
  private struct Request: Decodable {
    struct File: Decodable {
      let path: String
      /// How a report names it.
      let name: String
      let draft: String
      /// For a stand-in, where its declarations go that need nothing of the app's, so that libraries can use them.
      let sharedDraft: String?
    }

    let sources: [File]
    let standIns: [File]
    let tests: [String]
    let screen: String?
    /// Whether a storyboard can make the screen.
    let hasScene: Bool
    let companions: [String: [String]]
    let budget: Int?
    let outline: String
    /// Where to list every declaration, a line each, as its name, a tab and its header.
    let headers: String
  }

  private struct Outcome: Encodable {
    struct Unbuilt: Encodable {
      let location: String
      let member: String
      let outline: String
    }

    /// The drafts that hold something.
    var drafts: [String] = []
    var unbuilt: [Unbuilt] = []
    /// The classes that look like controllers, if the screen is no type.
    var suggestions: [String]?
  }

  /// What the launcher looks for by name.
  private static let makerClass: String =
    "final class _HoistScreen: _ScreenMaker { override func make() -> UIViewController { makeScreen() } }"

  private let request: Request
  private let sources: [DeclaredFile]
  private let standIns: [DeclaredFile]
  /// The app's declarations that no stand-in replaces.
  private let remaining: [Declaration]
  private var outcome: Outcome = Outcome()

  static func run(requestAt path: String) throws {
    var preparation = try Preparation(JSONDecoder().decode(Request.self, from: Data(contentsOf: URL(filePath: path))))
    try preparation.choose()
    try preparation.write()
    try FileHandle.standardOutput.write(contentsOf: JSONEncoder().encode(preparation.outcome))
  }

  private init(_ request: Request) throws {
    self.request = request
    sources = try request.sources.map { DeclaredFile(name: $0.name, text: try String(sourceAt: $0.path)) }
    standIns = try request.standIns.map { DeclaredFile(name: $0.name, text: try String(sourceAt: $0.path)) }
    let replacements: [Declaration] = standIns.flatMap(\.everyDeclaration).filter { !$0.isExtension }
    let keys = Set<String>(replacements.map(\.key))
    func spare(_ declaration: Declaration) -> [Declaration] {
      let scopes: [Substring] = declaration.isExtension ? declaration.key.split(separator: ".") : []
      let isReplaced: Bool =
        !keys.isEmpty && keys.contains(declaration.key)
        || scopes.indices.contains { keys.contains(scopes[...$0].joined(separator: ".")) }
      return isReplaced ? [] : [declaration] + declaration.members.flatMap(spare)
    }
    remaining = sources.flatMap(\.declarations).flatMap(spare)
  }

  private mutating func choose() throws {
    guard let screen = request.screen else {
      for declaration in remaining { (declaration.isKept, declaration.isBuilt) = (true, true) }
      return
    }
    let types: [Declaration] = (remaining + standIns.flatMap(\.declarations)).filter { !$0.isExtension }
    if !types.contains(where: { $0.typeName == screen }) {
      outcome.suggestions = types.filter { $0.inherited.first?.hasSuffix("Controller") == true }.compactMap(\.typeName)
    }
    let framework: [Declaration] = try JSONDecoder()
      .decode([String].self, from: Data(contentsOf: URL(filePath: request.outline)))
      .filter { $0.holds("protocol ") }.flatMap { DeclaredFile(name: "", text: $0).declarations }
    let requirements: [String] = framework.filter { $0.node.kind == .protocolDecl }.flatMap(\.members).flatMap(\.names)
    let slice = Slice(of: remaining, requirements: Set(requirements), companions: request.companions)
    for name in screen.split(separator: ".") { slice.need(String(name)) }
    for tree in try standIns.map(\.tree) + request.tests.map({ Parser.parse(source: try String(sourceAt: $0)) }) {
      slice.use(References(in: tree))
    }
    slice.grow(budget: request.budget)
  }

  private mutating func write() throws {
    for (file, place) in zip(sources, request.sources) {
      let isNeeded: Bool =
        request.screen == nil || file.declarations.contains(where: \.isKept)
        || file.tree.statements.contains { $0.item.as(ImportDeclSyntax.self)?.isExported == true }
      guard isNeeded else { continue }
      // Text that is no Swift stays whole, for the compiler to refuse.
      let changes: [(range: Range<Int>, text: String)] =
        file.tree.hasError ? [] : file.declarations.flatMap { edits(to: $0, in: file) + defaultMaker(after: $0) }
      try save(file.text(replacing: changes), as: place.draft)
    }
    try writeStandIns()
    let headers: [String] = (sources + standIns).flatMap { file in
      file.everyDeclaration.map { declaration in
        let name: String = declaration.names.first ?? (declaration.typeName ?? declaration.parent?.typeName ?? "")
        let header: String = file.text(in: declaration.header).replacingOccurrences(of: "\n", with: " ")
        return
          "\(name.lastComponent.filter { $0 != ":" })\t\(file.name) \(declaration.parent?.typeName ?? "") \(header)"
      }
    }
    try headers.joined(separator: "\n").write(ifChangedTo: request.headers)
  }

  private mutating func edits(to declaration: Declaration, in file: DeclaredFile) -> [(range: Range<Int>, text: String)]
  {
    guard declaration.isKept else { return [(declaration.range, "")] }
    guard declaration.group == nil else { return declaration.members.flatMap { edits(to: $0, in: file) } }
    let bodies: [Declaration.Body] = declaration.isBuilt ? [] : declaration.bodies.filter { !$0.statements.isEmpty }
    guard !bodies.isEmpty else { return [] }
    let location: String = "\(file.name):\(file.bytes.lineBreaks(in: 0..<declaration.range.lowerBound) + 1)"
    outcome.unbuilt.append(
      Outcome.Unbuilt(location: location, member: declaration.key, outline: declaration.node.standInOutline))
    return bodies.map { body in
      (body.statements.byteRange, Cut.call(at: location, givingValueIn: body.givesValue ? declaration.key : nil))
    }
  }

  private mutating func writeStandIns() throws {
    var (own, appNames): ([Declaration], Set<String>) = (
      [], Set(remaining.flatMap { $0.parent == nil ? $0.names : [] })
    )
    var shared: [Declaration] = standIns.flatMap(\.declarations)
    // The launcher looks for the screen in the app's module.
    appNames.insert("makeScreen")
    while let index = shared.firstIndex(where: {
      !appNames.isDisjoint(with: References(in: $0.node).names.union($0.names))
    }) {
      appNames.formUnion(shared[index].names)
      own.append(shared.remove(at: index))
    }
    for (file, place) in zip(standIns, request.standIns) {
      func text(without others: [Declaration], or imports: [Range<Int>] = []) -> String {
        let ranges: [Range<Int>] = file.declarations.filter { one in others.contains { $0 === one } }.map(\.range)
        return file.text(replacing: (ranges + imports).sorted { $0.lowerBound < $1.lowerBound }.map { ($0, "") })
      }
      try save(
        text(without: place.sharedDraft == nil ? [] : shared) + (file.makesScreen ? "\n" + Self.makerClass : ""),
        as: place.draft)
      guard let draft = place.sharedDraft else { continue }
      // The app's libraries come later, and what is shared needs none of them.
      let imports: [Range<Int>] = file.tree.statements.filter { $0.item.is(ImportDeclSyntax.self) }.filter {
        !$0.trimmedDescription.contains(/import (Foundation|UniformTypeIdentifiers|MobileCoreServices|os|OSLog)/)
      }.map(\.byteRange)
      try save(text(without: own, or: imports), as: draft)
    }
  }

  /// Where nothing else makes the screen, its `init()` does. If it has none, `makeScreen()` is the stand-in to write.
  private func defaultMaker(after declaration: Declaration) -> [(range: Range<Int>, text: String)] {
    guard let screen = request.screen, !request.hasScene, declaration.isKept,
      declaration.family.contains(where: { $0.typeName == screen && !$0.isExtension }),
      !standIns.contains(where: \.makesScreen)
    else { return [] }
    let maker: String =
      "@MainActor private func makeScreen() -> UIViewController { return _ScreenMaker.frame(\(screen)()) }"
    return [(declaration.range.upperBound..<declaration.range.upperBound, "; \(maker); \(Self.makerClass)")]
  }

  private mutating func save(_ text: String, as draft: String) throws {
    try text.write(ifChangedTo: draft)
    outcome.drafts.append(draft)
  }
}

extension DeclaredFile {
  fileprivate var makesScreen: Bool { declarations.contains { $0.key == "makeScreen()" } }
}

extension ImportDeclSyntax {
  fileprivate var isExported: Bool { attributes.contains(anyOf: ["_exported"]) }
}
