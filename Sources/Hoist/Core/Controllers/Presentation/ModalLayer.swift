import HoistCore

/// Covers a window, and holds the card on which a presented controller's view lies.
final class ModalLayer: UIView, PressTarget {
  private final class Card: UIView {
    override var role: Semantics.Role { .dialog }
  }

  private static let margin: CGFloat = 24

  private weak var shown: UIViewController?
  private weak var covered: UIView?
  /// The card casts the shadow, which it could not if it also did the clipping.
  private let card: Card = Card()
  private let clip: UIView = UIView()

  convenience init(showing controller: UIViewController, over base: UIViewController, in window: UIWindow) {
    self.init(frame: window.bounds)
    shown = controller
    let covered: UIView = base.modality.layer ?? base.view
    self.covered = covered
    covered.isInert = true
    autoresizingMask = [.flexibleWidth, .flexibleHeight]
    card.accessibilityLabel = controller.windowTitle
    if !controller.modalPresentationStyle.fillsWindow { decorate(for: controller) }
    if controller.modalPresentationStyle.hidesPresenter { clip.backgroundColor = .systemBackground }
    addSubview(card)
    card.addSubview(clip)
    // Drag previews, which were added later, stay in front.
    window.insertSubview(self, aboveSubview: covered)
    AnimationBlock.run(nil) {
      clip.addSubview(controller.view)
      layoutIfNeeded()
    }
  }

  func playEntrance(along curve: TimingCurve) {
    alpha = 0
    if shown?.modalPresentationStyle.fillsWindow == false { card.transform = CGAffineTransform(scaleX: 0.95, y: 0.95) }
    AnimationBlock.run(curve) { (alpha, card.transform) = (1, .identity) }
  }

  func remove(fadingAlong curve: TimingCurve?) {
    if let curve, let window {
      let picture: UIView = SnapshotView(of: self)
      window.insertSubview(picture, aboveSubview: self)
      AnimationBlock.run(curve, { picture.alpha = 0 }, completion: picture.removeFromSuperview)
    }
    covered?.isInert = false
    shown?.viewIfLoaded?.removeFromSuperview()
    removeFromSuperview()
  }

  override func arrangeContents() {
    guard let shown else { return }
    let frame: CGRect = cardFrame(for: shown)
    (card.bounds.size, card.center) = (frame.size, frame.center)
    clip.frame = card.bounds
    shown.viewIfLoaded?.frame = card.bounds
  }

  override func handle(_ event: KeyEvent) -> Bool {
    guard event.key == .escape, let shown, !shown.modalPresentationStyle.fillsWindow else { return false }
    shown.modality.leaveIfAllowed()
    return true
  }

  func pressBegan(_ press: Press) -> Bool { press.view === self }
  func pressEnded(_ press: Press) { shown?.backdropWasClicked() }
  func pressCancelled(_ press: Press) {}

  private func decorate(for controller: UIViewController) {
    let isPopover: Bool =
      controller.popoverPresentationController?.sourceView != nil
      || controller.popoverPresentationController?.barButtonItem != nil
    backgroundColor = isPopover ? nil : .dimming
    card.layer.cornerRadius = max(controller.sheetPresentationController?.preferredCornerRadius ?? 14, 0)
    card.layer.shadowOpacity = 0.3
    card.layer.shadowRadius = 12
    card.layer.shadowOffset = CGSize(width: 0, height: 4)
    clip.backgroundColor = .systemBackground
    clip.clipsToBounds = true
    clip.layer.cornerRadius = card.layer.cornerRadius
    clip.layer.borderWidth = 1
    clip.layer.borderColor = UIColor.separator.cgColor
  }

  private func cardFrame(for controller: UIViewController) -> CGRect {
    guard !controller.modalPresentationStyle.fillsWindow else { return bounds }
    let anchor: CGRect? = controller.popoverPresentationController?.anchor(in: self)
    let margin: CGFloat = min(anchor == nil ? Self.margin : 6, bounds.width / 4, bounds.height / 4)
    let room: CGRect = bounds.insetBy(dx: margin, dy: margin)
    let wanted: CGSize = wantedSize(of: controller, within: room.size)
    let size = CGSize(width: min(wanted.width, room.width), height: min(wanted.height, room.height))
    guard let anchor else { return CGRect(center: room.center, size: size) }
    let (below, above): (CGFloat, CGFloat) = (anchor.maxY + 4, anchor.minY - 4 - size.height)
    let y: CGFloat = below + size.height <= room.maxY || above < room.minY ? below : above
    return CGRect(
      x: min(max(anchor.midX - size.width / 2, room.minX), room.maxX - size.width),
      y: min(max(y, room.minY), room.maxY - size.height), width: size.width, height: size.height)
  }

  private func wantedSize(of controller: UIViewController, within room: CGSize) -> CGSize {
    if controller.isDialog { return controller.view.sizeThatFits(room) }
    let style: UIModalPresentationStyle = controller.modalPresentationStyle
    let preferred: [CGSize] = [controller.preferredContentSize, controller.frontmost.preferredContentSize]
    if let size = preferred.first(where: { $0.width > 0 && $0.height > 0 }) { return size }
    if style == .popover { return CGSize(width: 320, height: 480) }
    let most: CGSize = style == .formSheet ? CGSize(width: 540, height: 620) : CGSize(width: 700, height: 900)
    // The header bar stays in sight, which shows that this is a layer over the window.
    let height: CGFloat = max(bounds.height - 112, room.height * 0.8)
    return CGSize(
      width: most.width, height: min(most.height, height, bounds.height * controller.modality.sheet.heightShare))
  }
}
