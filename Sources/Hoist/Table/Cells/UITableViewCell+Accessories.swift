import HoistCore

extension UITableViewCell {
  /// What stands around its content.
  var accessoryPlan: CellAccessoryLayout.Plan {
    let leading: [CellAccessoryLayout.Mark] = leadingMarks.map { CellAccessoryLayout.Mark(kind: $0) }
    let depth: CGFloat = ListOutline.indent(of: trim.node?.level ?? 0, in: bounds.width)
    var inset: UIEdgeInsets = separatorInset
    inset.left += depth
    return CellAccessoryLayout.Plan(
      leading: leading.isEmpty && trim.isIndented ? [CellAccessoryLayout.Mark(kind: .delete, isHidden: true)] : leading,
      trailing: trailingMarks.map { CellAccessoryLayout.Mark(kind: $0) },
      indent: CGFloat(max(indentationLevel, 0)) * indentationWidth + depth,
      disclosure: trim.node.map(CellAccessoryLayout.Mark.init),
      separatorColor: trim.isLast && trim.style == .insetGrouped ? nil : trim.separatorColor,
      separatorInset: inset)
  }

  /// The user has clicked one of its marks.
  func activate(_ mark: CellAccessoryLayout.Mark.Kind) {
    guard let table = superview as? UITableView, let indexPath = table.indexPath(for: self) else { return }
    guard mark != .expanded, mark != .collapsed else {
      return table.engine.outline.setExpanded(mark == .collapsed, at: EntryPath(indexPath))
    }
    guard mark != .info else {
      return table.delegate?.tableView(table, accessoryButtonTappedForRowWith: indexPath) ?? ()
    }
    table.dataSource?.tableView(table, commit: mark == .delete ? .delete : .insert, forRowAt: indexPath)
  }

  private var leadingMarks: [CellAccessoryLayout.Mark.Kind] {
    if trim.showsCheck { return [isSelected ? .checked : .unchecked] }
    return editingStyle == .delete ? [.delete] : editingStyle == .insert ? [.insert] : []
  }

  private var trailingMarks: [CellAccessoryLayout.Mark.Kind] {
    guard trim.isEditable else { return marks(accessoryView, or: accessoryType) }
    return (trim.isMovable ? [.grip] : []) + marks(editingAccessoryView, or: editingAccessoryType)
  }

  private func marks(_ view: UIView?, or type: AccessoryType) -> [CellAccessoryLayout.Mark.Kind] {
    if let view { return [.custom(view)] }
    switch type {
    case .none: return []
    case .disclosureIndicator: return [.chevron]
    case .detailDisclosureButton: return [.chevron, .info]
    case .checkmark: return [.tick]
    case .detailButton: return [.info]
    }
  }
}
