import HoistCore

/// A view's share of Auto Layout. A view that has nothing to do with constraints has none, and pays nothing.
///
/// Constraints are solved together for a *root*: a view placed by its frame, with everything inside it that is placed
/// by constraints or named by them. So each cell of a list is a small problem of its own.
@MainActor final class ConstraintState {
  var isPlacedByConstraints: Bool = false
  var constraints: [NSLayoutConstraint] = []
  var guides: [UILayoutGuide] = []
  var hugging: [NSLayoutConstraint.Axis: UILayoutPriority] = [:]
  var resistance: [NSLayoutConstraint.Axis: UILayoutPriority] = [:]
  var needsUpdate: Bool = true
  /// Whether a constraint ties this scroll view's content to something that does not scroll.
  var dependsOnScrolling: Bool = false

  /// Whether the layout that is due is for scrolling alone, so that the latest pass still holds.
  var isSolved: Bool = false
  /// The outer root whose latest pass included this view.
  weak var solvedBy: UIView?
  /// For a root, the views that its latest pass included.
  var members: [ConstraintState] = []
  /// For a root, its latest systems. Most layouts change no constraint, and then nothing is solved again.
  var solved: [(system: LinearSystem, solution: LinearSystem.Solution)] = []
  /// For a root, the broken constraints that have been logged.
  var conflicts: Set<String> = []

  private(set) weak var view: UIView?

  init(view: UIView) { self.view = view }
}

/// The hooks that views call, always as `constraintState?.…`.
extension ConstraintState {
  /// Its intrinsic size or its margins have changed.
  func inputDidChange() { view?.invalidateConstraintLayout() }

  func visibilityDidChange() { (view?.superview as? UIStackView)?.invalidateConstraintLayout() }

  func frameWillChange() { if !isPlacedByConstraints, solvedBy != nil { inputDidChange() } }

  func boundsOriginDidChange() { if dependsOnScrolling { inputDidChange() } }

  func willLeaveSuperview() {
    guard let view, let parent: UIView = view.superview else { return }
    (parent as? UIStackView)?.removeArrangedSubview(view)
    parent.deactivateConstraints { $0.views.contains { $0.isDescendant(of: view) } }
    if isPlacedByConstraints { parent.invalidateConstraintLayout() }
  }

  func didEnterSuperview() { if isPlacedByConstraints { view?.superview?.invalidateConstraintLayout() } }

  /// Places everything that this view is the root of.
  func layOut() {
    guard let view, view.layoutRoot === view else { return }
    view.updateConstraintsIfNeeded()
    let stay = UILayoutPriority(1)
    let pass = LayoutPass(
      root: view, sizing: isPlacedByConstraints ? .near(view.bounds.size, horizontal: stay, vertical: stay) : .fixed,
      cache: solved)
    solved = pass.solved
    adopt(pass.views.dropFirst().map { $0.joinAutoLayout() })
    pass.apply()
    // A view with no size and no window has not been placed yet, so what does not fit in it is no mistake.
    if view.window != nil || !view.bounds.isEmpty { pass.logConflicts(unlessIn: &conflicts) }
  }

  private func adopt(_ current: [ConstraintState]) {
    let former: [ConstraintState] = members.filter { $0.solvedBy === view }
    for member in former { member.solvedBy = nil }
    for member in current { member.solvedBy = view }
    for member in former where member.solvedBy == nil { member.view?.setNeedsLayout() }
    members = current
  }
}

extension UIView {
  /// The view whose pass places this one; itself, if it is placed by its frame alone.
  var layoutRoot: UIView {
    guard let state: ConstraintState = constraintState else { return self }
    if state.isPlacedByConstraints { return superview?.layoutRoot ?? self }
    if let outer: UIView = state.solvedBy, isDescendant(of: outer) { return outer.layoutRoot }
    return self
  }

  @discardableResult func joinAutoLayout() -> ConstraintState {
    let state: ConstraintState = constraintState ?? ConstraintState(view: self)
    constraintState = state
    return state
  }

  func invalidateConstraintLayout() {
    joinAutoLayout()
    layoutRoot.setNeedsLayout()
  }
}
