/// A card at the foot of a window that shows how far a slow drop has got, with a button to cancel it.
package final class DropProgressView: UIView {
  /// How long loads may go on after the items have landed before they count as slow.
  private static let delay: TimeInterval = 0.5
  private static let margin: CGFloat = 16

  package let cancelButton: UIButton = UIButton(type: .system)
  private let label: UILabel = UILabel()
  private let track: UIView = UIView()
  private let bar: UIView = UIView()
  private var progress: Progress?

  /// Shows a card for as long as the loads of `drag` are slow.
  static func watch(_ drag: ActiveDrag) {
    drag.scene.timeline.after(delay) { [weak window = drag.window, loads = drag.loads, session = drag.dropSession] in
      guard let window, session.progressIndicatorStyle == .default, isLoading(loads, in: window) else { return }
      let card = DropProgressView(itemCount: session.items.count, progress: loads.progress)
      card.show(in: window)
      card.follow(loads)
    }
  }

  /// Takes the card of a drop away, if it has one.
  static func dismiss(for loads: LoadScope, in window: UIWindow?) {
    for case let card as DropProgressView in window?.subviews ?? [] where card.progress === loads.progress {
      card.removeFromSuperview()
    }
  }

  private static func isLoading(_ loads: LoadScope, in window: UIWindow) -> Bool {
    window.scene?.drags.unfinishedLoads.contains { $0 === loads } == true && !loads.progress.isCancelled
  }

  private convenience init(itemCount: Int, progress: Progress) {
    self.init(frame: .zero)
    self.progress = progress
    backgroundColor = .secondarySystemGroupedBackground
    (layer.cornerRadius, layer.borderWidth, layer.borderColor) = (12, 1, UIColor.separator.cgColor)
    (layer.shadowOpacity, layer.shadowRadius, layer.shadowOffset) = (0.25, 8, CGSize(width: 0, height: 3))
    layer.zPosition = 9000
    label.font = .systemFont(ofSize: 15)
    label.text = itemCount == 1 ? "Receiving 1 item…" : "Receiving \(itemCount) items…"
    accessibilityLabel = label.text
    (track.backgroundColor, bar.backgroundColor) = (.systemGray4, .tintColor)
    (track.layer.cornerRadius, bar.layer.cornerRadius) = (2.5, 2.5)
    track.addSubview(bar)
    cancelButton.contentEdgeInsets = UIEdgeInsets(top: 8, left: 14, bottom: 8, right: 14)
    cancelButton.isFlat = false
    cancelButton.tintColor = .label
    cancelButton.setTitle("Cancel", for: .normal)
    cancelButton.addAction(
      UIAction { [weak self] _ in
        progress.cancel()
        self?.removeFromSuperview()
      }, for: .primaryActionTriggered)
    for part in [label, track, cancelButton] { addSubview(part) }
  }

  /// The next drag passes through it, so that it neither blocks a drop nor is cancelled by a tap meant to add an item.
  package override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
    scene?.drags.current == nil ? super.hitTest(point, with: event) : nil
  }

  override func arrangeContents() {
    let size: CGSize = cancelButton.intrinsicContentSize
    let button = CGRect(center: CGPoint(x: bounds.maxX - 14 - size.width / 2, y: bounds.midY), size: size)
    let width: CGFloat = max(button.minX - 14 - Self.margin, 0)
    cancelButton.frame = mirroredIfNeeded(button)
    label.frame = mirroredIfNeeded(CGRect(x: Self.margin, y: 8, width: width, height: bounds.height - 32))
    track.frame = mirroredIfNeeded(CGRect(x: Self.margin, y: bounds.height - 21, width: width, height: 5))
    let share: CGFloat = min(progress?.fractionCompleted ?? 0, 1)
    bar.frame = track.mirroredIfNeeded(CGRect(x: 0, y: 0, width: max(width * share, 5), height: 5))
  }

  private func show(in window: UIWindow) {
    let text: CGSize = label.intrinsicContentSize
    let width: CGFloat = max(text.width + cancelButton.intrinsicContentSize.width + 3 * Self.margin, 340)
    bounds.size = CGSize(width: min(width, window.bounds.width - Self.margin), height: text.height + 42)
    let floor: CGFloat = window.subviews.filter { $0 is DropProgressView }.map(\.frame.minY).min() ?? window.bounds.maxY
    center = CGPoint(x: window.bounds.midX, y: floor - Self.margin - bounds.height / 2)
    autoresizingMask = [.flexibleLeftMargin, .flexibleRightMargin, .flexibleTopMargin]
    window.addSubview(self)
    window.host?.announce(accessibilityLabel ?? "")
  }

  private func follow(_ loads: LoadScope) {
    guard let window, Self.isLoading(loads, in: window) else { return removeFromSuperview() }
    setNeedsLayout()
    scene?.timeline.after(0.1) { [weak self] in self?.follow(loads) }
  }
}
