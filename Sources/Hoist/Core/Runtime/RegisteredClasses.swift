// A list makes cells from a class that the app has registered. Swift allows that only through a `required`
// initializer, but UIKit's are not required, and every app's `override init` would stop compiling if ours were.
//
// A convenience initializer does dispatch on the class, and is called just as a static method with owned arguments is.
// So each pair below is one function, declared once as what it is and once as what may be called on a class.

extension UITableViewCell {
  @_silgen_name("hoist_makeRegisteredTableCell")
  convenience init(registeredAs identifier: String) { self.init(style: .default, reuseIdentifier: identifier) }

  @_silgen_name("hoist_makeRegisteredTableCell")
  static func makeRegistered(as identifier: __owned String) -> UITableViewCell
}

extension UITableViewHeaderFooterView {
  @_silgen_name("hoist_makeRegisteredHeaderFooter")
  convenience init(registeredAs identifier: String) { self.init(reuseIdentifier: identifier) }

  @_silgen_name("hoist_makeRegisteredHeaderFooter")
  static func makeRegistered(as identifier: __owned String) -> UITableViewHeaderFooterView
}

extension UIView {
  @_silgen_name("hoist_makeRegisteredView")
  convenience init(registeredWith frame: CGRect) { self.init(frame: frame) }

  @_silgen_name("hoist_makeRegisteredView")
  static func makeRegistered(frame: __owned CGRect) -> UIView
}

extension UIStoryboardSegue {
  @_silgen_name("hoist_makeSegue")
  convenience init(named identifier: String?, from source: UIViewController, to destination: UIViewController) {
    self.init(identifier: identifier, source: source, destination: destination)
  }

  @_silgen_name("hoist_makeSegue")
  static func makeSegue(
    identifier: __owned String?, source: __owned UIViewController, destination: __owned UIViewController
  ) -> UIStoryboardSegue
}
