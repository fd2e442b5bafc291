import Foundation

/// The `hoist` command.
@main
struct Command {
  /// With more pieces left out than this, only `build` lists them all.
  private static let longList: Int = 30

  let arguments: Arguments
  let workspace: Workspace
  let target: AppTarget

  static func main() {
    let words = [String](CommandLine.arguments.dropFirst())
    guard words.first != "help", !words.contains("--help"), !words.contains("-h") else { return print(Arguments.usage) }
    do {
      let arguments = try Arguments(words)
      let workspace = try Workspace(path: arguments.path)
      let target: AppTarget = try workspace.app(named: arguments.target)
      exit(try Command(arguments: arguments, workspace: workspace, target: target).perform())
    } catch {
      Terminal.say("hoist: \(error is CocoaError ? error.localizedDescription : "\(error)")")
      exit(2)
    }
  }

  private func perform() throws -> Int32 {
    switch arguments.verb {
    case .build:
      let count: Int = try build().omissions.count { !$0.isUnbuilt }
      Terminal.say(
        "\(target.name) builds\(count == 0 ? "" : ", with \(count) \(count == 1 ? "piece" : "pieces") left out").")
      return 0
    case .run: try run()
    case .check: return try check()
    case .test: return try test()
    case .initialize: return try initialize()
    }
  }

  func build(alsoNeeding modules: [String] = []) throws -> AppBuild {
    let build = try AppBuild(target, in: workspace, arguments: arguments, alsoNeeding: modules)
    let isBrief: Bool = arguments.verb != .build && build.omissions.count { !$0.isUnbuilt } > Self.longList
    let report: String = isBrief ? build.omissions.briefReport : build.omissions.report
    if !report.isEmpty { Terminal.say(report) }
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
    let status: Int32 = try runHeadless(checker(of: app, reportingTo: "hoist-report"), of: app) ?? 2
    if status == 2, arguments.screen == nil, !app.dragScreens.isEmpty {
      Terminal.say(
        "To start at a controller that drags, add --screen and one of: \(app.dragScreens.joined(separator: ", ")).")
    }
    return status
  }

  /// The program that checks the app. The user's own `--report` comes later, and so wins.
  func checker(of app: AppBuild, reportingTo folder: String) throws -> Program {
    let checker: URL = try app.link(as: "\(target.moduleName)-check", modules: ["HoistCheckLauncher"])
    let omissions: URL = app.cache["omissions.json"]
    try JSONEncoder().encode(app.omissions).write(to: omissions, options: .atomic)
    return Program(
      checker.path,
      ["--report", folder, "--sources", target.project.folder.path, "--omissions", omissions.path] + arguments.passedOn)
  }

  /// Runs a program of the app with an empty home. Nil means that a signal ended it.
  func runHeadless(_ program: Program, of app: AppBuild) throws -> Int32? {
    app.cache.unlock()
    return try AppHome.withEmpty { home in
      var program: Program = program
      program.environment = try home.environment().merging(["HOME": home.url.path]) { _, new in new }
      if isatty(STDERR_FILENO) == 0 { program.environment["NO_COLOR"] = "1" }
      return try program.status()
    }
  }
}
