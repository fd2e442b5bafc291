// Names that iOS has replaced, and that apps still use.

extension UIColor {
  /// Black, in either theme.
  public static var darkText: UIColor { .black }
  /// A translucent white, in either theme.
  public static var lightText: UIColor { UIColor(white: 1, alpha: 0.6) }
  /// The older name of `systemGroupedBackground`.
  public static var groupTableViewBackground: UIColor { .systemGroupedBackground }
}

extension UIActivityIndicatorView.Style {
  /// An older name of `medium`.
  public static var gray: Self { .medium }
  /// An older name of `medium`.
  public static var white: Self { .medium }
  /// The older name of `large`.
  public static var whiteLarge: Self { .large }
}

extension UITableViewDropProposal {
  /// The spelling of iOS 11's betas, which sample code of the time keeps.
  public convenience init(dropOperation: UIDropOperation, intent: Intent) {
    self.init(operation: dropOperation, intent: intent)
  }
}

extension UICollectionViewDropProposal {
  /// The spelling of iOS 11's betas, which sample code of the time keeps.
  public convenience init(dropOperation: UIDropOperation, intent: Intent) {
    self.init(operation: dropOperation, intent: intent)
  }
}

extension UICollectionViewDropCoordinator {
  /// The spelling of iOS 11's betas for a drop to a placeholder.
  @MainActor public func drop(
    _ dragItem: UIDragItem, toPlaceholderInsertedAt indexPath: IndexPath, withReuseIdentifier identifier: String,
    cellUpdateHandler: @escaping (UICollectionViewCell) -> Void
  ) -> any UICollectionViewDropPlaceholderContext {
    let placeholder = UICollectionViewDropPlaceholder(insertionIndexPath: indexPath, reuseIdentifier: identifier)
    placeholder.cellUpdateHandler = cellUpdateHandler
    return drop(dragItem, to: placeholder)
  }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// The nanoseconds in a second, with which older code works out a `DispatchTime`.
public let NSEC_PER_SEC: UInt64 = 1_000_000_000
