import HoistTesting
import Testing
import XCTest

/// Runs the tests that `hoist test` has compiled with an app. The adapter writes the call of it.
public enum TestLauncher {
  /// What Swift Testing answers when it finds no test.
  private static let noTests: CInt = 69

  /// Runs `suites`, which XCTest cannot find by itself on Linux, then the tests of Swift Testing, and exits.
  @MainActor public static func main(suites: [XCTestCaseEntry]) -> Never {
    Stage.appDelegate = AppClasses.delegateOrExit()
    let filter: String? = CommandLine.arguments.drop { $0 != "--filter" }.dropFirst().first
    let chosen: [XCTestCaseEntry] = suites.map { type, tests in
      (type, tests.filter { "\(type)/\($0.0)".range(of: filter ?? ".", options: .regularExpression) != nil })
    }.filter { !$0.allTests.isEmpty }
    let suitesPassed: Bool? = chosen.isEmpty ? nil : XCTMain(chosen, arguments: ["test"], observers: nil) as Int32 == 0
    Task {
      var options = __CommandLineArguments_v0()
      // A process has one application, which each launch takes over.
      options.parallel = false
      options.filter = filter.map { [$0] }
      let status: CInt = await __swiftPMEntryPoint(passing: options)
      guard status != noTests || suitesPassed != nil else {
        try? FileHandle.standardError.write(contentsOf: Data("hoist: No test was found. Mark one @Test.\n".utf8))
        exit(2)
      }
      exit([0, noTests].contains(status) && suitesPassed != false ? 0 : 1)
    }
    // With a run loop, and not `dispatchMain()`, the main actor stays on the main thread.
    while true { RunLoop.main.run(until: .distantFuture) }
  }
}
