import Hoist

/// The clipboard of one stage.
@MainActor final class HeadlessClipboard: SystemClipboard {
  let listing: Task<Void, Never>? = nil
  var offered: [NSItemProvider] = []
  var refuses: Bool = false

  func offer(_ providers: [NSItemProvider]) -> Bool {
    guard !refuses else { return false }
    offered = providers.map { $0.crossingProcessBoundary() }.filter { !$0.registeredTypeIdentifiers.isEmpty }
    return true
  }

  func takeDeferredItems() -> [NSItemProvider]? { nil }

  func contents(readDuring wait: BlockingWait) -> IncomingTransfer? { nil }

  func attach(to pasteboard: UIPasteboard) {
    pasteboard.clipboard = self
    pasteboard.loads = LoadScope(holdsResults: false)
    pasteboard.loads?.open()
  }
}
