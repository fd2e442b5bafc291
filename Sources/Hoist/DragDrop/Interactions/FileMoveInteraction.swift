/// Lets another program's files be moved to a view, when the user holds Shift or the source offers nothing but a move.
///
///     tableView.addInteraction(FileMoveInteraction())
///
/// The view takes the drop as it does any other, by proposing a copy. Its items then have `isFileMoveRequested`, and
/// `takeFile(into:completionHandler:)` moves them.
@preconcurrency @MainActor public final class FileMoveInteraction: _ViewInteraction {
  /// Creates the interaction.
  public override init() { super.init() }
}

extension UIWindow {
  /// Whether the view at a point, or one that holds it, takes moves of files.
  package func takesFileMoves(at point: CGPoint) -> Bool {
    guard let view: UIView = hitTest(point, with: nil) else { return false }
    return sequence(first: view, next: \.superview).contains { $0.interactions.contains { $0 is FileMoveInteraction } }
  }
}
