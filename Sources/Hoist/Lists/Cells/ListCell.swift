/// What the list engine needs of a cell.
///
/// A public member that meets one of its requirements takes on its strictness, so it must be as lenient as the class.
@preconcurrency @MainActor protocol ListCell: _ConfigurableCell {
  var isSelected: Bool { get set }
  var isHighlighted: Bool { get set }
  /// Calls the cell's own `dragStateDidChange(_:)`.
  func announce(_ dragState: UICellConfigurationState.DragState)
  /// Runs `body` with the lines and marks that belong to the list, rather than to the entry, out of sight.
  func withPlainLook<Result>(_ body: () -> Result) -> Result
}

extension ListCell {
  /// Takes on a state, through the methods that subclasses override.
  func show(_ state: UICellConfigurationState) {
    let old: UICellConfigurationState = parts.state
    guard state != old else { return }
    parts.state = state
    if state.isSelected != old.isSelected { isSelected = state.isSelected }
    if state.isHighlighted != old.isHighlighted { isHighlighted = state.isHighlighted }
    if state.cellDragState != old.cellDragState { announce(state.cellDragState) }
  }
}
