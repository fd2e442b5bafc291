/// The types that a responder takes when items are dropped on it.
open class UIPasteConfiguration: NSObject, NSSecureCoding, NSCopying {
  private static let codingKey: String = "acceptableTypeIdentifiers"

  /// True.
  public static var supportsSecureCoding: Bool { true }

  /// The types, best first. An item matches if it has one of them, or one that descends from one.
  open var acceptableTypeIdentifiers: [String] = []

  /// Creates a configuration that accepts nothing yet.
  public override init() { super.init() }

  /// Creates a configuration that accepts the given types.
  public convenience init(acceptableTypeIdentifiers: [String]) {
    self.init()
    addAcceptableTypeIdentifiers(acceptableTypeIdentifiers)
  }

  /// Creates a configuration that accepts whatever a class can read.
  @_disfavoredOverload public convenience init(forAccepting aClass: any NSItemProviderReading.Type) {
    self.init(acceptableTypeIdentifiers: aClass.readableTypeIdentifiersForItemProvider)
  }

  /// Creates a configuration that accepts whatever can be read as a value such as `String` or `URL`.
  public convenience init<T: _ObjectiveCBridgeable>(forAccepting: T.Type)
  where T._ObjectiveCType: NSItemProviderReading {
    self.init(acceptableTypeIdentifiers: T._ObjectiveCType.readableTypeIdentifiersForItemProvider)
  }

  /// Reads the types from an archive.
  public required init?(coder: NSCoder) {
    let list: Any? = coder.decodeObject(of: [NSArray.self, NSString.self], forKey: Self.codingKey)
    guard let types = list as? [String] else { return nil }
    acceptableTypeIdentifiers = types
  }

  /// Writes the types to an archive.
  open func encode(with coder: NSCoder) {
    coder.encode(NSArray(array: acceptableTypeIdentifiers), forKey: Self.codingKey)
  }

  /// An independent copy.
  open func copy(with zone: NSZone? = nil) -> Any {
    UIPasteConfiguration(acceptableTypeIdentifiers: acceptableTypeIdentifiers)
  }

  /// Appends those of the types that it does not have yet.
  open func addAcceptableTypeIdentifiers(_ acceptableTypeIdentifiers: [String]) {
    for type in acceptableTypeIdentifiers where !self.acceptableTypeIdentifiers.contains(type) {
      self.acceptableTypeIdentifiers.append(type)
    }
  }

  /// Appends the types that a class can read.
  @_disfavoredOverload open func addTypeIdentifiers(forAccepting aClass: any NSItemProviderReading.Type) {
    addAcceptableTypeIdentifiers(aClass.readableTypeIdentifiersForItemProvider)
  }

  /// Appends the types that can be read as a value such as `String` or `URL`.
  public func addTypeIdentifiers<T: _ObjectiveCBridgeable>(forAccepting: T.Type)
  where T._ObjectiveCType: NSItemProviderReading {
    addAcceptableTypeIdentifiers(T._ObjectiveCType.readableTypeIdentifiersForItemProvider)
  }

  func accepts(_ provider: NSItemProvider) -> Bool {
    acceptableTypeIdentifiers.contains(where: provider.hasItemConformingToTypeIdentifier)
  }
}

/// Something that takes dropped items by their types alone. Every responder is one.
@preconcurrency @MainActor public protocol UIPasteConfigurationSupporting: NSObjectProtocol {
  /// The types that it takes.
  var pasteConfiguration: UIPasteConfiguration? { get set }
  /// Takes the items that match its configuration.
  func paste(itemProviders: [NSItemProvider])
  /// Whether it wants these items.
  func canPaste(_ itemProviders: [NSItemProvider]) -> Bool
}

extension UIPasteConfigurationSupporting {
  /// Optional.
  public func paste(itemProviders: [NSItemProvider]) {}
  /// By default, whether any item matches the configuration.
  public func canPaste(_ itemProviders: [NSItemProvider]) -> Bool { !pasteable(itemProviders).isEmpty }

  func pasteable(_ providers: [NSItemProvider]) -> [NSItemProvider] {
    providers.filter { pasteConfiguration?.accepts($0) == true }
  }
}
