/// The clipboard. It carries the same item providers as a drag, with the same conversions and limits.
@preconcurrency @MainActor open class UIPasteboard: NSObject {
  private static let unattached: UIPasteboard = UIPasteboard()

  /// The desktop's clipboard or, while a test stage is calling, that stage's own.
  public static var general: UIPasteboard { Scene.current?.pasteboard ?? unattached }

  /// Nil where there is no desktop, and so no other program.
  package var clipboard: (any SystemClipboard)?
  /// Lets a test stage wait for the loads of a paste.
  package var loads: LoadScope?
  private var providers: [NSItemProvider] = []

  /// Goes up each time that the contents change, so it also tells whether an attempt to set them worked.
  public private(set) var changeCount: Int = 0

  /// The items. Those of another program are read from it as they are loaded.
  open var itemProviders: [NSItemProvider] {
    get { loads.map { providers.map($0.gated) } ?? providers }
    set { setItemProviders(newValue, localOnly: false, expirationDate: nil) }
  }

  /// How many items there are.
  open var numberOfItems: Int { providers.count }
  /// Whether any item is text.
  open var hasStrings: Bool { providers.contains { $0.canLoadObject(ofClass: String.self) } }
  /// Whether any item is an address.
  open var hasURLs: Bool { providers.contains { $0.canLoadObject(ofClass: URL.self) } }
  /// Whether any item is an image.
  open var hasImages: Bool { providers.contains { $0.canLoadObject(ofClass: UIImage.self) } }

  /// Setting it replaces the contents with one text.
  public var string: String? {
    @available(*, unavailable, message: "Another program sends its text later. Load it from itemProviders.")
    get { nil }
    set { setObjects(newValue.map { [$0] } ?? []) }
  }

  /// Replaces the contents with an item for each object.
  open func setObjects(_ objects: [any NSItemProviderWriting]) {
    itemProviders = objects.map(NSItemProvider.init(object:))
  }

  /// Replaces the contents. With `localOnly`, other programs get nothing. After `expirationDate` they are cleared.
  open func setItemProviders(_ itemProviders: [NSItemProvider], localOnly: Bool, expirationDate: Date?) {
    guard clipboard?.offer(localOnly ? [] : itemProviders) ?? true else { return }
    contentsDidChange(to: itemProviders)
    guard let expirationDate else { return }
    let count: Int = changeCount
    _ = Scene.current?.timeline.after(expirationDate.timeIntervalSinceNow) { [weak self] in
      if self?.changeCount == count { self?.itemProviders = [] }
    }
  }

  /// Whether any item has a type that conforms to one of `pasteboardTypes`.
  open func contains(pasteboardTypes: [String]) -> Bool {
    providers.contains { pasteboardTypes.contains(where: $0.hasItemConformingToTypeIdentifier) }
  }

  /// The platform calls this when another program has taken the clipboard, and again once its items are listed.
  package func contentsDidChange(to providers: [NSItemProvider]) {
    self.providers = providers
    changeCount += 1
  }
}
