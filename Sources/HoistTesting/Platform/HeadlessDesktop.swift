import Hoist

/// The desktop of a stage: windows that are never drawn, and one other application that takes a copy of anything.
@MainActor final class HeadlessDesktop: WindowSystem {
  weak var scene: Scene?
  var announcements: [String] = []
  /// The window that last asked for the keyboard.
  weak var presented: UIWindow?
  /// Whether the pointer has been put somewhere other than the window that it pressed in.
  var isPointerElsewhere: Bool = false
  /// What the drag that has left its window offers to other applications.
  var offer: [NSItemProvider] = []
  /// While set, the size that each window is given as it opens.
  var windowSize: CGSize?

  func open(_ window: UIWindow) {
    if let windowSize { window.frame.size = windowSize }
    if let scene { window.attach(to: HeadlessHost(window, on: self), in: scene) }
  }
}

/// One window of a stage.
@MainActor final class HeadlessHost: WindowHost, SystemDrag {
  private weak var window: UIWindow?
  private weak var desktop: HeadlessDesktop?
  private(set) var title: String?
  let keyboard: HeadlessFocus = HeadlessFocus()

  init(_ window: UIWindow, on desktop: HeadlessDesktop) {
    self.window = window
    self.desktop = desktop
  }

  var windowControlWidths: (left: CGFloat, right: CGFloat) { (0, 0) }
  var isPointerOverAnotherWindow: Bool { desktop?.isPointerElsewhere ?? false }

  func setTitle(_ title: String?) { self.title = title }
  func setCursor(_ cursor: PointerCursor) {}
  func close() { window?.detach() }
  func announce(_ message: String) { desktop?.announcements.append(message) }
  func focus(_ view: UIView?) { keyboard.button = nil }
  func present() { desktop?.presented = window }

  func beginSystemDrag(_ request: SystemDragRequest) -> (any SystemDrag)? {
    desktop?.offer = request.providers
    return self
  }

  func cancel() { desktop?.offer = [] }
}
