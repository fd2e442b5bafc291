import HoistCore

extension UITableView {
  func reveal(rowAt indexPath: IndexPath, at position: ScrollPosition, animated: Bool) {
    if indexPath.row == NSNotFound, sectionFrames(indexPath.section) != nil {
      let header: () -> CGRect? = { [weak self] in self?.sectionFrames(indexPath.section)?.header }
      return scroll(toShow: header, animated: animated) { [unowned self] in offset(placing: $0, at: position, below: 0)
      }
    }
    guard let slot = engine.slot(at: indexPath) else {
      return engine.report(
        "Cannot scroll to row \(indexPath): the table's sections have \(engine.presentation.counts) rows.")
    }
    scroll(toShow: slot, animated: animated) { [unowned self] row in
      // A plain table's header stays in view, so the top of the screen is below it.
      let cover: CGFloat = style == .plain ? rectForHeader(inSection: indexPath.section).height : 0
      return offset(placing: row, at: position, below: cover)
    }
  }

  private func offset(placing row: CGRect, at position: ScrollPosition, below cover: CGFloat) -> CGPoint {
    let rect: CGRect = row.inset(by: UIEdgeInsets(top: -cover))
    switch position {
    case .none: return offset(revealing: rect)
    case .top: return CGPoint(x: 0, y: rect.minY - contentInset.top)
    case .middle: return CGPoint(x: 0, y: row.midY - bounds.height / 2)
    case .bottom: return CGPoint(x: 0, y: rect.maxY - bounds.height + contentInset.bottom)
    }
  }

  func sectionFrames(_ section: Int) -> (header: CGRect, footer: CGRect)? {
    (0..<numberOfSections).contains(section) ? rows.frames(ofSection: section) : nil
  }

  func view(of edge: SectionEdge, in section: Int) -> UITableViewHeaderFooterView? {
    layoutIfNeeded()
    return engine.visible[.supplementary(edge.rawValue, EntryPath(section, 0))] as? UITableViewHeaderFooterView
  }

  func isDragging(rowAt indexPath: IndexPath) -> Bool {
    engine.entry(at: indexPath).map { engine.source.dragState(of: $0) != .none } ?? false
  }
}
