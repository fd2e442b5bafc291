import HoistCore

/// The views of one root and their constraints, written as a linear system.
@MainActor final class LayoutProblem {
  /// What decides the root's own size.
  enum Sizing {
    case fixed
    case near(CGSize, horizontal: UILayoutPriority, vertical: UILayoutPriority)
  }

  /// Where a linear constraint came from, for messages.
  enum Source {
    case constraint(NSLayoutConstraint)
    case rule(String, of: any _LayoutItem)
  }

  let root: UIView
  let isRightToLeft: Bool
  private(set) var system: LinearSystem = LinearSystem()
  /// The source of each of the system's constraints.
  private(set) var sources: [Source] = []
  /// The views involved, each after its superview.
  private(set) var views: [UIView] = []
  private(set) var guides: [UILayoutGuide] = []
  /// The intrinsic size of each view that constraints size.
  private(set) var intrinsicSizes: [ObjectIdentifier: CGSize] = [:]
  private var boxes: [ObjectIdentifier: LayoutBox] = [:]
  /// For a scroll view, its box moved by the scrolling.
  private var scrolledBoxes: [ObjectIdentifier: LayoutBox] = [:]
  private let wrappedHeights: [ObjectIdentifier: CGFloat]

  /// `wrappedHeights` replaces the intrinsic heights of views whose text is known to wrap.
  init(root: UIView, sizing: Sizing, wrappedHeights: [ObjectIdentifier: CGFloat] = [:]) {
    self.root = root
    self.wrappedHeights = wrappedHeights
    isRightToLeft = root.isRightToLeft
    enterRoot(sizing)
    // Naming a view brings it in, so the list grows while it is read.
    var next: Int = 0
    while next < views.count {
      let view: UIView = views[next]
      next += 1
      for child in view.subviews where !child.translatesAutoresizingMaskIntoConstraints { _ = box(of: child) }
      for guide in view.layoutGuides { _ = box(of: guide) }
      (view as? UIStackView)?.arrange(in: self)
      for constraint in view.constraints { add(constraint, heldBy: view) }
    }
    pinScrollOffsets()
  }

  func makeVariable() -> LinearExpression { system.makeVariable() }

  func add(
    _ left: LinearExpression, _ relation: LinearConstraint.Relation, _ right: LinearExpression,
    at priority: UILayoutPriority = .required, from source: Source
  ) {
    let strength: Double = priority < .required ? Double(priority.rawValue) : LinearConstraint.required
    system.constraints.append(LinearConstraint(left, relation, right, priority: strength))
    sources.append(source)
  }

  /// An item's rectangle. The first call brings the item into the problem.
  func box(of item: any _LayoutItem) -> LayoutBox {
    if let known: LayoutBox = boxes[ObjectIdentifier(item)] { return known }
    let parent: UIView = (item as? UIView)?.superview ?? item.hostView ?? root
    let container: LayoutBox = interior(of: parent)
    let box: LayoutBox
    if let view = item as? UIView {
      let isFree: Bool = !view.translatesAutoresizingMaskIntoConstraints
      box = isFree ? freeBox(for: view, in: container) : autoresizedBox(for: view, in: container, of: parent)
      enter(view, box: box, usesIntrinsicSize: isFree)
    } else if let guide = item as? UILayoutGuide {
      box = guideBox(for: guide, in: container, of: parent)
      guides.append(guide)
    } else {
      box = container
    }
    boxes[ObjectIdentifier(item)] = box
    return box
  }

  /// A view's rectangle as its subviews see it, which moves as it scrolls.
  func interior(of view: UIView) -> LayoutBox {
    let box: LayoutBox = box(of: view)
    return scrolledBoxes[ObjectIdentifier(view)] ?? box
  }

  /// Whether any constraint depends on an expression's variables.
  func involves(_ expression: LinearExpression) -> Bool {
    zip(system.constraints, sources).contains { constraint, source in
      guard case .constraint = source else { return false }
      return expression.terms.keys.contains { constraint.expression.terms[$0] != nil }
    }
  }

  /// How far a scroll view's content has moved along an axis.
  func scrollOffset(of view: UIView, along axis: NSLayoutConstraint.Axis) -> LinearExpression {
    box(of: view)[axis].start - interior(of: view)[axis].start
  }

  private func enterRoot(_ sizing: Sizing) {
    guard case .near(let target, let horizontal, let vertical) = sizing else {
      let box = LayoutBox {
        LayoutSpan(start: LinearExpression(), length: LinearExpression(root.bounds.size[along: $0]))
      }
      return enter(root, box: box, usesIntrinsicSize: false)
    }
    let box = LayoutBox { axis in
      let length: LinearExpression = makeLength(for: root)
      let wish = LinearExpression(target[along: axis].limitedForLayout)
      add(length, .equal, wish, at: axis == .horizontal ? horizontal : vertical, from: .rule("fitting size", of: root))
      return LayoutSpan(start: LinearExpression(), length: length)
    }
    enter(root, box: box, usesIntrinsicSize: true)
  }

