import Foundation

/// One item of a drag or paste, offered as several representations that are produced only when asked for.
///
/// A provider may be used from any thread. Load handlers and completions run off the main queue.
open class NSItemProvider: NSObject, NSCopying, @unchecked Sendable {
  struct Contents: Sendable {
    var representations: [Representation] = []
    var suggestedName: String?
    var teamData: Data?
    var presentationSize: CGSize = .zero
    var presentationStyle: PreferredPresentationStyle = .unspecified
    var previewImageHandler: LoadHandler?
    var isDrivenByTest: Bool = false
  }

  let contents: Locked<Contents>
  /// The session whose rules this provider's loads obey.
  let scope: LoadScope?
  /// The provider that this one is a view of. Apps watch its lifetime to learn that a drag is over.
  private let original: NSItemProvider?

  /// Creates a provider with no representations.
  public override init() {
    contents = Locked(Contents())
    scope = nil
    original = nil
  }

  /// Creates a provider of `item`, which `loadItem` gives back as it is and other loads turn into bytes.
  public init(item: (any NSSecureCoding)?, typeIdentifier: String?) {
    contents = Locked(Contents())
    scope = nil
    original = nil
    super.init()
    guard let typeIdentifier else { return }
    let held = Handoff<(any NSSecureCoding)?>(item)
    registerItem(forTypeIdentifier: typeIdentifier) { completion, _, _ in completion?(held.value, nil) }
  }

  init(viewOf provider: NSItemProvider, scope: LoadScope?) {
    contents = provider.contents
    self.scope = scope
    original = provider.original ?? provider
  }

  init(contents: Contents, scope: LoadScope? = nil) {
    self.contents = Locked(contents)
    self.scope = scope
    original = nil
  }

  /// Creates a provider of every type that `object` writes.
  public convenience init(object: any NSItemProviderWriting) {
    self.init()
    registerObject(object, visibility: .all)
  }

  /// Creates a provider of a file, typed by its extension, or of the address if it is not that of a file.
  public convenience init?(contentsOf fileURL: URL!) {
    guard let fileURL else { return nil }
    self.init(contentsOf: fileURL, contentType: nil)
  }

  /// Creates a provider of a file, whose name becomes `suggestedName`. A nil type is taken from the extension.
  ///
  /// Linux has no file coordination, so the file is read the same way whatever `coordinated` is.
  public convenience init(
    contentsOf fileURL: URL, contentType: UTType?, openInPlace: Bool = false, coordinated: Bool = false,
    visibility: NSItemProviderRepresentationVisibility = .all
  ) {
    self.init()
    guard fileURL.isFileURL else {
      registerObject(fileURL, visibility: visibility)
      return
    }
    suggestedName = fileURL.lastPathComponent
    let type: UTType = contentType ?? .ofFile(fileURL, isDirectory: fileURL.isExistingDirectory)
    add(.file(fileURL, type: type, visibility: visibility, inPlace: openInPlace))
  }

  /// A provider with the same representations and metadata, which can then be changed separately.
  open func copy(with zone: NSZone? = nil) -> Any { NSItemProvider(contents: contents.value, scope: scope) }

  /// The name for a file made from this item.
  open var suggestedName: String? {
    get { contents.value.suggestedName }
    set { contents.withLock { $0.suggestedName = newValue } }
  }

  /// Data that can be read before the drop, and that never leaves this process.
  open var teamData: Data? {
    get { contents.value.teamData }
    set { contents.withLock { $0.teamData = newValue } }
  }

  /// The size at which the item is best shown, or zero if it has none.
  open var preferredPresentationSize: CGSize {
    get { contents.value.presentationSize }
    set { contents.withLock { $0.presentationSize = newValue } }
  }

  /// How the item is best shown.
  open var preferredPresentationStyle: PreferredPresentationStyle {
    get { contents.value.presentationStyle }
    set { contents.withLock { $0.presentationStyle = newValue } }
  }

  /// Produces what `loadPreviewImage` yields.
  @preconcurrency open var previewImageHandler: LoadHandler? {
    get { contents.value.previewImageHandler }
    set { contents.withLock { $0.previewImageHandler = newValue } }
  }

  /// The class and its registered types.
  open override var description: String { "\(type(of: self))(\(registeredTypeIdentifiers.joined(separator: ", ")))" }

  /// Marks a provider that answers when a test says so, and whose loads therefore hold up nothing else.
  ///
  /// Its handlers run inside the load call and their answers are recorded before they return, so that the test never
  /// races a background queue. Completions still run on their proper queues.
  package var isDrivenByTest: Bool {
    get { contents.value.isDrivenByTest }
    set { contents.withLock { $0.isDrivenByTest = newValue } }
  }
}
