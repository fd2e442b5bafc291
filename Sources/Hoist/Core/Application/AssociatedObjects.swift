// swift-format-ignore-file: AlwaysUseLowerCamelCase, TypeNamesShouldBeCapitalized

// Extensions keep their state this way, in apps and in most layout libraries. It needs no runtime, only a table.

/// How an associated value is held.
public enum objc_AssociationPolicy: Sendable {
  /// All hold the value, but `OBJC_ASSOCIATION_ASSIGN` holds an object weakly.
  case OBJC_ASSOCIATION_ASSIGN, OBJC_ASSOCIATION_RETAIN_NONATOMIC, OBJC_ASSOCIATION_COPY_NONATOMIC
  case OBJC_ASSOCIATION_RETAIN, OBJC_ASSOCIATION_COPY
}

private struct Associations: @unchecked Sendable {
  struct Entry {
    weak var owner: AnyObject?
    var values: [UnsafeRawPointer: () -> Any?] = [:]
  }

  static let shared: Locked<Associations> = Locked(Associations())

  var entries: [ObjectIdentifier: Entry] = [:]
  /// The count at which the entries of freed objects are next swept away.
  var sweepsAt: Int = 64
}

/// The value that was associated with `object` under `key`.
public func objc_getAssociatedObject(_ object: Any, _ key: UnsafeRawPointer) -> Any? {
  let owner = object as AnyObject
  let entry: Associations.Entry? = Associations.shared.value.entries[ObjectIdentifier(owner)]
  return entry?.owner === owner ? entry?.values[key]?() : nil
}

/// Associates a value with `object` under `key`. It is released some time after the object is, not at once.
public func objc_setAssociatedObject(
  _ object: Any, _ key: UnsafeRawPointer, _ value: Any?, _ policy: objc_AssociationPolicy
) {
  let owner = object as AnyObject
  let isWeak: Bool = policy == .OBJC_ASSOCIATION_ASSIGN && value.map { type(of: $0) is AnyClass } == true
  let getter: () -> Any? = isWeak ? { [weak held = value.map { $0 as AnyObject }] in held } : { value }
  // What is replaced is released outside the lock, since its deinit may come back here.
  var replaced: [Associations.Entry] = []
  Associations.shared.withLock { table in
    if table.entries.count >= table.sweepsAt {
      replaced = table.entries.values.filter { $0.owner == nil }
      table.entries = table.entries.filter { $0.value.owner != nil }
      table.sweepsAt = max(table.entries.count * 2, 64)
    }
    let old: Associations.Entry? = table.entries[ObjectIdentifier(owner)]
    replaced += [old].compactMap { $0 }
    var entry: Associations.Entry = old.flatMap { $0.owner === owner ? $0 : nil } ?? Associations.Entry(owner: owner)
    entry.values[key] = getter
    table.entries[ObjectIdentifier(owner)] = entry
  }
  withExtendedLifetime(replaced) {}
}
