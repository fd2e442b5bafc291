import Foundation

extension Command {
  /// The tests are a module of their own, so that editing one does not compile the app again.
  func test() throws -> Int32 {
    let files: [URL] = arguments.files.map { URL(fileURLWithPath: $0).standardized }
    if let file = files.first(where: { !$0.exists || $0.pathExtension != "swift" }) {
      throw Failure("\(file.path) is no Swift file. Name the test files after the project.")
    }
    let kitModules: [String] = ["HoistTestLauncher", "_Testing_UIKit"]
    let app: AppBuild = try build(alsoNeeding: kitModules)
    let imports: [String] = ["-testable-import-module", app.module.name, "-import-module", "HoistTesting"]
    // Swift Testing's macros need Swift 5 at least.
    let flags: [String] = target.compilerFlags.map { $0 == "4" || $0 == "4.2" ? "5" : $0 }
    let tests = SwiftModule(
      name: "HoistAppTests", sources: files,
      compilerFlags: flags + ["-Xfrontend", "-enable-cross-import-overlays"]
        + imports.flatMap { ["-Xfrontend", $0] },
      kit: app.kit, cache: app.cache)
    try tests.resetWorkingCopies()
    try tests.adapt(options: ["--tests"])
    let errors: [CompilerError] = try Terminal.step("Compiling the tests") {
      try tests.compile(importing: [app.module.object] + app.kit.linkInputs(kitModules).objects)
    }
    guard errors.isEmpty else {
      throw Failure("The tests do not compile.\n\(errors.report(from: target.project.folder))")
    }
    let runner: URL = try app.link(as: "\(target.moduleName)-test", modules: kitModules, objects: [tests.object])
    return try runHeadless(runner, of: app, arguments.passedOn) ?? 1
  }
}
