import Foundation

/// Has the adapter write each file's draft: its text without what stand-ins replace and what the screen does not need.
struct Drafts {
  private struct Request: Encodable {
    struct File: Encodable {
      let path: String
      let name: String
      let draft: String
      var sharedDraft: String?
    }

    let sources: [File]
    let standIns: [File]
    let tests: [String]
    let screen: String?
    let hasScene: Bool
    let companions: [String: [String]]
    let budget: Int?
    let outline: String
    let headers: String
  }

  private struct Outcome: Decodable {
    struct Unbuilt: Decodable {
      let location: String
      let member: String
      let outline: String
    }

    let drafts: Set<String>
    let unbuilt: [Unbuilt]
    let suggestions: [String]?
  }

  /// The bytes of function bodies that one screen may have built, about 4,000 lines. It bounds the time of a build.
  private static let budget: Int = 160_000

  /// Each with only the files that are needed. The app's is the last.
  private(set) var modules: [SwiftModule]
  /// The members that are declared, but whose bodies are not built.
  let unbuilt: [Omission]

  init(of modules: [SwiftModule], for app: AppBuild, arguments: Arguments, scenes: Scenes) throws {
    let folder: URL = app.target.project.folder
    func file(_ file: ModuleFile) -> Request.File {
      Request.File(path: file.source.path, name: file.source.path(from: folder), draft: file.draft.path)
    }
    for module in modules { try module.prepareFolder() }
    let shared: [ModuleFile] = modules.first { $0.name == StandIns.sharedModule }?.files ?? []
    let standIns: [Request.File] = (modules.last?.files ?? []).filter(\.isStandIn).map { own in
      var entry: Request.File = file(own)
      entry.sharedDraft = shared.first { $0.source == own.source }?.draft.path
      return entry
    }
    let headers: URL = app.cache["headers.txt"]
    let request = Request(
      sources: modules.flatMap(\.files).filter { !$0.isStandIn }.map(file), standIns: standIns,
      tests: app.tests.map(\.path), screen: arguments.screen, hasScene: app.screenScene != nil,
      companions: arguments.screen == nil ? [:] : scenes.companions, budget: arguments.isStrict ? nil : Self.budget,
      outline: app.kit.framework.path, headers: headers.path)
    let outcome: Outcome = try app.kit.askAdapter("--prepare", request, in: app.cache)
    if let screen = arguments.screen, let names = outcome.suggestions {
      let similar: [String] = names.filter { $0.lowercased().contains(screen.lowercased().prefix(4)) }
      let list: String = Set(similar.isEmpty ? names : similar).sorted().prefix(20).joined(separator: ", ")
      throw Failure("\(app.target.name) has no type called \(screen). Give --screen a controller, such as: \(list).")
    }
    self.modules = modules.map { $0.keeping { outcome.drafts.contains($0.draft.path) } }
    unbuilt = outcome.unbuilt.map {
      Omission(
        location: $0.location, piece: "the body of \($0.member)",
        reason: "the screen was not seen to need it. Naming it and its type's .self among the stand-ins has it built",
        member: $0.member, outline: $0.outline, isUnbuilt: true)
    }
    let earlier: URL = app.cache["headers.earlier.txt"]
    let lists: [Data] = [earlier, headers].map { (try? Data(contentsOf: $0)) ?? Data() }
    guard lists[0] != lists[1] else { return }
    let lines: [Set<String>] = lists.map { Set(String(decoding: $0, as: UTF8.self).components(separatedBy: "\n")) }
    Self.forgetCuts(
      in: modules, near: Set(lines[0].symmetricDifference(lines[1]).map { String($0.prefix { $0 != "\t" }) }))
    try lists[1].write(to: earlier)
  }

  /// What was left out of a file stays out, unless the file changes or uses a name whose declaration has changed. Then
  /// what it had lost may come back, which counts as a change in turn.
  private static func forgetCuts(in modules: [SwiftModule], near changed: Set<String>) {
    var trimmed: [(module: SwiftModule, file: ModuleFile, words: Set<String>, lost: [String])] = []
    for module in modules {
      for file in module.files {
        guard let omissions = file.record?.omissions, !omissions.isEmpty else { continue }
        trimmed.append((module, file, file.draft.words, omissions.flatMap(\.lostNames)))
      }
    }
    var changed: Set<String> = changed
    while let index = trimmed.firstIndex(where: { !$0.words.isDisjoint(with: changed) }) {
      let (module, file, _, lost) = trimmed.remove(at: index)
      for url in [file.workingCopy, module.omissionList] { try? FileManager.default.removeItem(at: url) }
      changed.formUnion(lost)
    }
  }
}
