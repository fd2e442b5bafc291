/// A step from one screen of a storyboard to another.
@preconcurrency @MainActor open class UIStoryboardSegue: NSObject {
  /// What the storyboard calls it.
  public let identifier: String?
  /// The screen that it leaves.
  public let source: UIViewController
  /// The screen that it leads to.
  public let destination: UIViewController
  var transition: (() -> Void)?

  /// Creates a segue.
  public init(identifier: String?, source: UIViewController, destination: UIViewController) {
    (self.identifier, self.source, self.destination) = (identifier, source, destination)
  }

  /// Creates a segue that `performHandler` carries out.
  public convenience init(
    identifier: String?, source: UIViewController, destination: UIViewController, performHandler: @escaping () -> Void
  ) {
    self.init(identifier: identifier, source: source, destination: destination)
    transition = performHandler
  }

  /// Shows the destination in the way that the storyboard says. A custom segue overrides this.
  open func perform() { transition?() }
}
