import HoistXcode

/// A `.xib` file among the app's resources, from which objects can be made again and again.
public final class UINib: NSObject, Sendable {
  /// The key of an option for loading a nib. None has any effect.
  public struct OptionsKey: Hashable, RawRepresentable, Sendable {
    /// The key's name.
    public let rawValue: String

    /// Creates a key from its name.
    public init(rawValue: String) { self.rawValue = rawValue }
  }

  let name: String
  private let bundle: Bundle?

  /// Names a nib. The file is read when it is first used.
  public init(nibName name: String, bundle bundleOrNil: Bundle?) { (self.name, bundle) = (name, bundleOrNil) }

  /// Makes the nib's objects, connects them to `ownerOrNil`, and gives those at its top level.
  @discardableResult
  public func instantiate(withOwner ownerOrNil: Any?, options optionsOrNil: [AnyHashable: Any]? = nil) -> [Any] {
    nonisolated(unsafe) let owner: AnyObject? = ownerOrNil.map { $0 as AnyObject }
    nonisolated(unsafe) var objects: [Any] = []
    MainActor.assumeIsolated { objects = archive(in: nil).map { Self.load($0, owner: owner) } ?? [] }
    return objects
  }

  @MainActor func archive(in scene: Scene?) -> Archive? { Archive.named("\(name).xib", in: bundle, scene: scene) }

  @MainActor static func load(_ archive: Archive, owner: AnyObject?) -> [AnyObject] {
    let loader = Loader(archive)
    return loader.round(owner: owner) {
      archive.document.root.list("objects").compactMap { element in
        guard element["placeholderIdentifier"] == "IBFilesOwner" else {
          let object: AnyObject? = loader.makeObject(element)
          (object as? _ReusableView)?.companions = loader.retained
          return object
        }
        if let owner { loader.register(owner, for: element) }
        return nil
      }
    }
  }
}

extension Bundle {
  /// Makes the objects of one of its nibs, connects them to `owner`, and gives those at the top level.
  @discardableResult public func loadNibNamed(_ name: String, owner: Any?, options: [UINib.OptionsKey: Any]? = nil)
    -> [Any]?
  {
    UINib(nibName: name, bundle: self).instantiate(withOwner: owner)
  }
}
