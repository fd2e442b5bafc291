/// The clipboard. It carries the same item providers as a drag, with the same conversions and limits.
@preconcurrency @MainActor open class UIPasteboard: NSObject {
  private static let unattached: UIPasteboard = UIPasteboard()

  /// The desktop's clipboard or, while a test stage is calling, that stage's own.
  public static var general: UIPasteboard { Scene.current?.pasteboard ?? unattached }

  /// Nil where there is no desktop, and so no other program.
  package var clipboard: (any SystemClipboard)?
  /// Lets a test stage wait for the loads of a paste.
  package var loads: LoadScope?
  /// Whether the contents are to be cleared at a set time, and so must not outlive the app.
  package private(set) var isExpiring: Bool = false
  private var known: [NSItemProvider] = []

  private var providers: [NSItemProvider] {
    if let listed = clipboard?.takeDeferredItems() { known = listed }
    return known
  }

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
  /// Whether any item is a colour.
  open var hasColors: Bool { providers.contains { $0.canLoadObject(ofClass: UIColor.self) } }
  /// The types of the first item, best first.
  open var types: [String] { providers.first?.registeredTypeIdentifiers ?? [] }

  // Reading any of these waits for the program that has the clipboard, and gives nil after five seconds.

  /// The first text. Setting it, or any of its kin, replaces the contents.
  open var string: String? {
    get { firstValue() }
    set { strings = newValue.map { [$0] } }
  }
  /// The text of each item that has one.
  open var strings: [String]? {
    get { values() }
    set { setObjects(newValue ?? []) }
  }
  /// The first address.
  open var url: URL? {
    get { firstValue() }
    set { urls = newValue.map { [$0] } }
  }
  /// The address of each item that has one.
  open var urls: [URL]? {
    get { values() }
    set { setObjects(newValue ?? []) }
  }
  /// The first image.
  open var image: UIImage? {
    get { firstValue() }
    set { images = newValue.map { [$0] } }
  }
  /// The image of each item that has one.
  open var images: [UIImage]? {
    get { values() }
    set { setObjects(newValue ?? []) }
  }
  /// The first colour.
  open var color: UIColor? {
    get { firstValue() }
    set { colors = newValue.map { [$0] } }
  }
  /// The colour of each item that has one.
  open var colors: [UIColor]? {
    get { values() }
    set { setObjects(newValue ?? []) }
  }

  /// The bytes that the first item has of a type.
  open func data(forPasteboardType pasteboardType: String) -> Data? {
    read { await $0.first?.data(conformingTo: pasteboardType) }
  }

  /// Replaces the contents with one item of these bytes.
  open func setData(_ data: Data, forPasteboardType pasteboardType: String) {
    itemProviders = [NSItemProvider(item: data, typeIdentifier: pasteboardType)]
  }

  /// Replaces the contents as a cut does. Pasting then moves the files of providers that allow it.
  open func setCutItemProviders(_ itemProviders: [NSItemProvider]) { self.itemProviders = itemProviders.map(\.asCut) }

  /// Replaces the contents with an item for each object.
  open func setObjects(_ objects: [any NSItemProviderWriting]) {
    itemProviders = objects.map(NSItemProvider.init(object:))
  }

  /// Replaces the contents. With `localOnly`, other programs get nothing. After `expirationDate` they are cleared.
  open func setItemProviders(_ itemProviders: [NSItemProvider], localOnly: Bool, expirationDate: Date?) {
    guard clipboard?.offer(localOnly ? [] : itemProviders) ?? true else { return }
    contentsDidChange(to: itemProviders)
    guard let expirationDate else { return }
    isExpiring = true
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
    known = providers
    isExpiring = false
    changeCount += 1
  }

  private func firstValue<Value: NSItemProviderReading & Sendable>() -> Value? {
    (values(limit: 1) as [Value]?)?.first
  }

  private func values<Value: NSItemProviderReading & Sendable>(limit: Int = .max) -> [Value]? {
    read { providers in
      var values: [Value] = []
      for provider in providers where values.count < limit && !Task.isCancelled {
        if let value = await provider.value(of: Value.self) { values.append(value) }
      }
      return values.isEmpty ? nil : values
    }
  }

  private func read<Value: Sendable>(_ load: @escaping @Sendable ([NSItemProvider]) async -> Value?) -> Value? {
    let own: [NSItemProvider] = providers
    let wait = BlockingWait()
    let foreign: IncomingTransfer? = clipboard?.contents(readDuring: wait)
    return wait.run { await load(foreign?.providers() ?? own) } ?? nil
  }
}
