/// The desktop's clipboard. It reports what other programs put there to `UIPasteboard.contentsDidChange(to:)`.
@MainActor package protocol SystemClipboard: AnyObject {
  /// The reading of another program's list of items, while that is under way.
  var listing: Task<Void, Never>? { get }
  /// Takes the clipboard and offers these items to other programs. False if the desktop refuses.
  func offer(_ providers: [NSItemProvider]) -> Bool
  /// What another program offers, in a form that can be read during `wait`. Nil if the items are the app's own.
  func contents(readDuring wait: BlockingWait) -> IncomingTransfer?
}
