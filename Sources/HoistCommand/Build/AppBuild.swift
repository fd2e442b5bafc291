import Foundation
import HoistXcode

/// A target, adapted and compiled. Linked with a launcher, it becomes a program in its bundle.
struct AppBuild {
  /// The key of the Info.plist that tells the launcher to start at one screen.
  private static let screenKey: String = "HoistScreen"
  private static let manyFiles: Int = 200

  let target: AppTarget
  let kit: Kit = Kit()
  let cache: BuildFolder
  let bundle: AppBundle
  let standIns: StandIns
  /// The test files, whose names a screen's build keeps.
  let tests: [URL]
  /// In the order in which they are compiled, which ends with the app's own.
  private(set) var modules: [SwiftModule]
  /// What is wrong in its files without stopping the build.
  private(set) var warnings: [FileProblem] = []
  /// The controllers that have drag, drop or move methods.
  private(set) var dragScreens: [String] = []
  /// What had to be left out.
  private(set) var omissions: [Omission]

  /// The project's own faults are found first, since building Hoist may take minutes.
  init(_ target: AppTarget, in workspace: Workspace, arguments: Arguments, alsoNeeding kitModules: [String]) throws {
    let libraries: [Libraries.Library] = try Libraries(for: target, in: workspace, checkouts: arguments.packages)
      .needed()
    var target: AppTarget = target
    target.adopt(resources: libraries.flatMap(\.resources))
    self.target = target
    var info: Fields = try target.infoPlist(for: arguments.device)
    let audit = try InterfaceAudit(of: target, info: info)
    let scenes = Scenes(documents: audit.documents)
    info[Self.screenKey] = arguments.screen.map(scenes.launchInfo)
    omissions = try Self.omittedFiles(of: target, isStrict: arguments.isStrict)
    standIns = try StandIns(in: arguments.standIns)
    tests = arguments.screen == nil ? [] : standIns.tests + (arguments.verb == .test ? arguments.files : [])
    try kit.prepare(Kit.appModules + ["HoistAdapterTool"] + kitModules)
    cache = try BuildFolder(
      for: target, kit: kit, variant: [arguments.screen, standIns.folder?.path].compactMap { $0 })
    bundle = AppBundle(target: target, info: info, url: cache["App.app"])
    modules = []
    modules = makeModules(with: libraries)
    try bundle.assemble(in: cache, modules: modules.reversed().map(\.name))
    omissions += try compile(arguments: arguments, scenes: scenes)
    var classes: [String: InterfaceAudit.ClassSummary] = [:]
    for module in modules {
      classes.merge(try JSONDecoder().decode(type(of: classes), from: Data(contentsOf: module.classList))) { $1 }
    }
    dragScreens = classes.filter(\.value.isDragScreen).keys.sorted()
    warnings = target.resources.filter { !$0.exists }.map {
      FileProblem($0, "The target lists this resource, but it is not there.")
    }
    warnings += audit.problems(given: classes, isWholeApp: arguments.screen == nil)
  }

  /// The scene of the screen at which the app starts, if a storyboard has one. Its identifier may be empty.
  var screenScene: (storyboard: String, identifier: String)? {
    let entry: [String: String] = bundle.info[Self.screenKey] as? [String: String] ?? [:]
    return entry["Storyboard"].map { ($0, entry["Identifier"] ?? "") }
  }

  private static func omittedFiles(of target: AppTarget, isStrict: Bool) throws -> [Omission] {
    let remedy: String = "Hoist compiles only Swift. Rewrite it in Swift, or write a stand-in for it."
    if isStrict, let file = target.foreignFiles.first { throw FileProblem(file, "This is Objective-C or C. \(remedy)") }
    let absence: String = "There is no such file. If a script phase writes it, run that first, or write a stand-in."
    if isStrict || target.swiftFiles.isEmpty, let file = target.missingFiles.first { throw FileProblem(file, absence) }
    guard !target.swiftFiles.isEmpty else {
      throw Failure("\(target.name) has no Swift file, and Hoist compiles no Objective-C. Pick another with --target.")
    }
    func omit(_ files: [URL], as piece: String, because reason: String) -> [Omission] {
      files.map { Omission(location: "\($0.path(from: target.project.folder)):1", piece: piece, reason: reason) }
    }
    return omit(target.foreignFiles, as: "a file in Objective-C or C", because: remedy)
      + omit(target.missingFiles, as: "a file", because: absence)
  }

