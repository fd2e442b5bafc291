extension _ReusableView: HoverTarget {
  func setHovered(_ isHovered: Bool) {
    guard self is any ListCell else { return }
    let selection: ListSelection? = (superview as? ListView)?.engine.selection
    parts.state.isHovered = isHovered && selection?.habits.contains(.hover) == true && selection?.isAllowed == true
  }
}

extension ListView {
  var hasKeyboard: Bool { isFirstResponder && window?.isInBackground == false }
}

extension ListDropTarget: WholeDropTarget {
  var lightsUp: Bool {
    guard list.selection.habits.contains(.dropHighlight) else { return false }
    return list.presentation.gap == nil && targetedEntry == nil || list.presentation.counts.allSatisfy { $0 == 0 }
  }
}
