/// Groups changes, so that one block can run when all their animations are over.
@preconcurrency @MainActor open class CATransaction: NSObject {
  private struct Settings {
    var duration: CFTimeInterval = 0.25
    var disablesActions: Bool = false
    var completion: (() -> Void)?
  }

  private static var nested: [Settings] = []
  /// What was set outside any transaction, which holds for the rest of that event.
  private static var implicit: (settings: Settings, event: Int) = (Settings(), 0)

  private static var current: Settings {
    get { nested.last ?? (implicit.event == Scene.eventCount ? implicit.settings : Settings()) }
    set { if nested.isEmpty { implicit = (newValue, Scene.eventCount) } else { nested[nested.count - 1] = newValue } }
  }

  /// Starts a transaction, inside any that is open.
  open class func begin() {
    nested.append(Settings(duration: current.duration, disablesActions: current.disablesActions))
  }

  /// Ends the innermost transaction.
  open class func commit() { if let completion = nested.popLast()?.completion { runAfterAnimations(completion) } }

  /// Does the layout that is pending.
  open class func flush() { for window in Scene.current?.windows ?? [] { window.layoutIfNeeded() } }

  /// Sets what to call once the animations that are under way at the commit are over.
  open class func setCompletionBlock(_ block: (() -> Void)?) {
    if !nested.isEmpty { current.completion = block } else if let block { runAfterAnimations(block) }
  }

  /// Sets the length of layer animations that have none of their own.
  open class func setAnimationDuration(_ duration: CFTimeInterval) { current.duration = duration }
  /// The length of layer animations that have none of their own.
  open class func animationDuration() -> CFTimeInterval { current.duration }
  /// Asks for changes to layers to show at once, as they always do in Hoist.
  open class func setDisableActions(_ flag: Bool) { current.disablesActions = flag }
  /// Whether `setDisableActions(_:)` has asked for that.
  open class func disableActions() -> Bool { current.disablesActions }

  private static func runAfterAnimations(_ block: @escaping () -> Void) {
    guard let timeline = Scene.current?.timeline else { return AnimationBlock.run(nil, {}, completion: block) }
    // A list starts its animations only when it is next laid out.
    timeline.afterAnimating(for: 0) {
      flush()
      timeline.afterAnimating(for: timeline.timeUntilStill, block)
    }
  }
}
