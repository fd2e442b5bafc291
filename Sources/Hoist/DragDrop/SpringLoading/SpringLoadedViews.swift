/// A behaviour that is a closure.
final class SpringCondition: NSObject, UISpringLoadedInteractionBehavior {
  private let allows: (any UISpringLoadedInteractionContext) -> Bool

  init(_ allows: @escaping (any UISpringLoadedInteractionContext) -> Bool) { self.allows = allows }

  func shouldAllow(_ interaction: UISpringLoadedInteraction, with context: any UISpringLoadedInteractionContext) -> Bool
  { allows(context) }
}

/// The interaction that `isSpringLoaded` adds, told by its class from any of the app's.
private final class BuiltInSpring: UISpringLoadedInteraction {}

extension UIView {
  var builtInSpring: (any UIInteraction)? { storedInteractions.first { $0 is BuiltInSpring } }

  func setSpring(
    _ isOn: Bool, when allows: @escaping (any UISpringLoadedInteractionContext) -> Bool,
    then activate: @escaping (any UISpringLoadedInteractionContext) -> Void
  ) {
    guard isOn != (builtInSpring != nil) else { return }
    if let builtInSpring { return removeInteraction(builtInSpring) }
    addInteraction(BuiltInSpring(interactionBehavior: SpringCondition(allows), interactionEffect: nil) { activate($1) })
  }
}

extension UIButton: UISpringLoadedInteractionSupporting {
  /// Whether a drag that rests on it clicks it.
  public var isSpringLoaded: Bool {
    get { builtInSpring != nil }
    set {
      setSpring(
        newValue, when: { [weak self] _ in self?.isEnabled == true }, then: { [weak self] _ in self?.activate() })
    }
  }
}
