import HoistGTK

// The app behind the desktop tests that need more than an example does. It prints a line for everything that happens.
//
//   --file PATH      the first row is this file        --restricted   drags may not leave the app
//   --two-windows    a second window, "Other"          --embedded     two lists in a plain GTK window
//   --timers         report on each kind of timer      --limit BYTES  the most that is held in memory
//   --silence SECS   how long a peer may say nothing   --labels   text of every kind, in place of a shelf
//   --drawings       drawing of every kind             --fickle       drops are refused until SIGUSR1
//   --folder PATH    its files, in place of a shelf    --moves        files may move in and out
//   --lifetimes      report when a drag's providers are released
//   --plain-source   a label that reports how its drags end, in place of a shelf
//   --form           rows with text fields             --chat         with --form, upside down

func say(_ words: Any...) {
  FileHandle.standardOutput.write(Data((words.map { "\($0)" }.joined(separator: " ") + "\n").utf8))
}

func option(_ name: String) -> String? { CommandLine.arguments.drop { $0 != name }.dropFirst().first }
func flag(_ name: String) -> Bool { CommandLine.arguments.contains(name) }

@MainActor private func makeScreen(_ title: String) -> UIViewController {
  if flag("--form") { return Form() }
  if flag("--drawings") { return makeDrawings() }
  if flag("--labels") { return makeLabels() }
  let screen = flag("--folder") ? Folder(style: .plain) : flag("--plain-source") ? PlainSource() : Shelf(title)
  return UINavigationController(rootViewController: screen)
}

final class FixtureDelegate: UIResponder, UIApplicationDelegate {
  var window: UIWindow?
  private let shelves = flag("--two-windows") ? ["Shelf", "Other"] : ["Shelf"]

  func applicationDidFinishLaunching(_ application: UIApplication) {
    for title in shelves {
      let window = UIWindow(frame: CGRect(x: 0, y: 0, width: 400, height: 500))
      window.makeKeyAndVisible()
      window.rootViewController = makeScreen(title)
    }
    guard flag("--timers") else { return }
    _ = Timer.scheduledTimer(withTimeInterval: 0.2, repeats: false) { _ in say("fired Timer") }
    DispatchQueue.main.asyncAfter(deadline: .now() + 0.3) {
      say("fired DispatchQueue")
      RunLoop.main.perform { say("fired RunLoop") }
    }
    DispatchQueue.global().async { OperationQueue.main.addOperation { say("fired OperationQueue") } }
    Task {
      try? await Task.sleep(for: .milliseconds(100))
      say("fired MainActor")
    }
  }

  func applicationWillTerminate(_ application: UIApplication) { say("terminating") }
}

if let bytes = option("--limit").flatMap(Int.init) { TransferLimits.current.bytesInMemory = bytes }
if let seconds = option("--silence").flatMap(Double.init) { TransferLimits.current.silence = .seconds(seconds) }
if flag("--embedded") { runEmbedded() } else { FixtureDelegate.main() }