  /// A framework's umbrella header gives UIKit to its own files, and to those that import it.
  private func makeModules(with libraries: [Libraries.Library]) -> [SwiftModule] {
    let shares: Bool = !libraries.isEmpty && !standIns.files.isEmpty
    let uiKit: [String] = libraries.isEmpty && standIns.files.isEmpty ? [] : implicitImport(of: "UIKit")
    let imports: [String] = uiKit + (shares ? implicitImport(of: StandIns.sharedModule, testable: true) : [])
    let shared = SwiftModule(
      name: StandIns.sharedModule, sources: [], standIns: standIns.files, compilerFlags: target.compilerFlags + uiKit,
      kit: kit, cache: cache)
    // The launcher takes the place of main.swift.
    let app = SwiftModule(
      name: target.moduleName, sources: target.swiftFiles.filter { $0.lastPathComponent != "main.swift" },
      standIns: standIns.files, compilerFlags: target.compilerFlags + imports, kit: kit, cache: cache)
    return (shares ? [shared] : [])
      + libraries.map {
        SwiftModule(
          name: $0.name, sources: $0.sources, compilerFlags: $0.compilerFlags + imports, kit: kit, cache: cache)
      } + [app]
  }

  private func compile(arguments: Arguments, scenes: Scenes) throws -> [Omission] {
    let record: URL = cache["build.json"]
    let tools: [URL] = try [kit.command, kit.adapter, kit.framework] + kit.linkInputs(Kit.appModules).objects
    let assets: [URL] = [bundle.url.appending(path: "Info.plist")]
    let settings: [String] =
      tools.map(\.stamp) + modules.flatMap { [$0.name] + $0.compilerFlags } + ["\(arguments.isStrict)"]
    try cache.make(record, from: modules.flatMap(\.files).map(\.source) + tests + assets, settings: settings) {
      if arguments.screen == nil, target.swiftFiles.count > Self.manyFiles {
        Terminal.say(
          "\(target.name) has \(target.swiftFiles.count) files. One controller builds much sooner, with --screen.")
      }
      let drafts = try Drafts(of: modules, for: self, arguments: arguments, scenes: scenes)
      var omissions: [Omission] = []
      for (place, module) in drafts.modules.enumerated() {
        let (isApp, imported): (Bool, [URL]) = (place == modules.count - 1, modules.prefix(place).map(\.object))
        try cache.make(
          module.omissionList, from: module.files.map(\.draft) + imported + (isApp ? assets : []), settings: settings
        ) {
          var pruner = try Pruner(
            module, in: target.project.folder, isStrict: arguments.isStrict, settings: settings.joined(separator: " "),
            gone: Set(omissions.flatMap(\.lostNames)))
          let own: [Omission] = try Terminal.step("Compiling \(module.name)") {
            try pruner.build(
              adapting: ["--assets", isApp ? bundle.url.path : "/dev/null"] + (module.isPackage ? ["--bundle"] : []),
              importing: imported)
          }
          try JSONEncoder().encode(own).write(to: module.omissionList)
        }
        omissions += try JSONDecoder().decode([Omission].self, from: Data(contentsOf: module.omissionList))
      }
      try JSONEncoder().encode(omissions + drafts.unbuilt).write(to: record)
    }
    return try JSONDecoder().decode([Omission].self, from: Data(contentsOf: record))
  }

  /// Links the app with one of the kit's launchers, or with objects that hold their own `main`.
  func link(as name: String, modules: [String], objects own: [URL] = [], flags: [String] = []) throws -> URL {
    let program: URL = bundle.url.appending(path: name)
    let inputs: (objects: [URL], flags: [String]) = try kit.linkInputs(Kit.appModules + modules)
    let objects: [URL] = self.modules.reversed().map(\.object) + own + inputs.objects
    let arguments: [String] = objects.map(\.path) + inputs.flags + flags + ["-use-ld=lld", "-o", program.path]
    try cache.make(program, from: objects, settings: arguments) {
      let result = try Program("swiftc", arguments).output()
      guard result.succeeded else { throw Failure("\(target.name) does not link.\n\(result.text.suffix(4000))") }
    }
    return program
  }
}
