import HoistTesting

extension Stage {
  /// Shows views in one window, each in the frame that its index gives.
  convenience init(showing views: [UIView], size: CGSize = Stage.standardSize, frame: (Int) -> CGRect) {
    let root = UIViewController()
    for (index, view) in views.enumerated() {
      view.frame = frame(index)
      view.autoresizingMask = []
      root.view.addSubview(view)
    }
    self.init(root, size: size)
  }

  /// Shows views one above the other, each 300 by 200.
  convenience init(column views: [UIView]) {
    self.init(showing: views, size: CGSize(width: 300, height: 200 * views.count)) {
      CGRect(x: 0, y: 200 * $0, width: 300, height: 200)
    }
  }

  /// The views that a drag has put over the window's content: its previews and their badges.
  var overlays: [UIView] { window.subviews.filter { $0 !== window.rootViewController?.view } }
  /// The name of each callback, with repeats in a row left out.
  var callNames: [String] { transcript.firstWords }

  func pressEach(_ keys: Key..., holding modifiers: UIKeyModifierFlags = []) {
    for key in keys { press(key, modifiers: modifiers) }
  }

  func isShowing(_ identifier: String) -> Bool { window.tree.contains { $0.accessibilityIdentifier == identifier } }
}

extension UIView {
  /// It and everything inside it.
  var tree: [UIView] { [self] + subviews.flatMap(\.tree) }
}

extension [String] {
  /// The first word of each line, with each run of one word as one.
  var firstWords: [String] {
    map { String($0.prefix { $0 != " " }) }.reduce(into: []) { if $0.last != $1 { $0.append($1) } }
  }
}
