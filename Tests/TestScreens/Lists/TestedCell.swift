import Hoist

/// A cell of either kind that remembers its drag states.
@MainActor package protocol TestedCell: _ConfigurableCell {
  var title: String? { get set }
  /// Only the latest few, since a leak test drags one cell thousands of times.
  var dragStates: [String] { get }
}

extension TestedCell {
  /// A text field in its corner, which is added when it is first wanted.
  package var field: UITextField {
    if let field = subviews.lazy.compactMap({ $0 as? UITextField }).first { return field }
    let field = UITextField(frame: CGRect(x: 0, y: 0, width: 12, height: 12))
    addSubview(field)
    return field
  }
}

final class TableCell: UITableViewCell, TestedCell {
  private(set) var dragStates: [String] = []
  var title: String? {
    get { textLabel?.text }
    set { textLabel?.text = newValue }
  }

  override func dragStateDidChange(_ state: DragState) {
    super.dragStateDidChange(state)
    dragStates = dragStates.suffix(7) + ["\(state)"]
  }
}

final class CollectionCell: UICollectionViewCell, TestedCell {
  private(set) var dragStates: [String] = []
  var title: String? {
    didSet {
      var content = UIListContentConfiguration.cell()
      content.text = title
      contentConfiguration = content
    }
  }

  override func dragStateDidChange(_ state: DragState) {
    super.dragStateDidChange(state)
    dragStates = dragStates.suffix(7) + ["\(state)"]
  }
}
