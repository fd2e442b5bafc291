/// Opens the menu of edit commands where an app asks for it.
@preconcurrency @MainActor public final class UIMenuController: NSObject {
  /// The one controller.
  public static let shared: UIMenuController = UIMenuController()

  private weak var view: UIView?
  private var rect: CGRect = .zero

  /// Says where `setMenuVisible(_:animated:)` opens the menu.
  public func setTargetRect(_ targetRect: CGRect, in targetView: UIView) { (rect, view) = (targetRect, targetView) }

  /// Opens the menu. The desktop closes it at the next click or key.
  public func setMenuVisible(_ menuVisible: Bool, animated: Bool) {
    if menuVisible, let view { showMenu(from: view, rect: rect) }
  }

  /// Opens the menu beside a part of a view. It offers Paste if that view, or a responder after it, takes what is on
  /// the clipboard.
  public func showMenu(from targetView: UIView, rect targetRect: CGRect) {
    guard let receiver = targetView.responderChain.first(where: { $0.pasteConfiguration != nil }) else { return }
    let attributes: UIAction.Attributes = receiver.canPaste(UIPasteboard.general.itemProviders) ? [] : .disabled
    let paste = UIAction(title: "Paste", attributes: attributes) { [weak receiver] in receiver?.paste($0) }
    targetView.show(UIMenu(children: [paste]), at: targetRect, sender: self)
  }
}
