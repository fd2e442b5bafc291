import HoistCore

/// The sections of a layout, one after another. It works as if the view scrolled down, and turns its answers as they
/// leave. An edit touches only its own section.
@MainActor final class SectionStack {
  let axes: LayoutAxes
  private(set) var sections: [SectionPlan]
  private var heights: ExtentIndex = ExtentIndex()

  /// Whether a batch can be applied to the sections as they stand, without reading them again.
  private let followsBatches: Bool

  /// With `isFixed`, nothing that the sections were read from depends on their items.
  init(_ sections: [SectionPlan], axes: LayoutAxes, isFixed: Bool = false) {
    followsBatches = sections.allSatisfy { (isFixed || !$0.fitting.isEmpty) && !$0.itemsKeepSize }
    self.axes = axes
    self.sections = sections
    heights = ExtentIndex(sections.map { ExtentIndex.Extent($0.height) })
  }

  var contentSize: CGSize { axes.turned(CGSize(width: axes.breadth, height: heights.total)) }

  func sections(in rect: CGRect) -> Range<Int> {
    let rect: CGRect = inward(rect)
    return heights.index(at: rect.minY)..<min(heights.index(at: rect.maxY) + 1, sections.count)
  }

  func items(ofSection section: Int, in rect: CGRect) -> Range<Int> {
    let (rect, top): (CGRect, CGFloat) = (inward(rect), start(of: section) + sections[section].linesStart)
    return sections[section].lines.items(from: rect.minY - top, to: rect.maxY - top)
  }

  func frame(ofItem position: EntryPath) -> CGRect? {
    contains(position) ? placed(sections[position.section].lines.frame(at: position.index), in: position.section) : nil
  }

  func frameForAppending(inSection section: Int) -> CGRect? {
    sections.indices.contains(section) ? placed(sections[section].lines.nextFrame, in: section) : nil
  }

  /// A pinned margin stays within `view` for as long as its section's items do.
  func frame(ofMargin index: Int, inSection section: Int, view: CGRect) -> CGRect {
    let (top, margin): (CGFloat, SectionPlan.Margin) = (start(of: section), sections[section].margins[index])
    var frame: CGRect = sections[section].frame(ofMargin: index).offsetBy(dx: 0, dy: top)
    if margin.isPinned, margin.edge == .header {
      frame.origin.y = min(max(frame.minY, inward(view).minY), top + sections[section].footerStart - frame.height)
    } else if margin.isPinned {
      frame.origin.y = max(min(frame.minY, inward(view).maxY - frame.height), top + sections[section].linesStart)
    }
    return outward(frame)
  }

  /// All of a section, with its margins.
  func frame(ofSection section: Int) -> CGRect {
    let room: CGFloat = sections[section].spacingBefore
    return outward(
      CGRect(x: 0, y: start(of: section) + room, width: axes.breadth, height: sections[section].height - room))
  }

  /// The strip that a section's items scroll through, and how long their line is with its insets.
  func lane(ofSection section: Int) -> (frame: CGRect, length: CGFloat, pitch: CGFloat)? {
    guard sections[section].scrolling != .none, let lines = sections[section].lines as? LaneLines else { return nil }
    let frame = CGRect(
      x: 0, y: start(of: section) + sections[section].linesStart, width: axes.breadth, height: lines.height)
    return (outward(frame), lines.length + sections[section].inset.left + sections[section].inset.right, lines.pitch)
  }

  /// Scrolls the line of a section to `offset` from its start.
  func scrollLane(ofSection section: Int, to offset: CGFloat) {
    guard var lines = sections[section].lines as? LaneLines else { return }
    (lines.offset, lines.window) = (offset, -sections[section].inset.left...axes.breadth - sections[section].inset.left)
    sections[section].lines = lines
  }

  /// Takes the size that a view has asked for.
  func setSize(_ size: CGSize, ofKind kind: String?, at position: EntryPath) {
    var size: CGSize = axes.turned(size)
    if let kind, sections.indices.contains(position.section) {
      edit(position.section) { section in
        for index in section.margins.indices where section.margins[index].kind == kind {
          section.margins[index].size.height = size.height
        }
      }
    } else if contains(position) {
      size.width += sections[position.section].itemInset.left + sections[position.section].itemInset.right
      edit(position.section) { $0.lines.setSize(size, at: position.index) }
    }
  }

  /// Follows a change of slots, and says whether it could. `size` gives an entry's own size, if it has one.
  func apply(_ change: SlotEdit, size: (EntryPath) -> CGSize?) -> Bool {
    switch change {
    case .insert(let position): insert(nil, at: position)
    case .remove(let position): edit(position.section) { $0.lines.remove(at: position.index) }
    case .move(let old, let new) where old.section == new.section:
      edit(old.section) { $0.lines.move(from: old.index, to: new.index) }
    case .move(let old, let new):
      let size: CGSize = edit(old.section) { $0.lines.remove(at: old.index) }
      insert(sections[old.section].itemsKeepSize ? size : nil, at: new)
    case .replace(let position):
      if let size = size(position) { edit(position.section) { $0.lines.setSize(size, at: position.index) } }
    case .batch(let removed, let sources, let added):
      // Reading everything again would forget what cells off screen have measured, and the content would jump.
      guard sources == nil, followsBatches else { return false }
      let sizes: [CGSize?] = added.map { run, source in
        source.flatMap { $0.section == run.section ? sections[$0.section].lines.size(at: $0.index) : nil }
      }
      for run in removed.reversed() { edit(run.section) { $0.lines.remove(run.indices) } }
      for (arrival, size) in zip(added, sizes) { insert(size, at: arrival.run) }
    }
    return true
  }

  private func insert(_ size: CGSize?, at position: EntryPath) { insert(size, at: EntryRun(from: position)) }

  /// With no size of their own, slots take that of the item that they push along, or else of the last one.
  private func insert(_ size: CGSize?, at run: EntryRun) {
    edit(run.section) {
      $0.lines.insert(size ?? $0.lines.size(at: min(run.start.index, $0.lines.count - 1)), at: run.indices)
    }
  }

  private func contains(_ position: EntryPath) -> Bool {
    sections.indices.contains(position.section) && (0..<sections[position.section].lines.count).contains(position.index)
  }

  private func start(of section: Int) -> CGFloat { heights.locate(section).offset }

  private func placed(_ frame: CGRect, in section: Int) -> CGRect {
    let inset = UIEdgeInsets(
      left: sections[section].itemInset.left, right: sections[section].itemInset.right)
    return outward(
      frame.inset(by: inset).offsetBy(
        dx: sections[section].inset.left, dy: start(of: section) + sections[section].linesStart))
  }

  private func outward(_ rect: CGRect) -> CGRect { mirrored(axes.turned(rect)) }
  private func inward(_ rect: CGRect) -> CGRect { axes.turned(mirrored(rect)) }

  private func mirrored(_ rect: CGRect) -> CGRect {
    guard axes.isRightToLeft else { return rect }
    let width: CGFloat = max(contentSize.width, axes.room.width)
    return CGRect(origin: CGPoint(x: width - rect.maxX, y: rect.minY), size: rect.size)
  }

  @discardableResult private func edit<Result>(_ section: Int, _ change: (inout SectionPlan) -> Result) -> Result {
    let result: Result = change(&sections[section])
    heights[section] = ExtentIndex.Extent(sections[section].height)
    return result
  }
}
