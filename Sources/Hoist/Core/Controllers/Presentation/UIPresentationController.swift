/// How a presented controller is shown.
public enum UIModalPresentationStyle: Int, Sendable {
  /// A sheet.
  case automatic = -2
  /// It fills the window, and the presenter disappears.
  case fullScreen = 0
  /// A card in the middle of the dimmed window. A form sheet is the smaller.
  case pageSheet, formSheet
  /// The same as `fullScreen`.
  case currentContext
  /// It fills the window, and the presenter stays behind it.
  case custom, overFullScreen, overCurrentContext
  /// A card beside the view that it came from.
  case popover
  /// For an adaptive delegate: keep the style as it is.
  case none = -1

  var hidesPresenter: Bool { self == .fullScreen || self == .currentContext }
  var fillsWindow: Bool { hidesPresenter || [.custom, .overFullScreen, .overCurrentContext].contains(self) }
}

/// Hears of the user's attempts to dismiss a sheet or a popover, with Escape or a click beside it.
@preconcurrency @MainActor public protocol UIAdaptivePresentationControllerDelegate: NSObjectProtocol {
  /// Whether the user may dismiss it.
  func presentationControllerShouldDismiss(_ presentationController: UIPresentationController) -> Bool
  /// The user is dismissing it.
  func presentationControllerWillDismiss(_ presentationController: UIPresentationController)
  /// The user has dismissed it.
  func presentationControllerDidDismiss(_ presentationController: UIPresentationController)
  /// The user tried to dismiss it, and was refused.
  func presentationControllerDidAttemptToDismiss(_ presentationController: UIPresentationController)
}

extension UIAdaptivePresentationControllerDelegate {
  /// By default, true.
  public func presentationControllerShouldDismiss(_ presentationController: UIPresentationController) -> Bool { true }
  /// Optional.
  public func presentationControllerWillDismiss(_ presentationController: UIPresentationController) {}
  /// Optional.
  public func presentationControllerDidDismiss(_ presentationController: UIPresentationController) {}
  /// Optional.
  public func presentationControllerDidAttemptToDismiss(_ presentationController: UIPresentationController) {}
}

/// The delegate of a sheet.
@preconcurrency @MainActor
public protocol UISheetPresentationControllerDelegate: UIAdaptivePresentationControllerDelegate {}

/// The delegate of a popover.
@preconcurrency @MainActor
public protocol UIPopoverPresentationControllerDelegate: UIAdaptivePresentationControllerDelegate {}

/// The settings of one controller's presentation.
@preconcurrency @MainActor public class UIPresentationController: NSObject, SettingKeeper {
  private weak var owner: UIViewController?
  var keptSettings: KeptSettings = KeptSettings()

  init(for owner: UIViewController) { self.owner = owner }

  /// The object that hears of attempts to dismiss.
  public weak var delegate: (any UIAdaptivePresentationControllerDelegate)?
  /// The controller that is shown.
  public var presentedViewController: UIViewController { owner ?? UIViewController() }
}

/// The settings of a sheet.
@preconcurrency @MainActor public final class UISheetPresentationController: UIPresentationController {
  /// A height that a sheet may have.
  public struct Detent: Hashable, Sendable {
    fileprivate let share: CGFloat

    /// Half of the window.
    public static func medium() -> Detent { Detent(share: 0.5) }
    /// As much as a sheet can take.
    public static func large() -> Detent { Detent(share: 1) }
  }

  /// The heights that it may have. It cannot be dragged from one to another, so it takes the greatest.
  public var detents: [Detent] = [.large()]
  /// The radius of its corners, in place of the usual one.
  public var preferredCornerRadius: CGFloat?

  var heightShare: CGFloat { detents.map(\.share).max() ?? 1 }
}

/// Where a popover or an action sheet is shown. With no source it is in the middle of the window.
@preconcurrency @MainActor public final class UIPopoverPresentationController: UIPresentationController {
  /// The view that it appears beside.
  public weak var sourceView: UIView?
  /// The part of `sourceView` that it appears beside, or null for all of it.
  public var sourceRect: CGRect = .null
  /// The button that it appears beside, in place of `sourceView`.
  public var barButtonItem: UIBarButtonItem?

  func anchor(in container: UIView) -> CGRect? {
    guard let source = barButtonItem?.view ?? sourceView, source.window === container.window else { return nil }
    return source.convert(barButtonItem != nil || sourceRect.isNull ? source.bounds : sourceRect, to: container)
  }
}
