/// One element of a storyboard or a nib.
package struct InterfaceElement: Sendable {
  package let name: String
  package var attributes: [String: String]
  package var children: [InterfaceElement] = []
  package var text: String = ""
  package let line: Int

  package var id: String? { attributes["id"] }
  /// The property of its parent that it is the value of.
  package var key: String? { attributes["key"] }
  package var kind: InterfaceKind? { InterfaceKind(rawValue: name) }
  /// The name of the app's class for it. The module beside it is not read, since Xcode leaves stale ones.
  package var customClass: String? { attributes["customClass"] }

  package subscript(attribute: String) -> String? { attributes[attribute] }

  package func child(forKey key: String) -> InterfaceElement? { children.first { $0.key == key } }

  /// The elements inside a wrapper such as `<subviews>`.
  package func list(_ wrapper: String) -> [InterfaceElement] { children.first { $0.name == wrapper }?.children ?? [] }

  /// Xcode writes a long text as a child, and a short one as an attribute.
  package func string(_ key: String) -> String? {
    attributes[key] ?? child(forKey: key).flatMap { $0.name.lowercased().hasSuffix("string") ? $0.text : nil }
  }

  package func flag(_ key: String) -> Bool? { attributes[key].map { $0 == "YES" } }

  package func number(_ key: String) -> Double? {
    (attributes[key] ?? child(forKey: key)?["value"]).flatMap(Double.init).flatMap { abs($0) <= 1e7 ? $0 : nil }
  }

  /// This element and all those inside it, in the order of the file.
  package var descendants: [InterfaceElement] { [self] + children.flatMap(\.descendants) }

  /// How a message names it.
  package var title: String { "\(customClass ?? name)\(id.map { " (object \($0))" } ?? "")" }
}
