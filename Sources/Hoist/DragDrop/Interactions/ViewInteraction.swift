/// What Hoist's own interactions have in common. It cannot be made on its own.
@_documentation(visibility: public)
@preconcurrency @MainActor open class _ViewInteraction: NSObject, UIInteraction {
  /// The view that has it.
  public private(set) weak var view: UIView?
  /// False if its delegate is Hoist's own, whose calls do not belong in a stage's transcript.
  var callsApp: Bool = true

  override init() { super.init() }

  /// Called before it changes views. A subclass may prepare here.
  open func willMove(to view: UIView?) {}

  /// Called after it has changed views.
  open func didMove(to view: UIView?) { self.view = view }

  func call<Answer>(
    _ name: @autoclosure () -> String, in drag: ActiveDrag,
    _ body: () -> Answer
  ) -> Answer {
    callsApp ? drag.call(name(), body) : body()
  }
}

extension _ViewInteraction {
  func silenced() -> Self {
    callsApp = false
    return self
  }
}
