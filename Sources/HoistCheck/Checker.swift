import Foundation
import HoistTesting

/// What `hoist check` links with an app in place of its own entry point.
public enum Checker {
  /// Checks the app, writes the report, and exits with 0 if nothing was found, 1 if something was, or 2 if nothing
  /// could be judged. The command line says where the report goes and where the app's sources are.
  ///
  /// The app is never launched in this process. It runs in copies of it, so that a trap or a hang ends only a copy.
  public static func main(delegate: any UIApplicationDelegate.Type) -> Never {
    let job: String? = ProcessInfo.processInfo.environment[RunFolder.variable]
    nonisolated(unsafe) let delegate: any UIApplicationDelegate.Type = delegate
    Task { @MainActor in
      if let job { await Worker.run(in: RunFolder(url: URL(filePath: job)), delegate: delegate) }
      let app: String = AppClasses.appModule ?? String(String(reflecting: delegate).prefix { $0 != "." })
      exit(await Supervisor.run(app: app, arguments: CommandLine.arguments.dropFirst()))
    }
    // Unlike `dispatchMain()`, this keeps the main actor on the main thread, where apps expect to be.
    while true { RunLoop.main.run() }
  }
}
