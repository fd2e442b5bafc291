import Foundation
import Testing

@Suite(.serialized) struct BuildingTests {
  @Test func theExamplesTestsPassAndItsFolderIsLeftAlone() throws {
    let sandbox = try Sandbox()
    try sandbox.write(
      """
      import XCTest
      final class OldTests: XCTestCase {
        @MainActor func testLaunches() throws { XCTAssertNotNil(try Stage.launch().controller(PlanViewController.self)) }
        func testFails() { XCTFail("on purpose") }
      }
      """, to: "Tests/Old.swift")
    let files = sandbox.files
    let passing = try sandbox.hoist(
      "test", ".", "Tests/PlanTests.swift", "Tests/Old.swift", "--filter", "Launches|Meal|App")
    #expect(
      passing.status == 0 && passing.output.contains("3 tests") && passing.output.contains("Executed 1 test"),
      "\(passing)")
    let failing = try sandbox.hoist("test", ".", "Tests/PlanTests.swift", "Tests/Old.swift", "--filter", "Fails")
    #expect(
      failing.status == 1 && failing.output.contains("Old.swift:4") && !failing.output.contains("Compiling Meals"),
      "\(failing)")
    #expect(sandbox.files == files)
  }

  @Test func anAppWithNoWindowSaysWhy() throws {
    let sandbox = try Sandbox()
    try sandbox.edit("Meals/Base.lproj/Main.storyboard", #"initialViewController="tabs""#, "")
    let result = try sandbox.hoist("check", ".")
    #expect(result.status == 2 && result.output.contains("marks a controller as the initial one"), "\(result)")
    #expect(result.output.contains("add --screen and one of: PlanViewController, RecipesViewController."))
  }

  @Test func swift4AndAPackageBesideTheProjectBuildWhole() throws {
    let sandbox = try Sandbox()
    try sandbox.edit("Meals.xcodeproj/project.pbxproj", "SWIFT_VERSION = 5.0", "SWIFT_VERSION = 4.0")
    try sandbox.write("", to: "Spices/Package.swift")
    try sandbox.write("public func tint() -> UIColor { .red }", to: "Spices/Sources/Spices/Tint.swift")
    try sandbox.write(
      """
      import CoreGraphics
      import Foundation
      import Spices
      import UIKit.UIGestureRecognizerSubclass
      import os.log
      #if DEBUG && os(iOS)
        let style: UITableViewCellEditingStyle = .delete
      #endif
      @MainActor let proposal = UITableViewDropProposal(dropOperation: .move, intent: .automatic)
      let all: [Any] = [style, UIEdgeInsetsMake(0, 0, 0, 0), URLSession.shared, tint(), os_log("%{public}@", "a")]
      """, to: "Meals/Old.swift")
    try sandbox.edit("Meals/Base.lproj/Main.storyboard", #"property="field""#, #"property="gone""#)
    let result = try sandbox.hoist("build", ".", "--strict")
    #expect(result.status == 0 && result.output.contains(#"(object new) has no @IBOutlet "gone""#), "\(result)")
  }

  @Test func whatDoesNotCompileIsLeftOutByName() throws {
    let sandbox = try Sandbox()
    try sandbox.write(
      """
      import CloudKit
      import os
      final class Record: CKRecord {}
      final class Sync: NSObject, CKSyncDelegate {
        let container = CKContainer.default()
        var saves = 0
        func save() {
          container.flush()
          saves += 1
        }
        func count() -> Int { container.count }
        func note() { Logger(subsystem: "Meals", category: "sync").debug("Saved \\(self.saves, privacy: .public)") }
      }
      final class Cache {
        let size: Int
        init(record: CKRecord) { size = 1 }
        static func clear(keeping count: Int = CKLimits.top) -> Int { count }
      }
      extension CKRecord { var isNew: Bool { true } }
      """, to: "Meals/Sync.swift")
    try sandbox.edit(
      "Meals/PlanViewController.swift", "    meals.insert(meals.remove",
      "    Analytics.log(); meals.insert(meals.remove")
    // With many files, a round looks only at those that are likely to fail.
    for number in 1...10 { try sandbox.write("enum Filler\(number) {}", to: "Meals/Filler\(number).swift") }
    let strict = try sandbox.hoist("build", ".", "--strict")
    #expect(strict.status == 2 && strict.output.contains("module CloudKit\n      Meals/Sync.swift:1"), "\(strict)")
    let built = try sandbox.hoist("build", ".")
    #expect(built.status == 0, "\(built)")
    for words in [
      "tableView(_:moveRowAt:to:), at", "CKRecord\n      Meals/Sync.swift:3: the type Record",
      ":4: the conformance CKSyncDelegate",
      ":5: the member container", ":8: a statement: it needs container", ":11: a value",
      ":16: the initializer Cache.init(record:)", ":17: a value", ":19: an extension of CKRecord",
    ] {
      #expect(built.output.contains(words), "\(built)")
    }
    try sandbox.write(
      """
      import Testing
      @Test func goesOn() { let sync = Sync(); sync.save(); sync.note(); #expect(sync.saves == Cache.clear(keeping: 1)) }
      @Test func stops() { #expect(Sync().count() == 0) }
      """, to: "Tests/SyncTests.swift")
    let passed = try sandbox.hoist("test", ".", "Tests/SyncTests.swift", "--filter", "goesOn")
    #expect(
      passed.status == 0 && passed.output.contains("Sync.swift:8 was left out, and has been passed over"), "\(passed)")
    #expect(passed.output.contains("[sync] debug: Saved 1"), "\(passed)")
    let stopped = try sandbox.hoist("test", ".", "Tests/SyncTests.swift", "--filter", "stops")
    #expect(
      stopped.status == 2 && stopped.output.contains("could not be judged. Meals/Sync.swift:11 was left out")
        && stopped.output.contains("Write a stand-in for Sync.count()"),
      "\(stopped)")
  }
}