  private func enter(_ view: UIView, box: LayoutBox, usesIntrinsicSize: Bool) {
    views.append(view)
    boxes[ObjectIdentifier(view)] = box
    if view is UIScrollView {
      scrolledBoxes[ObjectIdentifier(view)] = LayoutBox {
        LayoutSpan(start: box[$0].start - makeVariable(), length: box[$0].length)
      }
    }
    guard usesIntrinsicSize else { return }
    var size: CGSize = view.intrinsicContentSize
    size.height = wrappedHeights[ObjectIdentifier(view)] ?? size.height
    intrinsicSizes[ObjectIdentifier(view)] = size
    for axis in NSLayoutConstraint.Axis.both where size[along: axis] >= 0 {
      let length = LinearExpression(size[along: axis].limitedForLayout)
      let source: Source = .rule("intrinsic size", of: view)
      add(box[axis].length, .atLeast, length, at: view.contentCompressionResistancePriority(for: axis), from: source)
      add(box[axis].length, .atMost, length, at: view.contentHuggingPriority(for: axis), from: source)
    }
  }

  /// A length that is negative only if required constraints leave no choice.
  private func makeLength(for item: any _LayoutItem) -> LinearExpression {
    let length: LinearExpression = makeVariable()
    add(length, .atLeast, LinearExpression(), at: .required - 0.001, from: .rule("size", of: item))
    return length
  }

  private func freeBox(for item: any _LayoutItem, in container: LayoutBox) -> LayoutBox {
    LayoutBox { LayoutSpan(start: container[$0].start + makeVariable(), length: makeLength(for: item)) }
  }

  /// A frame, and the way that the autoresizing mask would change it with the superview's size.
  private func autoresizedBox(for view: UIView, in container: LayoutBox, of parent: UIView) -> LayoutBox {
    let size: CGSize = parent.bounds.size
    let frame = CGRect(center: view.center, size: view.bounds.size)
    let grown: CGRect =
      parent.autoresizesSubviews
      ? view.autoresizedFrame(from: size, to: CGSize(width: size.width + 1, height: size.height + 1)) : frame
    return LayoutBox { axis in
      let (start, grownStart): (Double, Double) =
        axis == .horizontal ? (frame.minX, grown.minX) : (frame.minY, grown.minY)
      let change: LinearExpression = container[axis].length - Double(size[along: axis])
      let length: Double = frame.size[along: axis]
      return LayoutSpan(
        start: container[axis].start + change * (grownStart - start) + start,
        length: change * (Double(grown.size[along: axis]) - length) + length)
    }
  }

  private func guideBox(for guide: UILayoutGuide, in container: LayoutBox, of owner: UIView) -> LayoutBox {
    if let insets: UIEdgeInsets = guide.insets { return box(of: owner).inset(by: insets) }
    switch guide.role {
    case .scrollContent:
      return LayoutBox { LayoutSpan(start: container[$0].start, length: makeLength(for: guide)) }
    case .readable:
      var readable: LayoutBox = box(of: owner).inset(by: owner.layoutMargins)
      let width: LinearExpression = makeVariable()
      let source: Source = .rule("width", of: guide)
      add(width, .atMost, LinearExpression(672), from: source)
      add(width, .atMost, readable.across.length, from: source)
      add(width, .equal, readable.across.length, at: .required - 1, from: source)
      readable.across = LayoutSpan(start: readable.across.middle - width * 0.5, length: width)
      return readable
    default:
      return freeBox(for: guide, in: container)
    }
  }

  /// An offset cancels out of every constraint that stays within the content. Only otherwise is its value needed.
  private func pinScrollOffsets() {
    for view in views where view is UIScrollView {
      for axis in NSLayoutConstraint.Axis.both where involves(scrollOffset(of: view, along: axis)) {
        let offset: Double = axis == .horizontal ? view.bounds.minX : view.bounds.minY
        system.constraints.insert(
          LinearConstraint(scrollOffset(of: view, along: axis), .equal, LinearExpression(offset)), at: 0)
        sources.insert(.rule("content offset", of: view), at: 0)
      }
    }
  }
}

extension CGFloat {
  /// Apps write `greatestFiniteMagnitude` for "no limit", which would swamp the solver's arithmetic.
  var limitedForLayout: Double { isNaN ? 0 : Swift.min(Swift.max(Double(self), -1e8), 1e8) }
}
