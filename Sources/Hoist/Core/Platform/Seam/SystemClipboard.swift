/// The desktop's clipboard. It reports what other programs put there to `UIPasteboard.contentsDidChange(to:)`.
@MainActor package protocol SystemClipboard: AnyObject {
  /// The reading of another program's list of items, while that is under way.
  var listing: Task<Void, Never>? { get }
  /// Takes the clipboard and offers these items to other programs. False if the desktop refuses.
  func offer(_ providers: [NSItemProvider]) -> Bool
  /// Reads a list of items that was left until the app asked, and waits for it. Nil if there is none.
  func takeDeferredItems() -> [NSItemProvider]?
  /// What another program offers, in a form that can be read during `wait`. Nil if the pasteboard's items will do.
  func contents(readDuring wait: BlockingWait) -> IncomingTransfer?
}
