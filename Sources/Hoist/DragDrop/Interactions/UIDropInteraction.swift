/// Lets items be dropped on a view.
@preconcurrency @MainActor open class UIDropInteraction: _ViewInteraction {
  private weak var currentTarget: InteractionDropTarget?

  /// The object that takes the items.
  open private(set) weak var delegate: (any UIDropInteractionDelegate)?
  /// Whether a new drag may enter while the items of the one before are still landing.
  open var allowsSimultaneousDropSessions: Bool = false

  /// Creates an interaction, which does not keep its delegate alive.
  public init(delegate: any UIDropInteractionDelegate) {
    self.delegate = delegate
    super.init()
  }

  /// The target keeps the interaction alive, and lasts only as long as a drag holds it.
  var target: InteractionDropTarget {
    let target: InteractionDropTarget = currentTarget ?? InteractionDropTarget(self)
    currentTarget = target
    return target
  }
}
