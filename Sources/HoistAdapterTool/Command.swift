import Foundation

/// The tool that the `HoistAdapter` plugin and the `hoist` command run.
@main
enum Command {
  private struct UsageError: Error, CustomStringConvertible {
    let description: String = """
      usage: HoistAdapterTool [--entry-point] [--tests] [--bundle] [--framework FILE]... [--outline FILE] --folder FOLDER
               [--list FILE] [--pointer FILE] [--module NAME FILE] [--assets FOLDER] [--symbols FILE] [--classes FILE]
               [--adapt NAME COPY]... [--text NAME FILE]...
             HoistAdapterTool --write-outline FILE...
             HoistAdapterTool --trim ERRORS
             HoistAdapterTool --prepare REQUEST
      """
  }

  static func main() {
    do {
      try run(CommandLine.arguments.dropFirst())
    } catch {
      let message: String = error is Diagnostic ? "\(error)" : "error: \(error)"
      FileHandle.standardError.write(Data("\(message)\n".utf8))
      exit(1)
    }
  }

  private static func run(_ arguments: ArraySlice<String>) throws {
    var remaining: ArraySlice<String> = arguments
    func next() throws -> String {
      guard let value: String = remaining.popFirst() else { throw UsageError() }
      return value
    }
    var adapter = Adapter()
    var folder: String = "."
    var list: String?
    var pointer: String?
    var symbols: String?
    var assetFolder: String?
    var classes: String?
    var bundle: String = ""
    var listsTests: Bool = false
    var substitutes: [String: String] = [:]
    var files: [(name: String, copy: String)] = []
    while let option: String = remaining.popFirst() {
      switch option {
      case "--entry-point": adapter.keepsEntryPoint = true
      case "--framework": adapter.framework.append(try String(sourceAt: next()))
      case "--folder": folder = try next()
      case "--list": list = try next()
      case "--pointer": pointer = try next()
      case "--symbols": symbols = try next()
      case "--assets": assetFolder = try next()
      case "--classes": classes = try next()
      case "--bundle":
        bundle = "import Foundation\nextension Foundation.Bundle { static var module: Bundle { .main } }\n"
      case "--tests": listsTests = true
      case "--module":
        let name: String = try next()
        try name.write(ifChangedTo: next())
      case "--outline":
        adapter.framework += try JSONDecoder().decode(
          [String].self, from: Data(contentsOf: URL(fileURLWithPath: next())))
      case "--write-outline":
        let outlines: [String] = try remaining.map { outline(ofSource: try String(sourceAt: $0)) }
        return try FileHandle.standardOutput.write(contentsOf: JSONEncoder().encode(outlines))
      case "--trim": return try Trimmer.run(errorsAt: next())
      case "--prepare": return try Preparation.run(requestAt: next())
      case "--text":
        let name: String = try next()
        substitutes[name] = try next()
      case "--adapt": files.append((try next(), try next()))
      default: throw UsageError()
      }
    }
    let names: [String] = files.map(\.name)
    let picked: [String] =
      try list.map { try FileList(path: $0, text: String(sourceAt: $0)).pick(from: names) } ?? names
    let originals: [(path: String, text: String)] = try picked.map {
      ("\(folder)/\($0)", try String(sourceAt: substitutes[$0] ?? "\(folder)/\($0)"))
    }
    let (texts, index): ([String], AppIndex) = adapter.adapt(originals)
    let adapted: [String: String] = Dictionary(zip(picked, texts)) { first, _ in first }
    // The build expects a copy of every file, so one that was not picked is empty.
    for (name, copy) in files { try (adapted[name] ?? "").write(ifChangedTo: copy) }
    if let pointer { try folder.write(ifChangedTo: pointer) }
    let assets = AssetSymbols(
      folder: assetFolder ?? folder, sources: originals.map(\.text), framework: adapter.framework)
    if let symbols {
      try ((listsTests ? index.testList : assets.text) + bundle + index.source).write(ifChangedTo: symbols)
    }
    if let classes { try JSONEncoder().encode(index.classes).write(to: URL(fileURLWithPath: classes)) }
  }
}
