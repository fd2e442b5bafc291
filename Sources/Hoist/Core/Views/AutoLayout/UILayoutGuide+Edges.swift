/// One of the two guides with which iOS 7 marked where a controller's bars end.
@preconcurrency @MainActor public protocol UILayoutSupport: NSObjectProtocol {
  /// Its height, which is zero since bars stand beside the content.
  var length: CGFloat { get }
  /// Its top edge.
  var topAnchor: NSLayoutYAxisAnchor { get }
  /// Its bottom edge.
  var bottomAnchor: NSLayoutYAxisAnchor { get }
}

private final class EdgeGuide: UILayoutGuide, UILayoutSupport {
  let length: CGFloat = 0
}

extension UIView {
  /// A guide with no height along the top or the bottom of the safe area.
  func edgeGuide(atTop isTop: Bool) -> UILayoutGuide & UILayoutSupport {
    let name: String = isTop ? "topLayoutGuide" : "bottomLayoutGuide"
    if let existing = layoutGuides.lazy.compactMap({ $0 as? EdgeGuide }).first(where: { $0.identifier == name }) {
      return existing
    }
    let guide = EdgeGuide()
    guide.identifier = name
    addLayoutGuide(guide)
    NSLayoutConstraint.activate([
      guide.topAnchor.constraint(equalTo: isTop ? safeAreaLayoutGuide.topAnchor : safeAreaLayoutGuide.bottomAnchor),
      guide.heightAnchor.constraint(equalToConstant: 0), guide.leftAnchor.constraint(equalTo: leftAnchor),
      guide.rightAnchor.constraint(equalTo: rightAnchor),
    ])
    return guide
  }
}

extension UIViewController {
  /// A line along the top of its view's safe area.
  public var topLayoutGuide: any UILayoutSupport { view.edgeGuide(atTop: true) }
  /// A line along the bottom of its view's safe area.
  public var bottomLayoutGuide: any UILayoutSupport { view.edgeGuide(atTop: false) }
}
