/// A bar that shows how much of a task is done.
@preconcurrency @MainActor open class UIProgressView: UIView {
  /// Where a bar is meant to stand. Both look alike.
  public enum Style: Int, Sendable {
    /// Among other views, or in a toolbar.
    case `default`, bar
  }

  private let track: Track = Track()
  private var watch: Timeline.Job?

  /// The share that is done, from 0 to 1.
  open var progress: Float = 0 { didSet { setNeedsLayout() } }
  /// The colour of the part that is done, in place of the tint colour.
  open var progressTintColor: UIColor? { didSet { setNeedsLayout() } }
  /// The colour of the rest.
  open var trackTintColor: UIColor? { didSet { setNeedsLayout() } }
  /// A task whose progress it follows while it is in a window.
  open var observedProgress: Progress? { didSet { follow() } }

  /// Creates an empty bar.
  public convenience init(progressViewStyle style: Style) {
    self.init(frame: CGRect(x: 0, y: 0, width: 150, height: 4))
  }

  /// Sets `progress`.
  open func setProgress(_ progress: Float, animated: Bool) { self.progress = progress }

  /// The height of the bar.
  open override var intrinsicContentSize: CGSize { CGSize(width: Self.noIntrinsicMetric, height: 4) }

  override func arrangeContents() {
    track.show(CGFloat(progress), in: self, filled: progressTintColor, empty: trackTintColor)
  }

  override func windowDidChange(from oldWindow: UIWindow?) { follow() }

  /// Foundation on Linux cannot observe a progress, so it is read now and then.
  private func follow() {
    watch?.cancel()
    guard let observedProgress else { return }
    progress = Float(observedProgress.fractionCompleted)
    guard !observedProgress.isFinished, !observedProgress.isCancelled else { return }
    watch = scene?.timeline.after(0.1) { [weak self] in self?.follow() }
  }
}

/// The line of a progress view or a slider, filled from its start.
final class Track: UIView {
  private let fill: UIView = UIView()

  func show(_ share: CGFloat, in owner: UIView, filled: UIColor?, empty: UIColor?) {
    if superview == nil {
      owner.insertSubview(self, at: 0)
      addSubview(fill)
      (isUserInteractionEnabled, clipsToBounds, layer.cornerRadius) = (false, true, 2)
    }
    frame = CGRect(center: owner.bounds.center, size: CGSize(width: owner.bounds.width, height: 4))
    fill.frame = mirroredIfNeeded(CGRect(x: 0, y: 0, width: bounds.width * (share > 0 ? min(share, 1) : 0), height: 4))
    (fill.backgroundColor, backgroundColor) = (filled ?? owner.tintColor, empty ?? .systemFill)
  }
}
