import Foundation

extension Command {
  /// The tests are a module of their own, so that editing one does not compile the app again.
  func test() throws -> Int32 {
    let files: [URL] = arguments.files.isEmpty ? try StandIns(in: arguments.standIns).tests : arguments.files
    guard !files.isEmpty else {
      throw Failure("No file among the stand-ins imports Testing or XCTest. Name the tests.")
    }
    if let file = files.first(where: { !$0.exists || $0.pathExtension != "swift" }) {
      throw Failure("\(file.path) is no Swift file. Name the test files after the project.")
    }
    let kitModules: [String] = ["HoistTestLauncher", "_Testing_UIKit"]
    let app: AppBuild = try build(alsoNeeding: kitModules)
    let imports: [String] =
      app.modules.map(\.name).filter { [target.moduleName, StandIns.sharedModule].contains($0) }
      .flatMap { implicitImport(of: $0, testable: true) } + implicitImport(of: "HoistTesting")
    // Swift Testing's macros need Swift 5 at least.
    let flags: [String] = target.compilerFlags.map { $0 == "4" || $0 == "4.2" ? "5" : $0 }
    let tests = SwiftModule(
      name: "HoistAppTests", sources: files,
      compilerFlags: flags + ["-Xfrontend", "-enable-cross-import-overlays"]
        + imports,
      kit: app.kit, cache: app.cache)
    try tests.prepareFolder()
    for file in tests.files { try file.resetWorkingCopy(from: file.source) }
    try tests.adapt(options: ["--tests"])
    let errors: [CompilerError] = try Terminal.step("Compiling the tests") {
      try tests.compile(importing: app.modules.map(\.object) + app.kit.linkInputs(kitModules).objects)
    }
    guard errors.isEmpty else {
      throw Failure("The tests do not compile.\n\(errors.report(from: target.project.folder))")
    }
    let runner: URL = try app.link(as: "\(target.moduleName)-test", modules: kitModules, objects: [tests.object])
    return try runHeadless(Program(runner.path, arguments.passedOn), of: app) ?? 1
  }
}
