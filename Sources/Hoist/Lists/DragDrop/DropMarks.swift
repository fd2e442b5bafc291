import HoistCore

/// What shows where a drop would land besides the gap: a line that starts at its depth, and a tint on its parent.
@MainActor final class DropMarks {
  private unowned let list: ListEngine
  /// The data position that the line stands before.
  private(set) var boundary: EntryPath?
  /// The entry that the drag is over, at whose edge the line stands where lines of a grid wrap.
  private var neighbour: EntryPath?
  private var level: Int?
  private var parent: EntryPath?
  private var views: (line: UIView, dot: UIView, tint: UIView)?

  init(list: ListEngine) { self.list = list }

  func show(before boundary: EntryPath?, beside neighbour: EntryPath? = nil, at place: OutlinePlace? = nil) {
    let (level, parent): (Int?, EntryPath?) = boundary == nil ? (nil, nil) : (place?.level, place?.parent)
    let neighbour: EntryPath? = level == nil && boundary != nil ? neighbour : nil
    guard (boundary, neighbour, level, parent) != (self.boundary, self.neighbour, self.level, self.parent) else {
      return
    }
    (self.boundary, self.neighbour, self.level, self.parent) = (boundary, neighbour, level, parent)
    HitRegion.sparing(list.view.setNeedsLayout)
  }

  func place() {
    guard list.isIdle, let frame = boundary.flatMap(lineFrame) else {
      if let (line, dot, tint) = views.take() { for view in [line, dot, tint] { view.removeFromSuperview() } }
      return
    }
    let (line, dot, tint): (UIView, UIView, UIView) = views ?? makeViews()
    let isFromRight: Bool = list.view.isRightToLeft
    let start =
      frame.width < frame.height
      ? CGPoint(x: frame.midX, y: frame.minY) : CGPoint(x: isFromRight ? frame.maxX : frame.minX, y: frame.midY)
    AnimationBlock.run(nil) {
      line.frame = frame
      dot.frame = CGRect(center: start, size: CGSize(width: 8, height: 8))
      let cell: (any ListCell)? = parent.flatMap { list.visible.cell(at: $0) as? any ListCell }
      tint.isHidden = cell == nil
      cell?.parts.shape(tint, in: cell?.frame ?? .zero)
    }
  }

  private func lineFrame(before boundary: EntryPath) -> CGRect? {
    let view: ListView = list.view
    var row: CGRect
    if let gap = list.frame(of: .gap) {
      row = CGRect(x: gap.minX, y: gap.midY, width: gap.width, height: 0)
    } else if let entry = [neighbour, boundary, boundary.advanced(by: -1)].compactMap({ $0 }).first(
      where: list.presentation.contains),
      let frame = list.frame(of: .entry(entry))
    {
      let isAfter: Bool = entry < boundary
      guard list.isRow(frame) else {
        let x: CGFloat = isAfter != view.isRightToLeft ? frame.maxX + 3 : frame.minX - 3
        return CGRect(
          x: min(max(x, view.bounds.minX + 4), view.bounds.maxX - 4) - 1, y: frame.minY, width: 2, height: frame.height)
      }
      row = CGRect(x: frame.minX, y: max(isAfter ? frame.maxY : frame.minY, 4), width: frame.width, height: 0)
    } else {
      guard list.presentation.containsBoundary(boundary),
        let header = list.geometry.margins(ofSection: boundary.section).first
      else {
        return nil
      }
      row = CGRect(x: header.minX, y: header.maxY, width: header.width, height: 0)
    }
    let insets = NSDirectionalEdgeInsets(
      top: -1, leading: 16 + ListOutline.indent(of: level ?? 0, in: row.width), bottom: -1, trailing: 12)
    return row.inset(by: insets.resolved(isRightToLeft: view.isRightToLeft))
  }

  private func makeViews() -> (UIView, UIView, UIView) {
    let (line, dot, tint): (UIView, UIView, UIView) = (UIView(), UIView(), UIView())
    for view in [tint, line, dot] {
      (view.isUserInteractionEnabled, view.layer.zPosition) = (false, 999)
      list.view.addSubview(view)
    }
    let color: UIColor = list.view.tintColor
    (line.backgroundColor, tint.backgroundColor, dot.backgroundColor) = (
      color, color.withAlphaComponent(0.14), .systemBackground
    )
    (dot.layer.cornerRadius, dot.layer.borderWidth, dot.layer.borderColor) = (4, 2, color.cgColor)
    views = (line, dot, tint)
    return (line, dot, tint)
  }
}
