import Foundation
import FoundationXML
import Testing

/// Each check uses every core, so they take turns.
@Suite(.serialized) struct PlantedAppTests {
  static let bugs: [(bug: String, check: String, mistake: String?)] = [
    ("swap", "agreement", "a swap in place of a move"), ("offByOne", "agreement", "a destination off by one"),
    ("modelNotChanged", "agreement", "the model is not changed"),
    ("placeholderLeft", "agreement", "a placeholder left behind"),
    ("staleCommit", "agreement", "a position kept across a load"), ("nilDestination", "landing", "a nil destination"),
    ("ignoresDestination", "landing", "the destination is ignored"),
    ("copyForMove", "conservation", "a move that leaves its source"),
    ("removedOnCancel", "conservation", "an entry removed without a drop"),
    ("removesAscending", "conservation", "the wrong entry removed"),
    ("batchOnDiffable", "misuse", "a batch on a diffable source"), ("gestureSwap", "agreement", nil),
    ("snapshotOnly", "agreement", "the model is not changed"), ("trap", "crash", nil), ("trapOnTap", "crash", nil),
    ("hang", "hang", nil),
  ]

  @Test("Nothing is found in the sound app, though it sorts, pins, is long, is offline and starts empty")
  func sound() throws {
    let run = try CheckRun(nil)
    let report = try run.report
    #expect(run.status == 0, "\(run.output)")
    #expect(report.version == 1)
    #expect((report.findings + report.advisories + report.warnings).isEmpty, "\(run.output)")
    #expect(report.unvisited.isEmpty)
    let dropped = report.screens.filter { $0.drops > 0 }.map { $0.controller.replacing("ViewController", with: "") }
    #expect(
      dropped == ["Notes", "Board", "Swatches", "Tags", "Shelf", "Queue", "Sorted", "Pinned", "Long", "Playlist"])
  }

  @Test("Each planted bug is one finding, at its line", arguments: bugs)
  func planted(bug: String, check: String, mistake: String?) throws {
    let run = try CheckRun(bug, "--time-limit", bug == "hang" ? "2" : "10")
    let report = try run.report
    #expect(run.status == 1)
    try #require(report.findings.count == 1 && report.advisories.isEmpty, "\(run.output)")
    let finding = report.findings[0]
    #expect(finding.check == check)
    #expect(finding.mistake?["name"] == mistake)
    #expect(try finding.location == CheckRun.location(of: bug))
    #expect(run.output.contains("\(finding.location ?? ""): error: \(finding.message)"))
    let junit = try XMLDocument(xmlString: #require(run.files["junit.xml"]))
    #expect(try junit.nodes(forXPath: "//failure/@message").map(\.stringValue) == [finding.message])
    let page = try #require(run.files["index.html"])
    #expect(page.contains("At the start") && !page.contains("<ham>"))
  }

  @Test(
    "What iOS is reported to treat otherwise is a warning", arguments: ["lateLoad", "targetMethod", "applyInHandler"])
  func warnings(bug: String) throws {
    let run = try CheckRun(bug)
    #expect(run.status == 0, "\(run.output)")
    #expect(try run.report.warnings.map(\.location) == [CheckRun.location(of: bug)])
  }

  @Test("A finding that rests on a rule of ours fails the run only if asked") func advisory() throws {
    let (lenient, strict) = (try CheckRun("samePlace"), try CheckRun("samePlace", "--strict-rules"))
    #expect([lenient.status, strict.status] == [0, 1], "\(lenient.output)")
    let rules = try lenient.report.advisories.flatMap(\.rules).filter { $0["basis"] == "ours" }
    #expect(rules.map { $0["id"] } == ["T7"])
    #expect(try strict.report.findings.map(\.message) == lenient.report.advisories.map(\.message))
  }

  @Test("A check that could judge nothing says why, and exits with 2") func obstacles() throws {
    let launch = try #require(try CheckRun.location(of: "trapOnLaunch"))
    let runs = [
      (try CheckRun("trapOnLaunch"), "did not launch at \(launch). The app stopped: Precondition failed: The database"),
      (try CheckRun("nothingToDrag"), "Nothing to drag was found on 1 screen."),
      (try CheckRun(nil, "--seed", "-1"), "--seed needs a whole number"),
      (try CheckRun("swap", "--taps", "0"), "Not followed: 1 tap."),
    ]
    for (run, reason) in runs { #expect(run.status == 2 && run.output.contains(reason), "\(run.output)") }
  }

  @Test("A seed gives the same report, whose test fails until the bug is mended") func pasting() throws {
    let run = try CheckRun("removesAscending", "--seed", "7")
    #expect(try CheckRun("removesAscending", "--seed", "7").files["report.json"] == run.files["report.json"])
    let file = FileManager.default.temporaryDirectory.appending(path: "Pasted-\(UUID()).swift")
    defer { try? FileManager.default.removeItem(at: file) }
    try #require(run.report.findings.first?.test).write(to: file, atomically: true, encoding: .utf8)
    // The other bug shows the same menu, and leaves this drag alone.
    for (bug, status) in [("removesAscending", 1), ("ignoresDestination", 0)] {
      let test = try CheckRun.hoist(["test", CheckRun.project.path, file.path], planting: bug)
      #expect(test.status == status, "\(test.output)")
    }
  }

  @Test("Findings cite each rule with the basis that the manual gives it") func bases() throws {
    func read(_ path: String) throws -> String {
      try String(contentsOf: CheckRun.root.appending(path: path), encoding: .utf8)
    }
    let manual = try read("docs/behaviour.md").split(separator: "\n")
    let cited = try read("Sources/HoistCheck/Report/Rule+Names.swift").matches(of: /case \.(\w+):\s+\(\s*\.(\w+),/)
    #expect(cited.count > 30)
    for match in cited {
      let row = manual.first { $0.hasPrefix("| \(match.1.uppercased()) |") }
      #expect(row?.hasSuffix("| \(match.2) |") == true, "\(match.1): \(row ?? "")")
    }
  }
}
