import Foundation
import HoistXcode

/// A target, adapted and compiled. Linked with a launcher, it becomes a program in its bundle.
struct AppBuild {
  let target: AppTarget
  let kit: Kit = Kit()
  let cache: BuildFolder
  let bundle: AppBundle
  let module: SwiftModule
  private let libraries: [SwiftModule]
  /// What is wrong in its files without stopping the build.
  private(set) var warnings: [FileProblem] = []
  /// What had to be left out.
  private(set) var omissions: [Omission]

  /// The project's own faults are found first, since building Hoist may take minutes.
  init(_ target: AppTarget, device: Device?, isStrict: Bool, alsoNeeding modules: [String]) throws {
    self.target = target
    let info: Fields = try target.infoPlist(for: device)
    let audit = try InterfaceAudit(of: target, info: info)
    let foreign: String = "Hoist compiles only Swift. Rewrite it in Swift, or stand in for it under #if os(Linux)."
    if isStrict, let file = target.foreignFiles.first {
      throw FileProblem(file, "This is Objective-C or C. \(foreign)")
    }
    omissions = target.foreignFiles.map {
      Omission(
        location: "\($0.path(from: target.project.folder)):1", piece: "a file in Objective-C or C", reason: foreign)
    }
    for file in target.swiftFiles { _ = try Data(xcodeFile: file) }
    guard !target.swiftFiles.isEmpty else {
      throw Failure("\(target.name) has no Swift file, and Hoist compiles no Objective-C. Pick another with --target.")
    }
    try kit.prepare(Kit.appModules + ["HoistAdapterTool"] + modules)
    cache = try BuildFolder(for: target, kit: kit)
    bundle = AppBundle(target: target, info: info, url: cache["App.app"])
    // The launcher takes the place of main.swift.
    module = SwiftModule(
      name: target.moduleName, sources: target.swiftFiles.filter { $0.lastPathComponent != "main.swift" },
      compilerFlags: target.compilerFlags, kit: kit, cache: cache)
    libraries = try Libraries(for: target).needed().map { [kit, cache] in
      SwiftModule(name: $0.name, sources: $0.sources, compilerFlags: $0.compilerFlags, kit: kit, cache: cache)
    }
    try bundle.assemble(in: cache, modules: ([module] + libraries).map(\.name))
    var classes: [String: InterfaceAudit.ClassSummary] = [:]
    for (place, next) in (libraries + [module]).enumerated() {
      omissions += try compile(next, after: libraries.prefix(place).map(\.object), isStrict: isStrict)
      classes.merge(try JSONDecoder().decode(type(of: classes), from: Data(contentsOf: next.classList))) { _, new in new
      }
    }
    warnings = target.resources.filter { !$0.exists }.map {
      FileProblem($0, "The target lists this resource, but it is not there.")
    }
    warnings += audit.problems(given: classes)
  }

  private func compile(_ module: SwiftModule, after imported: [URL], isStrict: Bool) throws -> [Omission] {
    let record: URL = cache["\(module.name).omissions"]
    let tools: [URL] = try [kit.adapter, kit.framework] + kit.linkInputs(Kit.appModules).objects
    let inputs: [URL] = module.sources + imported + tools + [bundle.url.appending(path: "Info.plist")]
    try cache.make(record, from: inputs, settings: module.compilerFlags + [module.name, "\(isStrict)"]) {
      let omissions: [Omission] = try Terminal.step("Compiling \(module.name)") {
        try Pruner(module: module, folder: target.project.folder, isStrict: isStrict).build {
          try module.adapt(options: ["--assets", module.name == target.moduleName ? bundle.url.path : "/dev/null"])
          return try module.compile(importing: imported)
        }
      }
      try JSONEncoder().encode(omissions).write(to: record)
    }
    return try JSONDecoder().decode([Omission].self, from: Data(contentsOf: record))
  }

  /// Links the app with one of the kit's launchers, or with objects that hold their own `main`.
  func link(as name: String, modules: [String], objects own: [URL] = [], flags: [String] = []) throws -> URL {
    let program: URL = bundle.url.appending(path: name)
    let inputs: (objects: [URL], flags: [String]) = try kit.linkInputs(Kit.appModules + modules)
    let objects: [URL] = ([module] + libraries).map(\.object) + own + inputs.objects
    let arguments: [String] = objects.map(\.path) + inputs.flags + flags + ["-use-ld=lld", "-o", program.path]
    try cache.make(program, from: objects, settings: arguments) {
      let result = try Program("swiftc", arguments).output()
      guard result.succeeded else { throw Failure("\(target.name) does not link.\n\(result.text.suffix(4000))") }
    }
    return program
  }
}
