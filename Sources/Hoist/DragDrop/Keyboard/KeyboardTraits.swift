/// What an app has set on an object for dragging without a pointer. Few objects have any.
@MainActor final class KeyboardTraits {
  /// Those of objects other than views, which have nowhere to keep them.
  private static var table: [ObjectIdentifier: KeyboardTraits] = [:]

  private weak var owner: NSObject?
  var sources: [UIAccessibilityLocationDescriptor]?
  var dropPoints: [UIAccessibilityLocationDescriptor]?
  /// Which of the sources the lift key takes.
  var chosenSource: Int = 0
  var liftKey: DragKey?
  var wording: (@MainActor (DragAnnouncement) -> String?)?

  static func existing(of object: NSObject) -> KeyboardTraits? {
    if let view = object as? UIView { return view.keyboardTraits }
    return table[ObjectIdentifier(object)].flatMap { $0.owner === object ? $0 : nil }
  }

  static func change(_ object: NSObject, _ edit: (KeyboardTraits) -> Void) {
    let traits: KeyboardTraits = existing(of: object) ?? KeyboardTraits()
    traits.owner = object
    edit(traits)
    if let view = object as? UIView {
      view.keyboardTraits = traits
    } else {
      table = table.filter { $0.value.owner != nil }
      table[ObjectIdentifier(object)] = traits
    }
    (object as? UIView ?? (object as? UIViewController)?.viewIfLoaded)?.forEachInTree { $0.setNeedsDisplay() }
  }
}

extension UIView {
  /// The key that lifts and drops in this view and those inside it. It is Space unless this view or one around it has
  /// been given another.
  public var dragKey: DragKey {
    get { ancestry.lazy.compactMap { $0.keyboardTraits?.liftKey }.first ?? DragKey(.space) }
    set { KeyboardTraits.change(self) { $0.liftKey = newValue } }
  }

  /// Words the announcements of keyboard drags from this view and those inside it. Return nil to leave one to the views
  /// further out, and in the end to `standardText`. Return an empty string to say nothing.
  public var dragWording: (@MainActor (DragAnnouncement) -> String?)? {
    get { keyboardTraits?.wording }
    set { KeyboardTraits.change(self) { $0.wording = newValue } }
  }

  func text(for announcement: DragAnnouncement) -> String {
    for view in ancestry { if let text = view.dragWording?(announcement) { return text } }
    return announcement.standardText
  }

  /// What a screen reader calls it.
  var spokenName: String { semantics.label ?? firstText }

  var namedSources: [UIAccessibilityLocationDescriptor] {
    accessibilityDragSourceDescriptors ?? controller?.accessibilityDragSourceDescriptors ?? []
  }

  var namedDropPoints: [UIAccessibilityLocationDescriptor] {
    accessibilityDropPointDescriptors ?? controller?.accessibilityDropPointDescriptors ?? []
  }
}
