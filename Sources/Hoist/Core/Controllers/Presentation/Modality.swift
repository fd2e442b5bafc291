import HoistCore

/// One controller's part in presentations: what it shows over itself, and how it is shown over another.
@MainActor final class Modality {
  private static let fade: TimingCurve = TimingCurve(.easeOut, duration: 0.18)

  private unowned let controller: UIViewController
  private weak var formerResponder: UIResponder?
  /// The callbacks that wait for the end of an animation.
  private var unfinished: (() -> Void)?
  private(set) var presented: UIViewController?
  private(set) weak var presenter: UIViewController?
  private(set) weak var layer: ModalLayer?
  private(set) var isArriving: Bool = false
  private(set) var isLeaving: Bool = false
  private(set) lazy var sheet: UISheetPresentationController = UISheetPresentationController(for: controller)
  private(set) lazy var popover: UIPopoverPresentationController = UIPopoverPresentationController(for: controller)

  init(of controller: UIViewController) { self.controller = controller }

  /// Shows the controller over `base`, whose view is in `window`.
  func arrive(over base: UIViewController, in window: UIWindow, animated: Bool, completion: (() -> Void)?) {
    finish()
    base.modality.finish()
    (presenter, base.modality.presented, isArriving) = (base, controller, true)
    controller.loadViewIfNeeded()
    let hidesBase: Bool = controller.modalPresentationStyle.hidesPresenter
    if hidesBase { base.beginAppearanceTransition(false, animated: animated) }
    controller.beginAppearanceTransition(true, animated: animated)
    // Those callbacks may already have dismissed it.
    guard presenter === base else { return completion?() ?? () }
    formerResponder = window.firstResponder.flatMap { $0.responderChain.contains(controller) ? nil : $0 }
    formerResponder?.resignFirstResponder()
    // A button may hold the desktop's focus without being first responder, and Space would still press it.
    window.host?.focus(nil)
    window.isFocusElsewhere = false
    let layer = ModalLayer(showing: controller, over: base, in: window)
    self.layer = layer
    if animated { layer.playEntrance(along: Self.fade) }
    finish(after: animated, in: window) { [self, controller] in
      if hidesBase { base.endAppearanceTransition() }
      controller.endAppearanceTransition()
      isArriving = false
      completion?()
    }
  }

  /// Takes the controller away, with whatever it presents. The window is usable again at once; a picture fades out.
  func leave(animated: Bool, completion: (() -> Void)?) {
    finish()
    guard let base = presenter, !isLeaving else { return completion?() ?? () }
    (isArriving, isLeaving) = (false, true)
    let controller: UIViewController = controller
    presented?.modality.leave(animated: animated, completion: nil)
    let window: UIWindow? = layer?.window
    let revealsBase: Bool = controller.modalPresentationStyle.hidesPresenter && !base.modality.isLeaving
    controller.beginAppearanceTransition(false, animated: animated)
    (presenter, base.modality.presented) = (nil, nil)
    layer?.remove(fadingAlong: animated ? Self.fade : nil)
    layer = nil
    if revealsBase { base.beginAppearanceTransition(true, animated: animated) }
    if base.modality.presented == nil { formerResponder?.becomeFirstResponder() }
    finish(after: animated, in: window) { [self] in
      if revealsBase { base.endAppearanceTransition() }
      controller.endAppearanceTransition()
      isLeaving = false
      completion?()
    }
  }

  /// The user pressed Escape, or clicked beside the controller's card.
  func leaveIfAllowed() {
    guard let settings = controller.presentationController else { return }
    guard !controller.isModalInPresentation, !controller.frontmost.isModalInPresentation,
      settings.delegate?.presentationControllerShouldDismiss(settings) ?? true
    else { return settings.delegate?.presentationControllerDidAttemptToDismiss(settings) ?? () }
    let delegate: (any UIAdaptivePresentationControllerDelegate)? = settings.delegate
    delegate?.presentationControllerWillDismiss(settings)
    leave(animated: true) { delegate?.presentationControllerDidDismiss(settings) }
  }

  private func finish() { unfinished.take()?() }

  private func finish(after isAnimated: Bool, in window: UIWindow?, _ callbacks: @escaping () -> Void) {
    guard isAnimated, let timeline = window?.scene?.timeline else { return callbacks() }
    var isDue: Bool = true
    unfinished = {
      isDue = false
      callbacks()
    }
    timeline.afterAnimating(for: Self.fade.duration) { [self] in if isDue { finish() } }
  }
}

extension UIViewController {
  /// The outermost container, which presents and is presented for all that it holds.
  var outermost: UIViewController { parent?.outermost ?? self }

  /// The last of the controllers that are presented over this one, or else itself.
  package var topmostPresented: UIViewController { modality.presented?.topmostPresented ?? self }

  func showModally(_ controller: UIViewController, animated: Bool, completion: (() -> Void)?) {
    let (base, name): (UIViewController, String) = (outermost, "\(type(of: controller))")
    guard controller !== base, controller.parent == nil, controller.modality.presenter == nil else {
      return Misuse.report(
        "This \(name) is already presented, or is inside another controller. Present a new one, or remove it first.",
        in: viewIfLoaded?.scene)
    }
    // iOS logs these two and goes on.
    guard let window = base.viewIfLoaded?.window else {
      return Misuse.warn(
        "The \(name) was not presented, because the \(type(of: self)) is not in a window. Present it from "
          + "viewDidAppear(_:) or later.")
    }
    if let other = base.modality.presented {
      return Misuse.warn(
        "The \(name) was not presented, because a \(type(of: other)) already is. Dismiss that, or present from it.")
    }
    controller.modality.arrive(over: base, in: window, animated: animated, completion: completion)
  }
}
