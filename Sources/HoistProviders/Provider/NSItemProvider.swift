import Foundation

/// One item of a drag or paste, offered as several representations that are produced only when asked for.
///
/// A provider may be used from any thread. Load handlers and completions run off the main queue.
open class NSItemProvider: NSObject, NSCopying, @unchecked Sendable {
  private let typeID: TypeIDWord = TypeIDWord()

  struct Contents: Sendable {
    var representations: [Representation] = []
    var suggestedName: String?
    var teamData: Data?
    var presentationSize: CGSize = .zero
    var presentationStyle: PreferredPresentationStyle = .unspecified
    var previewImageHandler: LoadHandler?
    var movableFile: MovableFile?
    var isFileMoveRequested: Bool = false
    var isDrivenByTest: Bool = false
  }

  // These three are set only by initializers.
  private(set) var contents: Locked<Contents> = Locked(Contents())
  /// The session that this provider belongs to for good.
  private var ownScope: LoadScope?
  /// The provider that this one is a view of. Apps watch its lifetime to learn that a drag is over.
  private var original: NSItemProvider?

  /// The drag of the app's own that last carried this provider.
  let borrower: Locked<LoadScope.Loan> = Locked(LoadScope.Loan())

  /// The session whose rules this provider's loads obey.
  var scope: LoadScope? { borrower.value.activeScope ?? ownScope }

  /// Creates a provider with no representations.
  public override init() {}

  /// Creates a provider of `item`, which `loadItem` gives back as it is and other loads turn into bytes.
  public init(item: (any NSSecureCoding)?, typeIdentifier: String?) {
    super.init()
    guard let typeIdentifier else { return }
    let held = Handoff<(any NSSecureCoding)?>(item)
    registerItem(forTypeIdentifier: typeIdentifier) { completion, _, _ in completion?(held.value, nil) }
  }

  // Were these two designated, an app's subclass would inherit no convenience initializer.
  convenience init(viewOf provider: NSItemProvider, scope: LoadScope?) {
    self.init()
    contents = provider.contents
    ownScope = scope
    original = provider.original ?? provider
  }

  convenience init(contents: Contents, scope: LoadScope? = nil) {
    self.init()
    self.contents = Locked(contents)
    ownScope = scope
  }

  /// Creates a provider of every type that `object` writes.
  public convenience init(object: any NSItemProviderWriting) {
    self.init()
    registerObject(object, visibility: .all)
  }

  /// Creates a provider of an address and, if it is that of a file, first of the file, typed by its extension.
  public convenience init?(contentsOf fileURL: URL!) {
    guard let fileURL else { return nil }
    self.init(contentsOf: fileURL, contentType: nil)
    guard fileURL.isFileURL else { return }
    for type in [UTType.fileURL, .url] { add(.item(type: type) { completion, _, _ in completion?(fileURL, nil) }) }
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
    suggestedName = fileURL.fileName
    let type: UTType = contentType ?? .ofFile(fileURL, isDirectory: fileURL.isExistingDirectory)
    add(.file(fileURL, type: type, visibility: visibility, inPlace: openInPlace))
  }

  /// A provider with the same representations and metadata, which can then be changed separately.
  open func copy(with zone: NSZone? = nil) -> Any { NSItemProvider(contents: contents.value, scope: ownScope) }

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

  // MARK: Types

  /// The registered types in order of registration, which is best first.
  open var registeredTypeIdentifiers: [String] { registeredContentTypes.map(\.identifier) }

  /// The registered types that have all of these options.
  open func registeredTypeIdentifiers(fileOptions: NSItemProviderFileOptions = []) -> [String] {
    types(with: fileOptions).map(\.identifier)
  }

  /// Whether a registered type is this one or descends from it.
  open func hasItemConformingToTypeIdentifier(_ typeIdentifier: String) -> Bool {
    representation(conformingTo: UTType(unchecked: typeIdentifier)) != nil
  }

  /// Whether a registered type with all of these options is this one or descends from it.
  open func hasRepresentationConforming(
    toTypeIdentifier typeIdentifier: String, fileOptions: NSItemProviderFileOptions = []
  ) -> Bool {
    types(with: fileOptions).contains { $0.conforms(to: UTType(unchecked: typeIdentifier)) }
  }

  /// Whether the class reads one of the registered types.
  @_disfavoredOverload
  open func canLoadObject(ofClass aClass: any NSItemProviderReading.Type) -> Bool { match(for: aClass) != nil }

  // MARK: Registering

  /// Offers bytes of a type. The handler runs off the main queue, once for each load.
  @preconcurrency
  open func registerDataRepresentation(
    forTypeIdentifier typeIdentifier: String, visibility: NSItemProviderRepresentationVisibility,
    loadHandler: @escaping @Sendable (@escaping @Sendable (Data?, (any Error)?) -> Void) -> Progress?
  ) {
    addData(of: UTType(unchecked: typeIdentifier), visibility: visibility, from: loadHandler)
  }

  /// Offers a file. Unless it opens in place, it need only exist until the handler's completion returns.
  @preconcurrency
  open func registerFileRepresentation(
    forTypeIdentifier typeIdentifier: String, fileOptions: NSItemProviderFileOptions = [],
    visibility: NSItemProviderRepresentationVisibility,
    loadHandler: @escaping @Sendable (@escaping @Sendable (URL?, Bool, (any Error)?) -> Void) -> Progress?
  ) {
    addFile(of: typeIdentifier, options: fileOptions, visibility: visibility, from: loadHandler)
  }

