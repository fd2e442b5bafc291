import Foundation

extension Command {
  /// Writes a folder with a test that makes the screen, then drags there and outlines a stand-in for what that reached.
  ///
  /// No file is overwritten, so it can be run again as stand-ins let the drags get further.
  func initialize() throws -> Int32 {
    let folder: URL = folderToWrite
    var arguments: Arguments = arguments
    arguments.standIns = folder
    let isNew: Bool = !folder.exists
    try folder.makeFolder()
    let outlines: URL = folder.appending(path: "StandIns.swift")
    let command = Command(arguments: arguments, workspace: workspace, target: target)
    let app: AppBuild
    do {
      app = try command.build(alsoNeeding: ["HoistCheckLauncher"])
    } catch {
      if isNew { try? FileManager.default.removeItem(at: folder) }
      throw error
    }
    if app.standIns.tests.isEmpty { try write(firstTest, to: folder.appending(path: "ScreenTests.swift")) }
    try write(introduction(given: app), to: outlines)
    let (reached, obstacle): ([Omission], String?) = try command.reachedOmissions(in: app)
    let text: String = try String(contentsOf: outlines, encoding: .utf8)
    let added: [String] = (missingTypes(in: app) + Self.outlines(for: reached)).filter { !text.contains($0.title) }.map
    {
      "\n\($0.title)\n\($0.text)\n"
    }
    try Data((text + added.joined()).utf8).write(to: outlines, options: .atomic)
    let options: String = ([arguments.path] + arguments.selection).map(\.quotedForShell).joined(separator: " ")
    if let obstacle { Terminal.say(obstacle) }
    Terminal.say(
      """
      Wrote \(folder.path), with \(added.count) new \(added.count == 1 ? "outline" : "outlines") in StandIns.swift. Next:
        hoist test \(options)
        hoist check \(options)
      """)
    return 0
  }

  /// The one that the user names, or else one in the current folder, or beside the project's if that is inside it.
  private var folderToWrite: URL {
    if let named = arguments.files.first ?? arguments.standIns { return named }
    let (current, project): (URL, URL) = (URL.currentDirectory().resolvingSymlinksInPath(), target.project.folder)
    let isInside: Bool = (current.path + "/").hasPrefix(project.path + "/")
    return (isInside ? project.deletingLastPathComponent() : current)
      .appending(path: "hoist-\(arguments.screen ?? target.moduleName)")
  }

  private func write(_ text: String, to file: URL) throws { if !file.exists { try Data(text.utf8).write(to: file) } }

  private var firstTest: String {
    let check: String =
      arguments.screen.map { "_ = try stage.controller(\($0).self)" }
      ?? "#expect(stage.window.rootViewController != nil)"
    return """
      import HoistTesting
      import Testing
      import UIKit

      @Test @MainActor func theScreenOpens() async throws {
        let stage = try Stage.launch()
        try await stage.settle()
        \(check)
        // let drag = try stage.lift(at: [0, 0], in: stage.lists[0])
        // try drag.move(to: .after([0, 1], in: stage.lists[0]))
        // await drag.drop()
      }

      """
  }

  private func introduction(given app: AppBuild) -> String {
    let head: String = """
      // A type, a member or a function in this folder replaces the app's of that name, or adds one that is missing.
      import UIKit

      """
    guard let screen = arguments.screen else { return head }
    let making: String =
      app.screenScene.map { storyboard, identifier in
        "UIStoryboard(name: \(storyboard.debugDescription), bundle: nil)"
          + (identifier.isEmpty
            ? ".instantiateInitialViewController()!"
            : ".instantiateViewController(identifier: \(identifier.debugDescription))")
      } ?? "\(screen)()"
    return head + """

      // To give the screen arguments or data, make it here.
      // @MainActor func makeScreen() -> UIViewController {
      //   let screen: \(screen) = \(making)
      //   return screen
      // }

      """
  }

  /// Checks the app, and gives the left-out code that it came to, with what stopped the check.
  private func reachedOmissions(in app: AppBuild) throws -> ([Omission], String?) {
    struct Report: Decodable {
      struct Entry: Decodable {
        let location: String
        let wasReached: Bool
      }

      let leftOut: [Entry]
      let obstacle: String?
    }
    let folder: URL = app.cache["init-report"]
    try? FileManager.default.removeItem(at: folder)
    var checker: Program = try checker(of: app, reportingTo: folder.path)
    app.cache.unlock()
    let output: String = try Terminal.step("Dragging, to see what needs a stand-in") {
      try AppHome.withEmpty { home in
        checker.environment = try home.environment()
        return try checker.output().text
      }
    }
    guard let data = try? Data(contentsOf: folder.appending(path: "report.json")) else { return ([], output) }
    let report: Report = try JSONDecoder().decode(Report.self, from: data)
    let reached = Set<String>(report.leftOut.filter(\.wasReached).map(\.location))
    return (app.omissions.filter { reached.contains($0.location) }, report.obstacle)
  }

  /// If the screen has lost an initializer, it cannot be made until the types that its file lacks are there.
  private func missingTypes(in app: AppBuild) -> [(title: String, text: String)] {
    let lost: Omission? = app.omissions.first { $0.piece.hasPrefix("the initializer \(arguments.screen ?? "").") }
    guard let file = lost?.location.split(separator: ":").dropLast().joined(separator: ":") else { return [] }
    let members: [Omission] = app.omissions.filter { $0.location.hasPrefix(file + ":") && $0.member == nil }
    let names: [String] = members.filter { !$0.lostNames.isEmpty }.compactMap(\.missingName)
    return Set(names).filter { $0.wholeMatch(of: /[A-Z]\w*/) != nil }.sorted().map {
      ("// MARK: \($0) is missing, and the screen has members of that type", "// final class \($0) {}")
    }
  }

  /// One for each member. They are comments, since only the user knows what a stand-in should give.
  private static func outlines(for omissions: [Omission]) -> [(title: String, text: String)] {
    [String?: [Omission]](grouping: omissions, by: \.member).compactMap { member, pieces in
      guard let member, let outline = pieces[0].outline else { return nil }
      let lines: [String] =
        pieces.map { "  \($0.location): \($0.piece): \($0.reason)" } + outline.components(separatedBy: "\n")
      let comments: [Substring] = lines.flatMap { $0.split(whereSeparator: \.isNewline) }
      return ("// MARK: \(member) was reached, and is not whole", comments.map { "// \($0)" }.joined(separator: "\n"))
    }.sorted { $0.title < $1.title }
  }
}

extension String {
  fileprivate var quotedForShell: String {
    wholeMatch(of: /[\w.\/+-]+/) == nil ? "'\(replacing("'", with: "'\\''"))'" : self
  }
}
