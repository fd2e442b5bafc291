extension UIApplication {
  /// An option for opening an address.
  public struct OpenExternalURLOptionsKey: Hashable, RawRepresentable, Sendable {
    /// The option's name.
    public let rawValue: String

    /// Creates an option from its name.
    public init(rawValue: String) { self.rawValue = rawValue }

    /// If true, only an app that claims the address as its own may open it. None does on a desktop, so it fails.
    public static let universalLinksOnly: OpenExternalURLOptionsKey = OpenExternalURLOptionsKey(
      rawValue: "universalLinksOnly")
  }

  /// Whether the desktop has a program for an address's scheme, or for a file that exists.
  public func canOpenURL(_ url: URL) -> Bool {
    (Scene.current ?? AppClock.current?.scene)?.files?.canOpen(url) ?? false
  }

  /// Opens an address, a file or a folder in the desktop's program for it. The completion hears later whether one
  /// was started.
  @preconcurrency public func open(
    _ url: URL, options: [OpenExternalURLOptionsKey: Any] = [:], completionHandler: (@MainActor (Bool) -> Void)? = nil
  ) {
    guard let scene = Scene.current ?? AppClock.current?.scene else {
      return DispatchQueue.main.async { completionHandler?(false) }
    }
    let finish: @MainActor (Bool) -> Void = { didOpen in scene.enqueue { completionHandler?(didOpen) } }
    guard let files = scene.files, options[.universalLinksOnly] as? Bool != true else { return finish(false) }
    files.open(url, completion: finish)
  }

  /// Opens an address, a file or a folder, and says whether a program was started.
  @discardableResult public func open(_ url: URL, options: [OpenExternalURLOptionsKey: Any] = [:]) async -> Bool {
    await withCheckedContinuation { continuation in open(url, options: options) { continuation.resume(returning: $0) } }
  }
}
