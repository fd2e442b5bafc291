/// Carries a drag beyond one window.
///
/// A drag stays in the process until the pointer leaves its window, and only then is handed to the desktop. From that
/// moment, as for a drag that another program began, the platform reports its course to `Scene.drags`.
@MainActor package protocol SystemDragHost: AnyObject {
  /// Whether some other window is under the pointer, be it over this one or beside it.
  var isPointerOverAnotherWindow: Bool { get }
  /// Hands the drag to the desktop. Nil keeps it in the window.
  func beginSystemDrag(_ request: SystemDragRequest) -> (any SystemDrag)?
}

/// What the desktop needs to carry a drag on.
package struct SystemDragRequest {
  /// Empty for a drag that may visit this app's other windows but no other program.
  package let providers: [NSItemProvider]
  /// The picture to carry, for `Scene.renderDetached(_:)`. Its bounds leave room for the shadow.
  package let icon: UIView
  /// Where the pointer holds the picture.
  package let hotspot: CGPoint
}

/// A drag of this app that the desktop is carrying.
@MainActor package protocol SystemDrag: AnyObject {
  /// Stops it without a drop. The engine has already ended the session.
  func cancel()
}
