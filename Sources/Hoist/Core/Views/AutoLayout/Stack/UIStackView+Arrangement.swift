import HoistCore

extension UIStackView {
  /// Below fitting, so that a stack is as small as its views allow only when nothing else decides.
  private static let shrinking: UILayoutPriority = UILayoutPriority(25)
  /// Below everything, for choosing among layouts that are equally good.
  private static let tieBreaking: UILayoutPriority = UILayoutPriority(0.5)

  /// Adds the constraints that place the arranged views.
  func arrange(in problem: LayoutProblem) {
    let area: LayoutBox = problem.box(of: self).inset(by: isLayoutMarginsRelativeArrangement ? layoutMargins : .zero)
    distribute(over: area.span(along: axis, isRightToLeft: problem.isRightToLeft), in: problem)
    align(across: area.span(along: axis.crossing, isRightToLeft: problem.isRightToLeft), in: problem)
  }

  private func distribute(over area: LayoutSpan, in problem: LayoutProblem) {
    let source: LayoutProblem.Source = .rule("distribution", of: self)
    /// The one length, scale or distance that the distribution makes equal.
    let shared: LinearExpression = problem.makeVariable()
    var previous: (view: UIView, span: LayoutSpan)?
    for view in arrangedSubviews {
      let span: LayoutSpan = problem.box(of: view).span(along: axis, isRightToLeft: problem.isRightToLeft)
      guard !view.isHidden else {
        // It collapses where it would have been, and so animates from and to there.
        problem.add(span.start, .equal, previous?.span.end ?? area.start, at: Self.shrinking, from: source)
        problem.add(span.length, .equal, LinearExpression(), at: .required - 0.01, from: source)
        continue
      }
      if let previous {
        let earliest: LinearExpression = previous.span.end + gap(after: previous.view).limitedForLayout
        problem.add(span.start, spreadsViews ? .atLeast : .equal, earliest, from: .rule("spacing", of: self))
        if distribution == .equalSpacing { problem.add(span.start, .equal, previous.span.end + shared, from: source) }
        if distribution == .equalCentering {
          problem.add(span.middle, .equal, previous.span.middle + shared, at: UILayoutPriority(149), from: source)
        }
      } else {
        problem.add(span.start, .equal, area.start, from: source)
      }
      if distribution == .fillEqually { problem.add(span.length, .equal, shared, from: source) }
      if let natural: CGFloat = problem.intrinsicSizes[ObjectIdentifier(view)]?[along: axis], natural >= 0 {
        if distribution == .fillProportionally {
          problem.add(span.length, .equal, shared * natural.limitedForLayout, at: .required - 1, from: source)
        } else if previous != nil {
          problem.add(
            span.length, .equal, LinearExpression(natural.limitedForLayout), at: Self.tieBreaking, from: source)
        }
      }
      previous = (view, span)
    }
    if let previous { problem.add(previous.span.end, .equal, area.end, from: source) }
    if previous == nil || spreadsViews {
      problem.add(area.length, .equal, LinearExpression(), at: Self.shrinking, from: source)
    }
  }

  private func align(across area: LayoutSpan, in problem: LayoutProblem) {
    let source: LayoutProblem.Source = .rule("alignment", of: self)
    let isOnBaseline: Bool = axis == .horizontal && (alignment == .firstBaseline || alignment == .lastBaseline)
    let baseline: LinearExpression = area.start + problem.makeVariable()
    for view in arrangedSubviews {
      let box: LayoutBox = problem.box(of: view)
      let span: LayoutSpan = box.span(along: axis.crossing, isRightToLeft: problem.isRightToLeft)
      let priority: UILayoutPriority = view.isHidden ? Self.tieBreaking : .required
      let touchesStart: Bool = [.fill, .leading].contains(alignment) || (alignment == .firstBaseline && !isOnBaseline)
      let touchesEnd: Bool = [.fill, .trailing].contains(alignment) || (alignment == .lastBaseline && !isOnBaseline)
      problem.add(span.start, touchesStart ? .equal : .atLeast, area.start, at: priority, from: source)
      problem.add(span.end, touchesEnd ? .equal : .atMost, area.end, at: priority, from: source)
      if alignment == .center { problem.add(span.middle, .equal, area.middle, at: priority, from: source) }
      if isOnBaseline {
        let line: LinearExpression = problem.value(
          of: alignment == .firstBaseline ? .firstBaseline : .lastBaseline, of: view, in: box)
        problem.add(line, .equal, baseline, at: priority, from: source)
      }
    }
    if isOnBaseline {
      problem.add(
        baseline, .equal, alignment == .firstBaseline ? area.start : area.end, at: Self.shrinking - 1, from: source)
    }
    if alignment != .fill || arrangedSubviews.allSatisfy(\.isHidden) {
      problem.add(area.length, .equal, LinearExpression(), at: Self.shrinking, from: source)
    }
  }

  private var spreadsViews: Bool { distribution == .equalSpacing || distribution == .equalCentering }
}
