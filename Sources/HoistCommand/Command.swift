import Foundation

/// The `hoist` command.
@main
struct Command {
  let arguments: Arguments
  let target: AppTarget

  static func main() {
    let words = [String](CommandLine.arguments.dropFirst())
    guard words.first != "help", !words.contains("--help"), !words.contains("-h") else { return print(Arguments.usage) }
    do {
      let arguments = try Arguments(words)
      let target = try AppTarget(in: XcodeProject(path: arguments.path), named: arguments.target)
      exit(try Command(arguments: arguments, target: target).perform())
    } catch {
      Terminal.say("hoist: \(error is CocoaError ? error.localizedDescription : "\(error)")")
      exit(2)
    }
  }

  private func perform() throws -> Int32 {
    switch arguments.verb {
    case .build:
      let count: Int = try build().omissions.count
      Terminal.say(
        "\(target.name) builds\(count == 0 ? "" : ", with \(count) \(count == 1 ? "piece" : "pieces") left out").")
      return 0
    case .run: try run()
    case .check: return try check()
    case .test: return try test()
    }
  }

  func build(alsoNeeding modules: [String] = []) throws -> AppBuild {
    let build = try AppBuild(target, device: arguments.device, isStrict: arguments.isStrict, alsoNeeding: modules)
    if !build.omissions.isEmpty { Terminal.say(build.omissions.report) }
    for warning in build.warnings { Terminal.say("warning: \(warning)") }
    return build
  }

  private func run() throws -> Never {
    let environment: [String: String] = ProcessInfo.processInfo.environment
    guard ["DISPLAY", "WAYLAND_DISPLAY", "GDK_BACKEND"].contains(where: { environment[$0]?.isEmpty == false }) else {
      throw Failure(
        "There is no display to open a window on. Run it on a desktop, or use hoist check, which needs none.")
    }
    let app: AppBuild = try build(alsoNeeding: ["HoistRunLauncher"])
    var program = Program(try app.link(as: target.moduleName, modules: ["HoistRunLauncher"]).path)
    program.environment = try AppHome.lasting(for: app).environment()
    try program.replaceThisProcess()
  }

  private func check() throws -> Int32 {
    let app: AppBuild = try build(alsoNeeding: ["HoistCheckLauncher"])
    let checker: URL = try app.link(as: "\(target.moduleName)-check", modules: ["HoistCheckLauncher"])
    let omissions: URL = app.cache["omissions.json"]
    try JSONEncoder().encode(app.omissions).write(to: omissions, options: .atomic)
    let report: [String] = arguments.passedOn.contains("--report") ? [] : ["--report", "hoist-report"]
    return try runHeadless(
      checker, of: app,
      report + ["--sources", target.project.folder.path, "--omissions", omissions.path]
        + arguments.passedOn)
      ?? 2
  }

  /// Runs a program of the app with an empty home. Nil means that a signal ended it.
  func runHeadless(_ url: URL, of app: AppBuild, _ options: [String]) throws -> Int32? {
    app.cache.unlock()
    return try AppHome.withEmpty { home in
      var program = Program(url.path, options)
      program.environment = try home.environment().merging(["HOME": home.url.path]) { _, new in new }
      if isatty(STDERR_FILENO) == 0 { program.environment["NO_COLOR"] = "1" }
      return try program.status()
    }
  }
}
