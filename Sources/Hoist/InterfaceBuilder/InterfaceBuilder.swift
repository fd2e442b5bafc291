// Nibs and storyboards cannot be loaded yet. Their names exist so that the rest of a file compiles, and so that the
// place where one is needed can say what to write instead.

/// The name of a nib. Making one is harmless, but using it is reported as misuse.
public final class UINib: NSObject, Sendable {
  private let name: String

  /// Names a nib.
  public init(nibName name: String, bundle bundleOrNil: Bundle?) { self.name = name }

  /// Reports that the nib cannot be loaded, and gives nothing.
  public func instantiate(withOwner ownerOrNil: Any?, options optionsOrNil: [AnyHashable: Any]? = nil) -> [Any] {
    Misuse.reportAloud("The nib \"\(name)\" cannot be loaded on Linux. Make its views in code.")
    return []
  }

  @MainActor fileprivate func refuse(in list: ListView, call: String, arguments: String, initializer: String) {
    Misuse.reportAloud(
      "The nib \"\(name)\" cannot be loaded on Linux. Register its class instead, with "
        + "\(call).register(\(name).self, \(arguments)), and make its subviews in \(initializer).",
      in: list.scene)
  }
}

extension UITableView {
  /// Reports that the nib cannot be loaded, and how to register the cell's class.
  @_disfavoredOverload public func register(_ nib: UINib?, forCellReuseIdentifier identifier: String) {
    nib?.refuse(
      in: self, call: "tableView", arguments: "forCellReuseIdentifier: \"\(identifier)\"",
      initializer: "init(style:reuseIdentifier:)")
    register(nib.map { _ in UITableViewCell.self }, forCellReuseIdentifier: identifier)
  }

  /// Reports that the nib cannot be loaded, and how to register the view's class.
  @_disfavoredOverload public func register(_ nib: UINib?, forHeaderFooterViewReuseIdentifier identifier: String) {
    nib?.refuse(
      in: self, call: "tableView", arguments: "forHeaderFooterViewReuseIdentifier: \"\(identifier)\"",
      initializer: "init(reuseIdentifier:)")
    register(nib.map { _ in UITableViewHeaderFooterView.self }, forHeaderFooterViewReuseIdentifier: identifier)
  }
}

extension UICollectionView {
  /// Reports that the nib cannot be loaded, and how to register the cell's class.
  @_disfavoredOverload public func register(_ nib: UINib?, forCellWithReuseIdentifier identifier: String) {
    nib?.refuse(
      in: self, call: "collectionView", arguments: "forCellWithReuseIdentifier: \"\(identifier)\"",
      initializer: "init(frame:)")
    register(nib.map { _ in UICollectionViewCell.self }, forCellWithReuseIdentifier: identifier)
  }

  /// Reports that the nib cannot be loaded, and how to register the view's class.
  @_disfavoredOverload public func register(
    _ nib: UINib?, forSupplementaryViewOfKind kind: String, withReuseIdentifier identifier: String
  ) {
    nib?.refuse(
      in: self, call: "collectionView",
      arguments: "forSupplementaryViewOfKind: \"\(kind)\", withReuseIdentifier: \"\(identifier)\"",
      initializer: "init(frame:)")
    register(
      nib.map { _ in UICollectionReusableView.self }, forSupplementaryViewOfKind: kind, withReuseIdentifier: identifier)
  }
}

/// The name of a storyboard. Making one is harmless, but using it is reported as misuse.
@preconcurrency @MainActor public final class UIStoryboard: NSObject {
  private let name: String

  /// Names a storyboard.
  public init(name: String, bundle storyboardBundleOrNil: Bundle?) { self.name = name }

  /// Reports that the storyboard cannot be loaded, and gives nil.
  public func instantiateInitialViewController() -> UIViewController? {
    refuse("first controller")
    return nil
  }

  /// Reports that the storyboard cannot be loaded, and gives a blank controller.
  public func instantiateViewController(withIdentifier identifier: String) -> UIViewController {
    refuse("controller \"\(identifier)\"")
    return UIViewController()
  }

  private func refuse(_ wanted: String) {
    Misuse.reportAloud(
      "The storyboard \"\(name)\" cannot be loaded on Linux. Make its \(wanted) with an initializer. In viewDidLoad(), "
        + "make the views and register each prototype cell, as in "
        + "tableView.register(MyCell.self, forCellReuseIdentifier: \"MyCell\").")
  }
}

/// A step from one screen of a storyboard to another. A test can make one to pass to `prepare(for:sender:)`.
@preconcurrency @MainActor open class UIStoryboardSegue: NSObject {
  /// What the storyboard calls it.
  public let identifier: String?
  /// The screen that it leaves.
  public let source: UIViewController
  /// The screen that it leads to.
  public let destination: UIViewController

  /// Creates a segue.
  public init(identifier: String?, source: UIViewController, destination: UIViewController) {
    (self.identifier, self.source, self.destination) = (identifier, source, destination)
  }
}
