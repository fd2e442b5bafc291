import Hoist

/// A view that constraints place, with an intrinsic size where one is given.
final class SizedView: UIView {
  var natural = CGSize(width: -1, height: -1) { didSet { invalidateIntrinsicContentSize() } }

  convenience init(_ width: CGFloat = -1, _ height: CGFloat = -1, in parent: UIView? = nil) {
    self.init(frame: .zero)
    natural = CGSize(width: width, height: height)
    translatesAutoresizingMaskIntoConstraints = false
    parent?.addSubview(self)
  }

  override var intrinsicContentSize: CGSize { natural }
}

extension UIView {
  /// A view of 300 by 200 that is placed by its frame.
  static func canvas() -> UIView { UIView(frame: CGRect(x: 0, y: 0, width: 300, height: 200)) }

  /// Its frame as x, y, width and height, after any pending layout.
  var laidOut: [CGFloat] {
    Array(ancestry).last?.layoutIfNeeded()
    return [frame.minX, frame.minY, frame.width, frame.height]
  }

  func pinEdges(to other: some _LayoutItem) {
    translatesAutoresizingMaskIntoConstraints = false
    NSLayoutConstraint.activate([
      leadingAnchor.constraint(equalTo: other.leadingAnchor), trailingAnchor.constraint(equalTo: other.trailingAnchor),
      topAnchor.constraint(equalTo: other.topAnchor), bottomAnchor.constraint(equalTo: other.bottomAnchor),
    ])
  }
}

/// Activates visual formats, in which the views are called a, b and c.
@MainActor func constrain(_ views: UIView..., by formats: String...) {
  let names: [String: Any] = Dictionary(uniqueKeysWithValues: zip(["a", "b", "c"], views))
  for format in formats {
    NSLayoutConstraint.activate(
      NSLayoutConstraint.constraints(withVisualFormat: format, metrics: ["m": 12], views: names))
  }
}

func numbers(_ values: CGFloat...) -> [CGFloat] { values }
