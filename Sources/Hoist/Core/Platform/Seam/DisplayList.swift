/// A recorded drawing. Each item carries all the state that it is drawn with, so a replay keeps none.
package struct DisplayList: Equatable, Sendable {
  package enum Mark: Equatable, Sendable {
    case fill(Region, RGBA)
    case stroke([PathElement], RGBA, Pen)
    /// Covers all that the clips leave.
    case gradient(Gradient)
    case text(TextBox)
    /// Scaled into `rect`, and drawn in `tint` alone if there is one.
    case image(UIImage, rect: CGRect, tint: RGBA?)
    /// Repeated from the origin, over all that the clips leave.
    case tiles(UIImage)
    /// Drawn apart, and then shown as far as `mask` is opaque.
    case group(DisplayList, mask: DisplayList?)
  }

  package struct Style: Equatable, Sendable {
    /// From the mark's coordinates to the list's. Clips and the shadow are in the list's.
    package var transform: CGAffineTransform = .identity
    package var clips: [Region] = []
    package var alpha: CGFloat = 1
    package var blendMode: CGBlendMode = .normal
    package var shadow: Decoration.Shadow?
  }

  package struct Item: Equatable, Sendable {
    package var mark: Mark
    package var style: Style
  }

  /// The inside of an outline.
  package struct Region: Equatable, Sendable {
    package var path: [PathElement]
    package var isEvenOdd: Bool = false
  }

  package struct Pen: Equatable, Sendable {
    package var width: CGFloat = 1
    package var cap: CGLineCap = .butt
    package var join: CGLineJoin = .miter
    package var miterLimit: CGFloat = 10
    package var dashes: [CGFloat] = []
    package var dashPhase: CGFloat = 0
  }

  package struct Gradient: Equatable, Sendable {
    package struct Stop: Equatable, Sendable {
      package var location: CGFloat
      package var color: RGBA
    }

    package var stops: [Stop]
    package var start: CGPoint
    package var end: CGPoint
    /// The radii of the circles about `start` and `end`, if it is radial.
    package var radii: Radii?
  }

  package struct Radii: Equatable, Sendable {
    package var start: CGFloat
    package var end: CGFloat
  }

  package struct TextBox: Equatable, Sendable {
    package var text: StyledText
    package var frame: CGRect
    /// Whether the frame wraps and cuts the text, rather than only placing it.
    package var isBounded: Bool = true
    /// Whether it is centred vertically, as in a label.
    package var isCentered: Bool = false
    /// The desktop's large-text factor, which applies to labels and not to what an app draws.
    package var textScale: CGFloat = 1
    /// A line along the edges of the letters.
    package var outlineWidth: CGFloat = 0
    package var outlineColor: RGBA = .clear
    package var isFilled: Bool = true
  }

  package var items: [Item] = []

  package var isEmpty: Bool { items.isEmpty }

  /// A rectangle outside which nothing is drawn.
  package var bounds: CGRect { items.reduce(.null) { $0.union($1.bounds) } }

  /// Adds a mark, unless it could not show.
  package mutating func add(_ mark: Mark, _ style: Style = Style()) {
    if case .group(let list, _) = mark, list.isEmpty { return }
    guard style.alpha > 0, style.transform.isInvertible else { return }
    items.append(Item(mark: mark, style: style))
  }
}

extension DisplayList.Item {
  /// A rectangle around the mark, without its shadow and before it is clipped.
  package var markBounds: CGRect {
    let own: CGRect =
      switch mark {
      case .fill(let region, _): region.path.hull
      case .stroke(let path, _, let pen): path.hull.outset(by: pen.width * (pen.join == .miter ? 5 : 1))
      // Letters may lean out of their line.
      case .text(let box): box.frame.outset(by: box.text.font.pointSize / 2 + box.outlineWidth)
      case .image(_, let rect, _): rect
      case .group(let list, _): list.bounds
      case .gradient, .tiles: CGRect(x: -1e6, y: -1e6, width: 2e6, height: 2e6)
      }
    return own.isNull ? own : own.applying(style.transform)
  }

  fileprivate var bounds: CGRect {
    var area: CGRect = markBounds
    if let shadow = style.shadow, !area.isNull {
      area = area.union(area.offsetBy(dx: shadow.offset.width, dy: shadow.offset.height).outset(by: shadow.radius * 3))
    }
    return style.clips.reduce(area) { $0.intersection($1.path.hull) }
  }
}

extension CGRect {
  package func outset(by margin: CGFloat) -> CGRect { isNull ? self : insetBy(dx: -margin, dy: -margin) }
}

extension CGAffineTransform {
  package var determinant: CGFloat { a * d - b * c }

  /// Whether it leaves anything to see. Cairo fails on one that does not.
  package var isInvertible: Bool { determinant.isFinite && abs(determinant) > 1e-8 && (tx + ty).isFinite }
}
