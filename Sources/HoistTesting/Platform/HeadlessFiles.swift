import Hoist

/// The other programs of a stage, which open anything that exists, and its file chooser.
@MainActor final class HeadlessFiles: FileServices {
  private(set) var opened: [URL] = []
  var chooser: (request: FileRequest, answer: @MainActor ([URL]) async -> Void)?

  func canOpen(_ url: URL) -> Bool {
    url.isFileURL ? FileManager.default.fileExists(atPath: url.path) : url.scheme != nil
  }

  func open(_ url: URL, completion: @escaping @MainActor (Bool) -> Void) {
    if canOpen(url) { opened.append(url) }
    completion(canOpen(url))
  }

  func choose(_ request: FileRequest, in window: UIWindow, answer: @escaping @MainActor ([URL]) async -> Void)
    -> () -> Void
  {
    chooser = (request, answer)
    return { [weak self] in self?.chooser = nil }
  }
}
