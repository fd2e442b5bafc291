extension UICollectionView {
  /// The kinds of element that a layout places.
  public enum ElementCategory: UInt, Sendable {
    /// An item's cell, or a view such as a header.
    case cell, supplementaryView
    /// Use `decorationView`.
    @available(*, unavailable, renamed: "decorationView") case _decorationView

    /// A view that the layout makes itself.
    public static var decorationView: ElementCategory {
      // As an ordinary case, it would stop a switch over the other two from compiling.
      unsafeBitCast(UInt8(2), to: ElementCategory.self)
    }

    /// The category's number.
    public var rawValue: UInt { UInt(unsafeBitCast(self, to: UInt8.self)) }

    /// The category that has a number.
    public init?(rawValue: UInt) {
      guard rawValue < 3 else { return nil }
      self = rawValue == 0 ? .cell : rawValue == 1 ? .supplementaryView : .decorationView
    }
  }
}

/// The list engine knows decoration views as supplementary ones, under kinds that no app's can clash with.
enum DecorationKind {
  private static let prefix: String = "Hoist.decoration "

  static func encode(_ kind: String) -> String { prefix + kind }
  /// Nil for the kind of a supplementary view.
  static func decode(_ kind: String) -> String? { kind.hasPrefix(prefix) ? String(kind.dropFirst(prefix.count)) : nil }
}
