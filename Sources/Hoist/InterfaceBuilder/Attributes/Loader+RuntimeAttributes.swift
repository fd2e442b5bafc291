import HoistXcode

extension Loader {
  /// Sets the app's inspectable properties, and those of a view and its layer that Interface Builder has no field for.
  func applyRuntimeAttributes(of element: InterfaceElement, to object: AnyObject) {
    for attribute in element.list("userDefinedRuntimeAttributes") {
      let (path, values): (String, [Any]) = (attribute["keyPath"] ?? "", values(of: attribute))
      guard !values.isEmpty, _Connector(.set(path, toOneOf: values), on: object).outcome != .done else { continue }
      if let view = object as? UIView, set(path, of: view, to: attribute) { continue }
      let message: String =
        "The runtime attribute \"\(path)\" of \(element.title) cannot be set. Mark the property @IBInspectable, or "
        + "remove the attribute in the Identity inspector."
      archive.warn(archive.document.problem(at: attribute, message))
    }
  }

  /// The forms that its value can take, since only the property knows which it wants.
  private func values(of attribute: InterfaceElement) -> [Any] {
    let forms: [Any?] =
      switch attribute["type"] {
      case "boolean": [attribute.flag("value")]
      case "number":
        [
          attribute.length("value"), attribute.number("value"), attribute.integer("value"),
          attribute.number("value").map { Float($0) },
        ]
      case "string": [attribute.string("value") ?? ""]
      case "color": [archive.color("value", of: attribute)]
      case "image": [archive.image("value", of: attribute)]
      case "point": [attribute.rect("value")?.origin]
      case "size": [attribute.size("value")]
      case "rect": [attribute.rect("value")]
      default: []
      }
    return forms.compactMap { $0 }
  }

  private func set(_ path: String, of view: UIView, to attribute: InterfaceElement) -> Bool {
    let length: CGFloat = attribute.length("value") ?? attribute.child(forKey: "value")?.length("value") ?? 0
    let isOn: Bool = attribute.flag("value") == true || length != 0
    switch path.trimmingPrefix("self.") {
    case "layer.cornerRadius", "cornerRadius": view.layer.cornerRadius = length
    case "layer.borderWidth", "borderWidth": view.layer.borderWidth = length
    case "layer.shadowRadius": view.layer.shadowRadius = length
    case "layer.shadowOpacity": view.layer.shadowOpacity = Float(length)
    case "layer.shadowOffset": view.layer.shadowOffset = attribute.size("value") ?? .zero
    case "layer.zPosition": view.layer.zPosition = length
    case "layer.masksToBounds", "clipsToBounds": view.clipsToBounds = isOn
    case "tintColor": view.tintColor = archive.color("value", of: attribute)
    case "accessibilityIdentifier": view.accessibilityIdentifier = attribute.string("value")
    case "dragInteractionEnabled" where view is ListView: (view as? ListView)?.dragInteractionEnabled = isOn
    // These take a CGColor, which Interface Builder cannot give, so iOS shows no change either.
    case "layer.borderColor", "layer.shadowColor": break
    default: return false
    }
    return true
  }
}
