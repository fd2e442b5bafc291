import Foundation
import HoistXcode

/// Some Swift files that are adapted, and compiled into one object.
struct SwiftModule {
  let name: String
  let sources: [URL]
  let compilerFlags: [String]
  let kit: Kit
  let cache: BuildFolder

  var object: URL { cache["\(name).o"] }
  /// The adapter's summary of the module's classes.
  var classList: URL { folder.appending(path: "classes.json") }

  private var folder: URL { cache["\(name).sources"] }
  private var generated: URL { folder.appending(path: "HoistGenerated.swift") }
  /// Each keeps its name, which is what `#fileID` gives inside a macro.
  private var copies: [URL] { sources.map { folder.appending(path: $0.lastPathComponent) } }

  /// The sources as the adapter reads them, from which pieces may be left out.
  var workingCopies: [URL] { sources.indices.map { folder.appending(path: "\($0).txt") } }

  func resetWorkingCopies() throws {
    try folder.makeFolder()
    if let twins = [String: [URL]](grouping: sources, by: \.lastPathComponent).values.first(where: { $0.count > 1 }) {
      throw FileProblem(twins[1], "\(name) also has \(twins[0].path), and Swift needs the names to differ. Rename one.")
    }
    for (source, copy) in zip(sources, workingCopies) {
      let bytes = try Data(xcodeFile: source)
      guard let text = String(data: bytes, encoding: .utf8) else {
        throw FileProblem(source, "The file is not UTF-8, which Swift needs. Convert it in Xcode's File inspector.")
      }
      try text.write(to: copy, atomically: false, encoding: .utf8)
    }
  }

  /// Writes the adapted copies. Those that come out the same are left alone, so that nothing is compiled for them.
  func adapt(options: [String]) throws {
    var arguments: [String] = ["--outline", kit.framework.path, "--folder", "", "--symbols", generated.path]
    arguments += ["--classes", classList.path] + options
    for (source, (text, copy)) in zip(sources, zip(workingCopies, copies)) {
      let name = String(source.path.dropFirst())
      arguments += ["--adapt", name, copy.path, "--text", name, text.path]
    }
    let result = try Program(kit.adapter.path, arguments).output()
    guard result.succeeded else { throw Failure("The sources of \(name) could not be adapted.\n\(result.text)") }
  }

  /// Compiles the copies, and gives the errors if that fails.
  func compile(importing modules: [URL] = []) throws -> [CompilerError] {
    struct Refusal: Error { let errors: [CompilerError] }
    var arguments: [String] = ["-module-name", name, "-c", "-o", object.path, "-wmo", "-Onone", "-gline-tables-only"]
    arguments += [
      "-emit-module", "-emit-module-path", cache["\(name).swiftmodule"].path, "-no-emit-module-separately-wmo",
    ]
    arguments += ["-enable-testing", "-parse-as-library", "-suppress-warnings", "-diagnostic-style=llvm"]
    arguments += [
      "-I", kit.folder.path, "-I", cache.url.path, "-module-cache-path",
      BuildFolder.cache.appending(path: "modules").path,
    ]
    arguments += compilerFlags + (copies + [generated]).map(\.path)
    let inputs: [URL] = copies + [generated] + modules + (try kit.linkInputs(Kit.appModules).objects)
    do {
      try cache.make(object, from: inputs, settings: arguments) {
        let result = try Program("swiftc", arguments).output()
        guard !result.succeeded else { return }
        let errors: [CompilerError] = CompilerError.all(in: result.text)
        guard errors.isEmpty || result.text.contains("compiled with") else { throw Refusal(errors: errors) }
        throw Failure(
          "The compiler stopped. If Swift has changed since Hoist was installed, install Hoist again.\n"
            + result.text.suffix(4000))
      }
    } catch let refusal as Refusal {
      return refusal.errors
    }
    return []
  }
}
