/// Takes changes to animate as a context menu opens or closes.
@preconcurrency @MainActor public protocol UIContextMenuInteractionAnimating: NSObjectProtocol {
  /// Always nil, since the desktop's menus have no preview.
  var previewViewController: UIViewController? { get }
  /// Adds changes to animate.
  func addAnimations(_ animations: @escaping () -> Void)
  /// Adds work for when they are over.
  func addCompletion(_ completion: @escaping () -> Void)
}

/// How a menu's preview gives way to what it previews.
public enum UIContextMenuInteractionCommitStyle: Int, Sendable {
  /// It closes.
  case dismiss
  /// It grows.
  case pop
}

/// Takes changes to animate when a menu's preview is tapped, which never happens, since the desktop's menus have none.
@preconcurrency @MainActor public protocol UIContextMenuInteractionCommitAnimating: UIContextMenuInteractionAnimating {
  /// How the preview should give way.
  var preferredCommitStyle: UIContextMenuInteractionCommitStyle { get set }
}

/// Gives a view its context menu. Only the first method is required.
@preconcurrency @MainActor public protocol UIContextMenuInteractionDelegate: NSObjectProtocol {
  /// The menu for a point of the view. Nil leaves it to the views around it.
  func contextMenuInteraction(
    _ interaction: UIContextMenuInteraction, configurationForMenuAtLocation location: CGPoint
  ) -> UIContextMenuConfiguration?
  /// The menu is opening.
  func contextMenuInteraction(
    _ interaction: UIContextMenuInteraction, willDisplayMenuFor configuration: UIContextMenuConfiguration,
    animator: (any UIContextMenuInteractionAnimating)?)
  /// The menu is closing. What was chosen from it runs afterwards.
  func contextMenuInteraction(
    _ interaction: UIContextMenuInteraction, willEndFor configuration: UIContextMenuConfiguration,
    animator: (any UIContextMenuInteractionAnimating)?)
}

extension UIContextMenuInteractionDelegate {
  /// Does nothing.
  public func contextMenuInteraction(
    _ interaction: UIContextMenuInteraction, willDisplayMenuFor configuration: UIContextMenuConfiguration,
    animator: (any UIContextMenuInteractionAnimating)?
  ) {}

  /// Does nothing.
  public func contextMenuInteraction(
    _ interaction: UIContextMenuInteraction, willEndFor configuration: UIContextMenuConfiguration,
    animator: (any UIContextMenuInteractionAnimating)?
  ) {}
}

/// Opens a menu on a right click, a resting finger or, while its view has the focus, the Menu key.
@preconcurrency @MainActor open class UIContextMenuInteraction: _ViewInteraction, MenuInteraction {
  private var isOpen: Bool = false
  /// In the window.
  private var location: CGPoint?

  /// The object that makes the menu.
  open private(set) weak var delegate: (any UIContextMenuInteractionDelegate)?

  /// Creates an interaction, which does not keep its delegate alive.
  public init(delegate: any UIContextMenuInteractionDelegate) {
    self.delegate = delegate
    super.init()
  }

  /// Where the latest menu was asked for, in `view` or the window. Before the first, the greatest point there is.
  open func location(in view: UIView?) -> CGPoint {
    location.map { view?.convert($0, from: nil) ?? $0 }
      ?? CGPoint(x: CGFloat.greatestFiniteMagnitude, y: .greatestFiniteMagnitude)
  }

  /// Closes its menu, if that is open.
  open func dismissMenu() { if isOpen { view?.scene?.menus?.close() } }

  func showMenu(at point: CGPoint?, prepare: () -> Void) -> Bool {
    guard let view else { return false }
    location = view.convert(point ?? view.bounds.center, to: nil)
    guard
      let configuration = delegate?.contextMenuInteraction(self, configurationForMenuAtLocation: location(in: view)),
      let menu = configuration.menu
    else { return false }
    prepare()
    let didOpen: Bool = view.show(menu, at: point.map { CGRect(origin: $0, size: .zero) } ?? view.bounds, sender: self)
    {
      [self] in
      isOpen = false
      delegate?.contextMenuInteraction(self, willEndFor: configuration, animator: BriefAnimator())
    }
    guard didOpen else { return false }
    isOpen = true
    delegate?.contextMenuInteraction(self, willDisplayMenuFor: configuration, animator: BriefAnimator())
    return true
  }
}
