/// The coder with which a storyboard or a nib calls `init?(coder:)`.
@MainActor protocol InterfaceCoder: NSCoder {
  /// A value that the object cannot take later, such as a table's style.
  func initialValue<Value>(of type: Value.Type) -> Value?
  /// Gives `object` its attributes and subviews, unless the initializer of a class below `level` is yet to finish.
  func decode(_ object: NSObject, after level: NSObject.Type)
}

extension NSCoder {
  @MainActor func initial<Value>(_ type: Value.Type) -> Value? { (self as? any InterfaceCoder)?.initialValue(of: type) }

  /// Ends the `init?(coder:)` of the class `level`. An app's subclass thus finds all in place once it has called `super`.
  @MainActor func finish(_ object: NSObject, as level: NSObject.Type) {
    (self as? any InterfaceCoder)?.decode(object, after: level)
  }
}

/// The scene of a storyboard that a controller came from.
@MainActor protocol ControllerScene: AnyObject {
  /// Makes the controller's view and connects its outlets. False if the scene has no view.
  func loadView() -> Bool
  /// False if the scene has no such segue.
  func performSegue(named identifier: String, sender: Any?) -> Bool
}

extension UIViewController {
  /// Loads the view from its scene or its nib, and says whether it has either.
  func loadViewFromInterface() -> Bool {
    if storyboardScene?.loadView() == true { return true }
    guard let name = nibName ?? implicitNibName else { return false }
    UINib(nibName: name, bundle: nibBundle).instantiate(withOwner: self)
    return isViewLoaded
  }

  /// As on iOS, `NotesViewController` looks for the nib `NotesView` and then for one of its own name.
  private var implicitNibName: String? {
    let name: String = "\(type(of: self))"
    let library: AssetLibrary = .of(nibBundle)
    return [name.hasSuffix("Controller") ? String(name.dropLast(10)) : name, name].first {
      !name.hasPrefix("UI") && library.file(named: "\($0).xib") != nil
    }
  }
}
