/// A row of choices, of which one is selected.
@preconcurrency @MainActor open class UISegmentedControl: UIControl {
  /// The index that means that none is selected.
  public static let noSegment: Int = -1

  private(set) lazy var row: ButtonRow = ButtonRow(in: self) { [unowned self] index in
    guard index != selectedSegmentIndex else { return }
    selectedSegmentIndex = index
    sendActions(for: [.valueChanged, .primaryActionTriggered])
  }
  private var segments: [(title: String?, image: UIImage?)] = [] { didSet { stateDidChange() } }

  /// The selected segment. Setting it sends no action.
  open var selectedSegmentIndex: Int = noSegment { didSet { stateDidChange() } }
  /// How many segments it has.
  open var numberOfSegments: Int { segments.count }

  /// Creates a control with a segment for each string or image.
  public convenience init(items: [Any]?) {
    self.init(frame: .zero)
    segments = (items ?? []).map { ($0 as? String, $0 as? UIImage) }
    stateDidChange()
    sizeToFit()
  }

  /// Adds a segment.
  open func insertSegment(withTitle title: String?, at segment: Int, animated: Bool) {
    if (0...max(selectedSegmentIndex, 0)).contains(segment), selectedSegmentIndex >= 0 { selectedSegmentIndex += 1 }
    segments.insert((title, nil), at: min(max(segment, 0), segments.count))
  }

  /// Removes every segment.
  open func removeAllSegments() { (segments, selectedSegmentIndex) = ([], Self.noSegment) }

  /// The title of a segment.
  open func titleForSegment(at segment: Int) -> String? {
    segments.indices.contains(segment) ? segments[segment].title : nil
  }

  /// Gives a segment a title, in place of any image.
  open func setTitle(_ title: String?, forSegmentAt segment: Int) {
    if segments.indices.contains(segment) { segments[segment] = (title, nil) }
  }

  /// Gives a segment an image, in place of any title.
  open func setImage(_ image: UIImage?, forSegmentAt segment: Int) {
    if segments.indices.contains(segment) { segments[segment] = (nil, image) }
  }

  /// The size at which its widest segment fits.
  open override var intrinsicContentSize: CGSize { row.size }
  /// The same as `intrinsicContentSize`.
  open override func sizeThatFits(_ size: CGSize) -> CGSize { intrinsicContentSize }

  override func stateDidChange() { row.show(segments, chosen: selectedSegmentIndex) }

  override func arrangeContents() {
    if backgroundColor == nil { (backgroundColor, layer.cornerRadius) = (.tertiarySystemFill, 6) }
    row.arrange(in: bounds)
  }
}
