import Foundation

/// The command that the `HoistAdapter` plugin runs.
@main
enum Command {
  private struct UsageError: Error, CustomStringConvertible {
    let description: String =
      "usage: HoistAdapterTool [--entry-point] [--framework FILE]... --folder FOLDER [--list FILE] "
      + "[--pointer FILE] [--symbols FILE] [--adapt NAME COPY]..."
  }

  static func main() {
    do {
      try run(CommandLine.arguments.dropFirst())
    } catch {
      let message: String = (error as? FileList.Mistake)?.diagnostic ?? "error: \(error)"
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
    var files: [(name: String, copy: String)] = []
    while let option: String = remaining.popFirst() {
      switch option {
      case "--entry-point": adapter.keepsEntryPoint = true
      case "--framework": adapter.framework.append(try text(at: next()))
      case "--folder": folder = try next()
      case "--list": list = try next()
      case "--pointer": pointer = try next()
      case "--symbols": symbols = try next()
      case "--adapt": files.append((try next(), try next()))
      default: throw UsageError()
      }
    }
    let names: [String] = files.map(\.name)
    let picked: [String] = try list.map { try FileList(path: $0, text: text(at: $0)).pick(from: names) } ?? names
    let originals: [(path: String, text: String)] = try picked.map {
      ("\(folder)/\($0)", try text(at: "\(folder)/\($0)"))
    }
    let adapted: [String: String] = Dictionary(zip(picked, adapter.adapt(originals))) { first, _ in first }
    // The build expects a copy of every file, so one that was not picked is empty.
    for (name, copy) in files { try update(copy, to: adapted[name] ?? "") }
    if let pointer { try update(pointer, to: folder) }
    let assets = AssetSymbols(
      folder: folder, sources: originals.map(\.text), framework: adapter.framework)
    if let symbols { try update(symbols, to: assets.text) }
  }

  /// A file that has not changed is left alone, so that the compiler does not build it again.
  private static func update(_ path: String, to contents: String) throws {
    if (try? text(at: path)) != contents { try contents.write(toFile: path, atomically: true, encoding: .utf8) }
  }

  private static func text(at path: String) throws -> String {
    let bytes = try Data(contentsOf: URL(fileURLWithPath: path))
    // A byte order mark is legal only at the very start of a file, and a copy starts with a directive.
    return String(decoding: bytes.dropFirst(bytes.starts(with: [0xEF, 0xBB, 0xBF]) ? 3 : 0), as: UTF8.self)
  }
}
