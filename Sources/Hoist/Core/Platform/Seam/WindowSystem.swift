/// Opens windows for a scene.
@MainActor package protocol WindowSystem: AnyObject {
  /// Makes a top-level window the size of `window`, and calls `window.attach(to:in:)` with its host.
  func open(_ window: UIWindow)
}

/// Where a view tree is shown: a top-level window, or a widget in an app that Hoist does not own.
///
/// The host sets the window's `frame` as it is resized, shows the window's `peer`, passes input to
/// `UIWindow.send(_:)`, and calls `UIWindow.detach()` when it goes away.
@MainActor package protocol WindowHost: SystemDragHost {
  /// How much of the left and right of a header bar the close button and its fellows take.
  var windowControlWidths: (left: CGFloat, right: CGFloat) { get }
  func setTitle(_ title: String?)
  func setCursor(_ cursor: PointerCursor)
  /// Raises the window and gives it the keyboard.
  func present()
  func close()
  /// Moves the keyboard focus to the peer of `view`, or away from every peer.
  func focus(_ view: UIView?)
  /// Has a screen reader say `message`.
  func announce(_ message: String)
}
