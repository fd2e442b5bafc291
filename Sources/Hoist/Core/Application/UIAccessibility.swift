/// What an app can ask of the screen reader, and tell it.
@preconcurrency @MainActor public enum UIAccessibility {
  /// Something that a screen reader should know of.
  public enum Notification: Hashable, Sendable {
    /// Words to say; or that the screen, its layout or its page has changed, which it says if given words.
    case announcement, screenChanged, layoutChanged, pageScrolled
  }

  /// False, since the desktop does not tell an app whether a screen reader is listening.
  nonisolated public static var isVoiceOverRunning: Bool { false }
  /// Whether the desktop has animations switched off.
  nonisolated public static var isReduceMotionEnabled: Bool { Scene.currentEnvironment.reducesMotion }

  /// Has the screen reader say `argument`, if that is text. It notices other changes by itself.
  public static func post(notification: Notification, argument: Any?) {
    guard let text = argument as? String ?? (argument as? NSAttributedString)?.string else { return }
    Scene.current?.windows.last?.host?.announce(text)
  }
}

/// Something that a screen reader offers to do with a view.
@preconcurrency @MainActor open class UIAccessibilityCustomAction: NSObject {
  /// Carries an action out, and says whether it could.
  public typealias Handler = (UIAccessibilityCustomAction) -> Bool

  /// What it is called.
  open var name: String
  /// What carries it out, in place of a target's method.
  open var actionHandler: Handler?
  /// The object whose method carries it out.
  open weak var target: AnyObject?
  /// That method.
  open var selector: Selector?

  /// Creates an action that calls a closure.
  public init(name: String, actionHandler: @escaping Handler) {
    (self.name, self.actionHandler) = (name, actionHandler)
  }

  /// Creates an action that calls a method.
  public init(name: String, target: Any?, selector: Selector) {
    (self.name, self.target, self.selector) = (name, target.map { $0 as AnyObject }, selector)
  }

  package func perform(for view: UIView) {
    if let actionHandler {
      _ = actionHandler(self)
    } else if let selector {
      TargetAction(target: target, action: selector).send(from: self, via: view)
    }
  }
}

/// What an app has set on a view for screen readers, beyond its name and its hint. Few views have any.
final class ReaderTraits {
  var value: String?
  var isHidden: Bool = false
  var actions: [UIAccessibilityCustomAction]?
}

extension UIView {
  func describe(_ change: (ReaderTraits) -> Void) {
    readerTraits = readerTraits ?? ReaderTraits()
    readerTraits.map(change)
    setNeedsDisplay()
    // A cell offers the actions of the views inside it.
    ancestry.first { $0.role == .listItem }?.setNeedsDisplay()
  }

  func addReaderTraits(to semantics: inout Semantics) {
    (semantics.value, semantics.isHidden) = (accessibilityValue, accessibilityElementsHidden)
    semantics.actions = readerActions.map(\.name)
  }

  /// A screen reader stops on a cell and not on its parts, so a cell has their actions too.
  package var readerActions: [UIAccessibilityCustomAction] {
    guard role == .listItem else { return accessibilityCustomActions ?? [] }
    var all: [UIAccessibilityCustomAction] = []
    forEachInTree { all += $0.accessibilityCustomActions ?? [] }
    return all
  }
}
