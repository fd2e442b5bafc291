import Foundation
import HoistXcode

/// Some Swift files that are adapted, and compiled into one object.
struct SwiftModule {
  /// What the driver would tell the frontend, so that macros expand when that is run directly.
  private static let pluginFlags: [String] = {
    let facts: String = (try? Program("swiftc", ["-print-target-info"]).output().text) ?? ""
    guard let folder = facts.firstMatch(of: /"runtimeResourcePath": "(.*)"/)?.1 else { return [] }
    return [
      "-in-process-plugin-server-path", "\(folder)/host/libSwiftInProcPluginServer.so", "-plugin-path",
      "\(folder)/host/plugins",
    ]
  }()

  let name: String
  private(set) var files: [ModuleFile]
  let compilerFlags: [String]
  let kit: Kit
  let cache: BuildFolder
  private let folder: URL

  init(name: String, sources: [URL], standIns: [URL] = [], compilerFlags: [String], kit: Kit, cache: BuildFolder) {
    let folder: URL = cache["\(name).sources"]
    (self.name, self.compilerFlags, self.kit, self.cache, self.folder) = (name, compilerFlags, kit, cache, folder)
    files =
      sources.map { ModuleFile(source: $0, isStandIn: false, adapted: folder.appending(path: $0.lastPathComponent)) }
      + standIns.map {
        ModuleFile(source: $0, isStandIn: true, adapted: folder.appending(path: "StandIn-\($0.lastPathComponent)"))
      }
  }

  var isPackage: Bool { compilerFlags.contains("-DSWIFT_PACKAGE") }
  var object: URL { cache["\(name).o"] }
  /// The adapter's summary of the module's classes.
  var classList: URL { folder.appending(path: "classes.json") }
  var omissionList: URL { cache["\(name).omissions"] }

  private var generated: URL { folder.appending(path: "HoistGenerated.swift") }
  private var copies: [URL] { files.map(\.adapted) + [generated] }

  private var commonFlags: [String] {
    [
      "-module-name", name, "-Onone", "-enable-testing", "-parse-as-library", "-suppress-warnings",
      "-diagnostic-style=llvm", "-I", kit.folder.path, "-I", cache.url.path, "-module-cache-path",
      BuildFolder.cache.appending(path: "modules").path,
    ] + compilerFlags
  }

  func keeping(_ isNeeded: (ModuleFile) -> Bool) -> SwiftModule {
    var module: SwiftModule = self
    module.files = files.filter(isNeeded)
    return module
  }

  func prepareFolder() throws {
    try folder.makeFolder()
    guard let twins = [URL: [ModuleFile]](grouping: files, by: \.adapted).values.first(where: { $0.count > 1 }) else {
      return
    }
    throw FileProblem(
      twins[1].source, "\(name) also has \(twins[0].source.path), and Swift needs the names to differ. Rename one.")
  }

  /// Writes the adapted copies. Those that come out the same are left alone, so that nothing is compiled for them.
  func adapt(options: [String]) throws {
    var arguments: [String] = ["--outline", kit.framework.path, "--folder", "", "--symbols", generated.path]
    arguments += ["--classes", classList.path] + options
    for file in files {
      let name = String(file.source.path.dropFirst())
      arguments += ["--adapt", name, file.adapted.path, "--text", name, file.workingCopy.path]
    }
    let result = try Program(kit.adapter.path, arguments).output()
    guard result.succeeded else { throw Failure("The sources of \(name) could not be adapted.\n\(result.text)") }
  }

  /// Each import of a module that is not there. A compilation stops at the first.
  func missingImports() throws -> [CompilerError] {
    let mode: [String] = ["-wmo", "-resolve-imports", "-Xfrontend", "-show-diagnostics-after-fatal"]
    let result = try Program("swiftc", commonFlags + mode + copies.map(\.path)).output()
    return CompilerError.all(in: result.text).filter(\.isAboutModule)
  }

  /// The errors in some of the files, for which the others need only be parsed.
  func errors(in chosen: [ModuleFile]) throws -> [CompilerError] {
    let primary = Set<URL>(chosen.map(\.adapted))
    let inputs: [String] = copies.flatMap { primary.contains($0) ? ["-primary-file", $0.path] : [$0.path] }
    let arguments: [String] =
      ["-frontend", "-emit-sil"] + commonFlags.filter { $0 != "-Xfrontend" } + Self.pluginFlags + inputs
      + chosen.flatMap { ["-o", $0.adapted.path + ".sil"] }
    return CompilerError.all(in: try Program("swiftc", arguments).output().text)
  }

  /// Compiles the copies, and gives the errors if that fails.
  func compile(importing modules: [URL] = []) throws -> [CompilerError] {
    struct Refusal: Error { let errors: [CompilerError] }
    var arguments: [String] = commonFlags + ["-c", "-o", object.path, "-wmo", "-gline-tables-only", "-emit-module"]
    arguments += ["-emit-module-path", cache["\(name).swiftmodule"].path, "-no-emit-module-separately-wmo"]
    arguments += copies.map(\.path)
    let inputs: [URL] = copies + modules + (try kit.linkInputs(Kit.appModules).objects)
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

/// The flags with which every file of a module sees another with no import, its internal names included if `testable`.
func implicitImport(of module: String, testable: Bool = false) -> [String] {
  ["-Xfrontend", testable ? "-testable-import-module" : "-import-module", "-Xfrontend", module]
}
