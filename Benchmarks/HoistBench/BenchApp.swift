import HoistGTK
import Workload

/// Shows a screen in a real window, and then runs a scenario on it.
final class BenchApp: UIResponder, UIApplicationDelegate {
  private static var launch: () -> Void = {}
  private static var scenario: () -> Void = {}

  static func run<Screen: UIViewController>(
    _ screen: Screen, reportsPaint: Bool = false, _ measure: @escaping (Screen) -> Void
  ) {
    gtk_init()
    // Hoist's own start counts toward its first paint.
    let start: Double = cpu_time()
    launch = {
      let window = UIWindow(frame: CGRect(x: 0, y: 0, width: Int(WINDOW_WIDTH), height: Int(WINDOW_HEIGHT)))
      window.rootViewController = screen
      window.makeKeyAndVisible()
    }
    scenario = {
      await_paint()
      if reportsPaint { report("first-paint", cpu_time() - start) }
      require(screen.view.window?.bounds.height == CGFloat(WINDOW_HEIGHT), "the window has the agreed size")
      measure(screen)
      exit(0)
    }
    // From the main loop, so that each event enters Hoist from outside, as a real one does.
    let begin: GSourceFunc = { _ in
      BenchApp.scenario()
      return 0
    }
    g_idle_add_full(G_PRIORITY_HIGH, begin, nil, nil)
    main()
  }

  func application(
    _ application: UIApplication, didFinishLaunchingWithOptions options: [UIApplication.LaunchOptionsKey: Any]?
  ) -> Bool {
    Self.launch()
    return true
  }
}

/// Reports the CPU time of `work`, divided by `count`.
func measure(_ name: String, per count: Int32 = 1, _ work: () -> Void) {
  let start: Double = cpu_time()
  work()
  report(name, (cpu_time() - start) / Double(count))
}

/// Keeps a case that did not do its work from passing as a fast one.
func require(_ condition: Bool, _ expectation: String) {
  if !condition { fail("The benchmark expected that \(expectation).") }
}

func fail(_ message: String) -> Never {
  try? FileHandle.standardError.write(contentsOf: Data((message + "\n").utf8))
  exit(1)
}
