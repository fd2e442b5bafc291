import Foundation

/// What an app shows, as HoistGTK's screen log describes it.
struct Screen: Decodable {
  struct Drag: Decodable {
    var itemCount: Int
    var operation: String
    var isWithDesktop: Bool
    var desktopAction: String?
    var location: CGPoint?
  }

  struct Window: Decodable {
    var title: String
    var inset: CGPoint
    var cursor: String
    var toolTip: String?
    var root: View
  }

  struct View: Decodable {
    var type: String
    var role: String
    var frame: CGRect
    var identifier: String?
    var label: String?
    var text: String?
    var isSelected: Bool?
    var hasFocus: Bool
    var children: [View]

    var center: CGPoint { point(0.5, 0.5) }
    /// This view and all inside it, outermost first.
    var tree: [View] { [self] + children.flatMap(\.tree) }
    var texts: [String] { tree.compactMap(\.text) }

    /// A list's visible entries, in reading order.
    var entries: [View] {
      tree.filter { $0.role == "listItem" }.sorted { ($0.frame.minY, $0.frame.minX) < ($1.frame.minY, $1.frame.minX) }
    }

    /// The first text of each entry.
    var rows: [String] { entries.map { $0.texts.first ?? $0.label ?? "" } }

    /// The point at these shares of its width and height.
    func point(_ x: CGFloat, _ y: CGFloat) -> CGPoint {
      CGPoint(x: (frame.minX + frame.width * x).rounded(), y: (frame.minY + frame.height * y).rounded())
    }

    mutating func shift(by offset: CGPoint) {
      frame = frame.offsetBy(dx: offset.x, dy: offset.y)
      for index in children.indices { children[index].shift(by: offset) }
    }
  }

  var windows: [Window] = []
  var isAnimating = false
  var isDark = false
  var isMenuOpen = false
  var drag: Drag?

  var views: [View] { windows.flatMap(\.root.tree) }

  /// The lists of each window in turn, from left to right.
  var lists: [View] {
    windows.flatMap { $0.root.tree.filter { $0.role == "list" }.sorted { $0.frame.minX < $1.frame.minX } }
  }

  /// What the first list shows.
  var rows: [String] { lists.first?.rows ?? [] }

  func view(_ name: String) -> View? {
    views.first { [$0.identifier, $0.label, $0.role == "listItem" ? $0.texts.first : $0.text].contains(name) }
  }
}
