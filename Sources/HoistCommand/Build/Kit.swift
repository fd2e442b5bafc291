import Foundation

/// Hoist, compiled once for all apps: the modules, their objects and the adapter, in `lib/hoist` beside the command.
struct Kit {
  /// What an app may import.
  static let appModules: [String] = ["UIKit", "MobileCoreServices", "UniformTypeIdentifiers", "HoistLogging"]

  let command: URL = URL(fileURLWithPath: "/proc/self/exe").resolvingSymlinksInPath()

  var folder: URL { command.deletingLastPathComponent().deletingLastPathComponent().appending(path: "lib/hoist") }
  var adapter: URL { folder.appending(path: "HoistAdapterTool") }
  /// An outline of Hoist's declarations, from which the adapter learns its protocols.
  var framework: URL { folder.appending(path: "outline.json") }

  /// Makes sure of some modules. In a checkout `scripts/hoist` names the script that builds them.
  func prepare(_ modules: [String]) throws {
    if let builder = ProcessInfo.processInfo.environment["HOIST_KIT_BUILDER"] {
      let kit: URL = folder.deletingLastPathComponent().deletingLastPathComponent()
      guard try Program(builder, [kit.path] + modules).status() == 0 else {
        throw Failure("Hoist itself could not be built. The lines above say why.")
      }
    }
    guard let missing = modules.first(where: { !linkList(of: $0).exists }) else { return }
    throw Failure(
      missing == "HoistRunLauncher"
        ? "Hoist was installed without GTK. Install GTK 4's development files, and run scripts/install again."
        : "\(folder.path) lacks \(missing). Run the command as scripts/hoist, or install it with scripts/install.")
  }

  /// The objects and the linker's flags for some modules and all that they import.
  func linkInputs(_ modules: [String]) throws -> (objects: [URL], flags: [String]) {
    let lines: [String] = try modules.flatMap {
      try String(contentsOf: linkList(of: $0), encoding: .utf8).split(separator: "\n").map(String.init)
    }
    return (
      Set(lines).filter { $0.hasSuffix(".o") }.sorted().map { folder.appending(path: $0) },
      lines.filter { !$0.hasSuffix(".o") }
    )
  }

  /// Runs one of the adapter's commands that read JSON and print JSON.
  func askAdapter<Answer: Decodable>(_ option: String, _ question: some Encodable, in cache: BuildFolder) throws
    -> Answer
  {
    let file: URL = cache["question.json"]
    try JSONEncoder().encode(question).write(to: file)
    let result = try Program(adapter.path, [option, file.path]).output()
    guard result.succeeded else { throw Failure("The sources could not be read.\n\(result.text.suffix(4000))") }
    return try JSONDecoder().decode(Answer.self, from: Data(result.text.utf8))
  }

  private func linkList(of module: String) -> URL { folder.appending(path: "\(module).link") }
}
