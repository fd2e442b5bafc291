// Swift on Linux has no optional protocol methods, yet some rules depend on whether an app implements one. The three
// ways of telling are all in this file.

/// The result of a data source's move method when the app has not written one. An app's own method returns nothing,
/// which is how Hoist tells that entries can be moved.
public struct _UnimplementedMethod: Sendable {}

extension UITableViewDataSource {
  var implementsMove: Bool {
    guard _MoveResult.self != _UnimplementedMethod.self else { return false }
    return (self as? UITableViewController).map(OverrideProbe.tableMove.isOverridden) ?? true
  }
}

extension UICollectionViewDataSource {
  var implementsMove: Bool {
    guard _ItemMoveResult.self != _UnimplementedMethod.self else { return false }
    return (self as? UICollectionViewController).map(OverrideProbe.collectionMove.isOverridden) ?? true
  }
}

/// Tells whether a query was answered by the app or by its default implementation.
@MainActor enum OptionalQuery {
  private static var wasDefault: Bool = false

  /// What a default implementation returns.
  static func unanswered<Answer>(_ fallback: Answer) -> Answer {
    wasDefault = true
    return fallback
  }

  /// The answer of `query`, or nil if the app does not implement it.
  static func ask<Answer>(_ query: () -> Answer?) -> Answer? {
    let (answer, isOwn): (Answer?, Bool) = trace(query)
    return isOwn ? answer : nil
  }

  /// The answer of `query`, and whether it is the app's own.
  static func trace<Answer>(_ query: () -> Answer) -> (answer: Answer, isOwn: Bool) {
    wasDefault = false
    defer { wasDefault = false }
    let answer: Answer = query()
    return (answer, !wasDefault)
  }
}

/// Tells whether a subclass overrides one `open` method, by looking at that method's slot in the class's vtable.
struct OverrideProbe {
  private let slot: Int?
  private let inherited: UInt

  /// `plain` and `overriding` are subclasses of `base` that differ only in that one overrides the method.
  init(base: AnyClass, plain: AnyClass, overriding: AnyClass) {
    // Class metadata starts with seven words of header, whose fifth holds its size and the offset of its start.
    let sizes: UInt = Self.word(4, of: base)
    let count: Int = Int(sizes & 0xFFFF_FFFF - sizes >> 32) / MemoryLayout<UInt>.size
    slot = (7..<max(count, 7)).first {
      Self.word($0, of: plain) == Self.word($0, of: base) && Self.word($0, of: overriding) != Self.word($0, of: base)
    }
    inherited = slot.map { Self.word($0, of: base) } ?? 0
  }

  /// Should the layout of metadata ever change, this errs toward calling the method.
  func isOverridden(by object: AnyObject) -> Bool {
    slot.map { Self.word($0, of: type(of: object)) != inherited } ?? true
  }

  private static func word(_ index: Int, of type: AnyClass) -> UInt {
    unsafeBitCast(type, to: UnsafePointer<UInt>.self)[index]
  }
}

extension OverrideProbe {
  private final class PlainTable: UITableViewController {}

  private final class MovingTable: UITableViewController {
    // The body must differ from the inherited one, or the optimiser merges the two.
    override func tableView(_ tableView: UITableView, moveRowAt source: IndexPath, to destination: IndexPath) {
      tableView.reloadData()
    }
  }

  private final class PlainCollection: UICollectionViewController {}

  private final class MovingCollection: UICollectionViewController {
    override func collectionView(_ view: UICollectionView, moveItemAt source: IndexPath, to destination: IndexPath) {
      view.reloadData()
    }
  }

  static let collectionMove: OverrideProbe = OverrideProbe(
    base: UICollectionViewController.self, plain: PlainCollection.self, overriding: MovingCollection.self)
  static let tableMove: OverrideProbe = OverrideProbe(
    base: UITableViewController.self, plain: PlainTable.self, overriding: MovingTable.self)
}
