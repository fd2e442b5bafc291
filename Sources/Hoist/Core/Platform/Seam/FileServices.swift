/// Hands files and addresses to other programs, and lets the user choose files.
@MainActor package protocol FileServices: AnyObject {
  /// Whether some program is registered for it.
  func canOpen(_ url: URL) -> Bool
  /// Starts that program, and says whether that worked.
  func open(_ url: URL, completion: @escaping @MainActor (Bool) -> Void)
  /// Shows the desktop's chooser over `window`. The answer is empty if the user cancels. The result closes the
  /// chooser, after which no answer comes.
  func choose(_ request: FileRequest, in window: UIWindow, answer: @escaping @MainActor ([URL]) async -> Void)
    -> () -> Void
}

/// What a file chooser is to ask for.
package struct FileRequest {
  package enum Kind: Equatable {
    /// Files that conform to one of the types.
    case files([UTType])
    case folders
    /// A place to save under a name, which the user may change.
    case destination(name: String)
  }

  package var kind: Kind
  package var allowsMultiple: Bool
  /// The folder to start in.
  package var folder: URL?
  package var title: String?
}
