/// Lets items be dragged from a view.
@preconcurrency @MainActor open class UIDragInteraction: _ViewInteraction {
  private weak var currentSource: InteractionDragSource?

  /// Whether a new interaction is enabled, which it is.
  open class var isEnabledByDefault: Bool { true }

  /// The object that supplies the items.
  open private(set) weak var delegate: (any UIDragInteractionDelegate)?
  /// Whether a drag can start. Switching it off does not stop one that is under way.
  open var isEnabled: Bool = true { didSet { view?.setNeedsDisplay() } }
  /// Whether a long press is still recognized while a finger holds the lifted view. Moving cancels it.
  open var allowsSimultaneousRecognitionDuringLift: Bool = false

  /// Creates an interaction, which does not keep its delegate alive.
  public init(delegate: any UIDragInteractionDelegate) {
    self.delegate = delegate
    super.init()
  }

  /// The source keeps the interaction alive, and lasts only as long as a drag holds it.
  var source: InteractionDragSource {
    let source: InteractionDragSource = currentSource ?? InteractionDragSource(self)
    currentSource = source
    return source
  }
}
