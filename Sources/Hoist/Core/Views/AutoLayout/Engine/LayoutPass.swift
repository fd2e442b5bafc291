import HoistCore

/// One solution of a root's constraints.
@MainActor struct LayoutPass {
  typealias Solved = (system: LinearSystem, solution: LinearSystem.Solution)

  private var problem: LayoutProblem
  private var solution: LinearSystem.Solution
  private(set) var solved: [Solved]

  /// Solves once for the widths and, if some text then wraps, again for the heights.
  init(root: UIView, sizing: LayoutProblem.Sizing, cache: [Solved] = []) {
    func solve(_ system: LinearSystem) -> LinearSystem.Solution {
      cache.first { $0.system == system }?.solution ?? system.solve()
    }
    problem = LayoutProblem(root: root, sizing: sizing)
    solution = solve(problem.system)
    solved = [(problem.system, solution)]
    let heights: [ObjectIdentifier: CGFloat] = wrappedHeights()
    guard !heights.isEmpty else { return }
    problem = LayoutProblem(root: root, sizing: sizing, wrappedHeights: heights)
    solution = solve(problem.system)
    solved.append((problem.system, solution))
  }

  /// The views involved, the root first.
  var views: [UIView] { problem.views }
  var rootSize: CGSize { rect(of: problem.root, in: problem.root).size }

  /// Gives the views their frames.
  func apply() {
    // Setting a frame runs the app's code, which may rearrange views, so everything is read first.
    let frames: [(view: UIView, frame: CGRect)] = views.dropFirst().compactMap { view in
      view.translatesAutoresizingMaskIntoConstraints ? nil : view.superview.map { (view, rect(of: view, in: $0)) }
    }
    for guide in problem.guides { guide.solvedFrame = rect(of: guide, in: guide.owningView ?? problem.root) }
    let contentSizes: [(UIScrollView, CGSize)] = views.compactMap { $0 as? UIScrollView }.map {
      ($0, contentSize(of: $0))
    }
    for (view, _) in contentSizes {
      view.constraintState?.dependsOnScrolling = NSLayoutConstraint.Axis.both.contains {
        problem.involves(problem.scrollOffset(of: view, along: $0))
      }
    }

    if !problem.root.translatesAutoresizingMaskIntoConstraints { problem.root.bounds.size = rootSize }
    for (view, frame) in frames where view.bounds.size != frame.size || view.center != frame.center {
      view.bounds.size = frame.size
      view.center = frame.center
      if view.superview !== problem.root { view.superview?.setNeedsLayout() }
    }
    for (view, size) in contentSizes where view.takesContentSizeFromConstraints && view.contentSize != size {
      view.contentSize = size
    }
  }

  /// Writes each new conflict to standard error.
  func logConflicts(unlessIn logged: inout Set<String>) {
    for position in solution.broken where logged.insert(summary(at: position)).inserted {
      let culprits: [Int] = problem.system.conflict(breaking: position, in: solution)
      let lines: [String] =
        ["Hoist: these constraints cannot all hold in \(problem.root.layoutName):"]
        + (culprits.map(summary(at:)) + fixedFrames(in: culprits)).map { "  " + $0 }
        + ["Breaking \(summary(at: position)). Remove one of them, or give it a lower priority."]
      let message: String = lines.joined(separator: "\n")
      problem.root.scene?.recorder?.layoutConflicts.append(message)
      try? FileHandle.standardError.write(contentsOf: Data((message + "\n").utf8))
    }
  }

  private func rect(of item: any _LayoutItem, in view: UIView) -> CGRect {
    problem.box(of: item).rect(in: problem.interior(of: view), given: solution.values)
  }

  private func contentSize(of scrollView: UIScrollView) -> CGSize {
    var size: CGSize = scrollView.contentSize
    guard
      let guide: UILayoutGuide = problem.guides.first(where: {
        $0.owningView === scrollView && $0.role == .scrollContent
      })
    else { return size }
    for axis in NSLayoutConstraint.Axis.both where problem.involves(problem.box(of: guide)[axis].length) {
      size[along: axis] = guide.solvedFrame.size[along: axis]
    }
    return size
  }

  private func wrappedHeights() -> [ObjectIdentifier: CGFloat] {
    var heights: [ObjectIdentifier: CGFloat] = [:]
    for view in views where (view as? any TextLayoutContent)?.wrapsToSolvedWidth == true {
      let width: CGFloat = rect(of: view, in: view).width
      guard let natural: CGSize = problem.intrinsicSizes[ObjectIdentifier(view)], width > 0, width < natural.width
      else { continue }
      // A subclass may pad its intrinsic size, and the padding is kept.
      let unlimited: CGFloat = .greatestFiniteMagnitude
      let text: CGSize = view.sizeThatFits(CGSize(width: unlimited, height: unlimited))
      let room = CGSize(width: max(1, width - (natural.width - text.width)), height: unlimited)
      heights[ObjectIdentifier(view)] = view.sizeThatFits(room).height + natural.height - text.height
    }
    return heights
  }

  private func summary(at position: Int) -> String {
    switch problem.sources[position] {
    case .constraint(let constraint): constraint.summary
    case .rule(let name, let item): "the \(name) of \(item.layoutName)"
    }
  }

  /// Frames are constants in the system, so they are never among the culprits, though they are the commonest cause.
  private func fixedFrames(in culprits: [Int]) -> [String] {
    let named: [UIView] = culprits.flatMap { position -> [UIView] in
      switch problem.sources[position] {
      case .constraint(let constraint): constraint.views
      case .rule(_, let item): item.hostView.map { [$0] } ?? []
      }
    }
    return views.filter { $0.translatesAutoresizingMaskIntoConstraints && named.contains($0) }.map {
      "\($0.layoutName) keeps its frame, \($0.bounds.width) by \($0.bounds.height), since its "
        + "translatesAutoresizingMaskIntoConstraints is true"
    }
  }
}
