/// A set of windows with one clock, one pointer and one drag: the desktop, or one test stage.
@MainActor package final class Scene {
  /// The scene of the real desktop, once a platform has started.
  package static var desktop: Scene? { didSet { desktopForAnyThread.exchange(desktop) } }
  nonisolated private static let desktopForAnyThread: Locked<Scene?> = Locked(nil)
  nonisolated private static let runningScene: TaskLocal<Scene?> = TaskLocal(wrappedValue: nil)

  /// The scene whose callback is on the stack.
  nonisolated package static var running: Scene? { runningScene.get() }
  /// Where work that has no window of its own belongs.
  package static var current: Scene? { running ?? desktop }

  /// The environment of the current scene, for drawing, which any thread may do.
  nonisolated static var currentEnvironment: Environment {
    (running ?? desktopForAnyThread.value)?.environmentForAnyThread.value ?? Environment()
  }

  /// How many times a platform has called in, which tells one event from the next.
  private(set) static var eventCount: Int = 0

  package let pasteboard: UIPasteboard = UIPasteboard()
  package var menus: (any MenuPresenter)?
  package var files: (any FileServices)?
  package let clock: any FrameClock
  package let windowSystem: any WindowSystem
  /// Nil when headless, where nothing is drawn.
  package let peers: (any PeerFactory)?
  /// Set on a test stage, which records misuse where an app would stop.
  nonisolated package let recorder: Recorder?
  /// Set on a test stage, whose clock the delays of adapted code follow.
  weak var appClock: AppClock?
  /// How many calls of `enqueue(_:)` are waiting for the main queue.
  package private(set) var queuedCallbacks: Int = 0
  nonisolated private let environmentForAnyThread: Locked<Environment> = Locked(Environment())
  private var layersToDisplay: [CALayer] = []
  private var dropLight: Wash?
  package private(set) var windows: [UIWindow] = []
  package private(set) lazy var timeline: Timeline = Timeline(clock: clock)
  package private(set) lazy var pointer: PointerRouter = PointerRouter(scene: self)
  package private(set) lazy var drags: DragEngine = DragEngine(scene: self)
  /// The engine, as far as this layer knows it.
  var dragInput: any DragInput { drags }
  /// The modifier keys that are held. Input events set it, and so should a platform that sees one go up or down.
  package var modifiers: UIKeyModifierFlags = [] {
    didSet { if modifiers != oldValue { drags.refresh() } }
  }

  /// Whether the latest input was a key, and not a click or a touch.
  package var isKeyboardInUse: Bool = false {
    didSet { if isKeyboardInUse != oldValue { for window in windows { run { window.focusDidMove(from: nil) } } } }
  }

  /// The desktop's theme and habits. The platform sets this whenever they change.
  package var environment: Environment = Environment() {
    didSet {
      guard environment != oldValue else { return }
      environmentForAnyThread.exchange(environment)
      timeline.reducesMotion = environment.reducesMotion
      for window in windows { run { window.environmentDidChange(from: UITraitCollection(oldValue)) } }
    }
  }

  package init(
    clock: any FrameClock, windowSystem: any WindowSystem, peers: (any PeerFactory)?, recorder: Recorder? = nil
  ) {
    self.clock = clock
    self.windowSystem = windowSystem
    self.peers = peers
    self.recorder = recorder
  }

  /// Runs `body` as a callback of this scene. Everything that enters Hoist from a platform goes through here.
  @discardableResult package func run<Result>(_ body: () throws -> Result) rethrows -> Result {
    guard Self.running !== self else { return try body() }
    Self.eventCount += 1
    return try Self.runningScene.withValue(self, operation: body)
  }

  /// Brings everything up to the clock's time: alarms, animations, layout, and then the peers.
  package func renderFrame() {
    run {
      timeline.advance()
      layOutAndDisplay()
      for window in windows { window.placeKeyboardMarks() }
      guard let peers else { return }
      let renderer = Renderer(peers: peers, environment: environment, time: clock.now)
      for window in windows { renderer.render(window) }
    }
  }

  /// Lays out the windows, and then runs the app's drawing code that is due. Apps set views up there too.
  package func layOutAndDisplay() {
    dragInput.placePreviews()
    for window in windows { window.layoutIfNeeded() }
    pointer.hover.update()
    placeDropLight()
    for window in windows { window.layoutIfNeeded() }
    guard !layersToDisplay.isEmpty else { return }
    let due: [CALayer] = layersToDisplay
    layersToDisplay = []
    for layer in due where layer.scene === self { layer.displayIfNeeded() }
    for window in windows { window.layoutIfNeeded() }
  }

  /// The view that is lit up because it would take the drop as a whole.
  package var litView: UIView? { dropLight?.superview }

  private func placeDropLight() {
    guard let view = dragInput.litView else { return dropLight.take()?.removeFromSuperview() ?? () }
    let light: Wash = dropLight ?? Wash()
    if light.superview !== view {
      light.backgroundColor = view.tintColor.withAlphaComponent(0.08)
      (light.layer.borderWidth, light.layer.borderColor) = (2, view.tintColor.cgColor)
    }
    light.cover(view.bounds.insetBy(dx: 2, dy: 2), of: view, radius: max(view.outlineRadius, 8))
    dropLight = light
  }

  func displaySoon(_ layer: CALayer) {
    if layersToDisplay.last !== layer { layersToDisplay.append(layer) }
    clock.requestFrame()
  }

  /// Calls `work` from the main queue, as a callback of this scene.
  func enqueue(_ work: @escaping @MainActor () -> Void) {
    queuedCallbacks += 1
    DispatchQueue.main.async { [self] in
      queuedCallbacks -= 1
      run(work)
    }
  }

  func add(_ window: UIWindow) { windows.append(window) }

  func remove(_ window: UIWindow) {
    pointer.windowWillClose(window)
    drags.windowWillClose(window)
    windows.removeAll { $0 === window }
  }
}
