@_exported import Hoist

/// A headless window in which a test drags, drops, taps and types.
///
/// Input goes through the same engine as in a real window. Each stage has its own clock and its own drag, so tests
/// may run in parallel.
@MainActor public final class Stage {
  let clock: VirtualClock = VirtualClock()
  let desktop: HeadlessDesktop = HeadlessDesktop()
  let clipboard: HeadlessClipboard = HeadlessClipboard()
  let menus: HeadlessMenus = HeadlessMenus()
  let files: HeadlessFiles = HeadlessFiles()
  let recorder: Recorder = Recorder()
  let scene: Scene
  let appClock: AppClock
  let film: Film = Film()
  lazy var camera: Camera? = makeCamera()
  /// The window that was last clicked, which gets the keys.
  weak var keyWindow: UIWindow?
  /// The number of the latest finger of `press(on:with:)`. The driver's own fingers have those up to 1.
  var lastFinger: Int = 1

  /// The size of a window that is given none: 480 by 800 points.
  public static let standardSize: CGSize = CGSize(width: 480, height: 800)

  /// The window that shows the root controller, or the first that a launched app opened.
  public internal(set) var window: UIWindow
  /// How long `settle()` waits, in real time, for a load that does not answer.
  public var loadTimeLimit: Duration = .seconds(5)

  /// Shows `root`, laid out and appeared.
  public convenience init(_ root: UIViewController, size: CGSize = Stage.standardSize) {
    self.init(size: size)
    show(root, in: window)
  }

  /// A stage whose window is not open yet.
  init(size: CGSize) {
    scene = Scene(clock: clock, windowSystem: desktop, peers: nil, recorder: recorder)
    appClock = AppClock(scene: scene)
    desktop.scene = scene
    (scene.menus, scene.files) = (menus, files)
    clipboard.attach(to: scene.pasteboard)
    window = UIWindow(frame: CGRect(origin: .zero, size: size))
  }

  /// Each drag, drop and move callback so far: its name, then its index paths and its answer.
  public var transcript: [String] { recorder.transcript }
  /// What a screen reader was told.
  public var announcements: [String] { desktop.announcements }
  /// The misuse that would have stopped an app. After each, the list reloads and goes on.
  public var misuses: [Misuse] { recorder.misuses }
  /// The conflicts between required constraints that have been logged, each naming the constraint that was broken.
  public var layoutConflicts: [String] { run { recorder.layoutConflicts } }
  /// The title of the stage's window.
  public var windowTitle: String? { (window.host as? HeadlessHost)?.title }

  /// The Cancel button of the progress that a slow drop is showing, if one is. Pass it to `tap(_:)`.
  public var dropProgressCancelButton: UIButton? {
    scene.windows.flatMap(\.subviews).lazy.compactMap { $0 as? DropProgressView }.first?.cancelButton
  }

  /// Opens another window of the same app, to which drags can travel.
  @discardableResult public func openWindow(_ root: UIViewController, size: CGSize = Stage.standardSize)
    -> UIWindow
  {
    let window = UIWindow(frame: CGRect(origin: .zero, size: size))
    show(root, in: window)
    return window
  }

  /// Empties the transcript.
  public func clearTranscript() {
    recorder.transcript = []
    camera?.callCount = 0
  }

  /// Runs `body` as a callback of this stage, with every window laid out before and after.
  @discardableResult func run<Result>(_ body: () throws -> Result) rethrows -> Result {
    appClock.claim()
    return try scene.run {
      layOut()
      return try filming {
        defer { layOut() }
        return try body()
      }
    }
  }

  private func layOut() { scene.layOutAndDisplay() }

  private func show(_ root: UIViewController, in window: UIWindow) {
    run {
      window.rootViewController = root
      window.makeKeyAndVisible()
    }
  }
}