  /// Offers each type that the object writes and that is not registered yet.
  ///
  /// Where the object states a visibility of its own, the stricter of the two applies.
  open func registerObject(_ object: any NSItemProviderWriting, visibility: NSItemProviderRepresentationVisibility) {
    addTypes(of: object, visibility: visibility)
  }

  /// Offers each type that the class writes and that is not registered yet, from an object made when it is needed.
  @preconcurrency @_disfavoredOverload
  open func registerObject(
    ofClass aClass: any NSItemProviderWriting.Type, visibility: NSItemProviderRepresentationVisibility,
    loadHandler:
      @escaping @Sendable (@escaping @Sendable ((any NSItemProviderWriting)?, (any Error)?) -> Void) -> Progress?
  ) {
    addTypes(ofClass: aClass, visibility: visibility, from: loadHandler)
  }

  /// Offers an object, which `loadItem` gives back as it is and other loads turn into bytes.
  @preconcurrency
  open func registerItem(forTypeIdentifier typeIdentifier: String, loadHandler: @escaping LoadHandler) {
    add(.item(type: UTType(unchecked: typeIdentifier), handler: loadHandler))
  }

  // MARK: Loading

  // Every completion runs exactly once, off the main queue, with a value or an error.

  /// Loads the bytes of the first registered type that conforms to this one.
  @preconcurrency @discardableResult
  open func loadDataRepresentation(
    forTypeIdentifier typeIdentifier: String, completionHandler: @escaping @Sendable (Data?, (any Error)?) -> Void
  ) -> Progress {
    loadData(representation(conformingTo: UTType(unchecked: typeIdentifier)), named: typeIdentifier) {
      completionHandler($0.value, $0.error)
    }
  }

  /// Loads a temporary copy, which is deleted as the completion returns. Move it to keep it.
  @preconcurrency @discardableResult
  open func loadFileRepresentation(
    forTypeIdentifier typeIdentifier: String, completionHandler: @escaping @Sendable (URL?, (any Error)?) -> Void
  ) -> Progress {
    let source: Representation? = representation(conformingTo: UTType(unchecked: typeIdentifier))
    return loadFile(source, named: typeIdentifier, inPlace: false) { result in
      completionHandler(result.value?.url, result.error)
      result.value?.copy?.remove()
    }
  }

  /// Gives the original file and true if it opens in place; otherwise false and a copy that lasts until the app exits.
  @preconcurrency @discardableResult
  open func loadInPlaceFileRepresentation(
    forTypeIdentifier typeIdentifier: String, completionHandler: @escaping @Sendable (URL?, Bool, (any Error)?) -> Void
  ) -> Progress {
    let matches: [Representation] = representations.filter { $0.type.conforms(to: UTType(unchecked: typeIdentifier)) }
    return loadFile(matches.first(where: \.opensInPlace) ?? matches.first, named: typeIdentifier, inPlace: true) {
      completionHandler($0.value?.keep(), $0.value.map { $0.copy == nil } ?? false, $0.error)
    }
  }

  /// Builds a new object from the earliest of the class's readable types that is on offer.
  @preconcurrency @discardableResult @_disfavoredOverload
  open func loadObject(
    ofClass aClass: any NSItemProviderReading.Type,
    completionHandler: @escaping @Sendable ((any NSItemProviderReading)?, (any Error)?) -> Void
  ) -> Progress {
    loadObject(readBy: aClass) { completionHandler($0.value, $0.error) }
  }

  /// Loads a registered object as it is, a data representation as `Data` and a file representation as a `URL`.
  @preconcurrency
  open func loadItem(
    forTypeIdentifier typeIdentifier: String, options: [AnyHashable: Any]? = nil,
    completionHandler: CompletionHandler? = nil
  ) {
    let source: Representation? = representation(conformingTo: UTType(unchecked: typeIdentifier))
    loadItem(source, named: typeIdentifier, options: options, completion: completionHandler)
  }

  /// Loads a registered object as it is, a data representation as `Data` and a file representation as a `URL`.
  open nonisolated(nonsending) func loadItem(
    forTypeIdentifier typeIdentifier: String, options: [AnyHashable: Any]? = nil
  ) async throws -> any NSSecureCoding {
    let source: Representation? = representation(conformingTo: UTType(unchecked: typeIdentifier))
    return try await item(source, named: typeIdentifier, options: options)
  }

  /// Loads what `previewImageHandler` produces. A preview is metadata, so it can be loaded before the drop.
  @preconcurrency
  open func loadPreviewImage(options: [AnyHashable: Any]! = [:], completionHandler: CompletionHandler!) {
    ungated.loadItem(preview, named: "a preview image", options: options, completion: completionHandler)
  }

  /// Loads what `previewImageHandler` produces. A preview is metadata, so it can be loaded before the drop.
  open nonisolated(nonsending) func loadPreviewImage(options: [AnyHashable: Any]! = [:]) async throws
    -> any NSSecureCoding
  {
    try await ungated.item(preview, named: "a preview image", options: options)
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
