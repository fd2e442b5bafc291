import Hoist
import HoistCore

extension Stage {
  /// The tables and collections in the stage's windows, outer and earlier ones first.
  public var lists: [ListView] {
    func lists(in view: UIView) -> [ListView] {
      [view as? ListView].compactMap { $0 } + view.subviews.filter { !$0.isHidden }.flatMap(lists)
    }
    return run { scene.windows.flatMap(lists) }
  }

  /// For each section, the first label text of each cell in screen order. Placeholders are included, and the gap is
  /// not. Cells on screen are read as they stand, so a model that disagrees with the screen shows.
  public func texts(in list: ListView) -> [[String]] {
    run {
      let presentation: Presentation = list.presentation
      return presentation.counts.indices.map { section in
        (0..<presentation.slotCount(in: section)).map { EntryPath(section, $0) }.filter {
          $0 != presentation.gapPosition
        }
        .compactMap(presentation.slot).map(list.text)
      }
    }
  }

  /// A list as it stands, on one line: `B, C, [A], D | E`.
  ///
  /// `|` parts sections and `-` is an empty one. `[ ]` is the gap, and `[A]` the gap with the entry that is being
  /// reordered. `A^` is an entry that is in the drag and still in its place, `>A<` the entry that a drop would go
  /// into, and `(A)` a placeholder. In an outline, `F(x, [ ]), y` shows what each open folder holds, and `F+` is a
  /// closed one. An insertion line is drawn as the gap.
  public func picture(of list: ListView) -> String {
    run {
      let presentation: Presentation = list.presentation
      let dragged = Set<EntryPath>(list.draggedEntries.compactMap { $0 })
      @MainActor func picture(of slot: Presentation.Slot) -> String {
        let text: String = list.text(of: slot)
        switch slot {
        case .gap: return "[ ]"
        case .placeholder: return "(\(text))"
        case .entry(let path):
          if path == presentation.gap?.rider { return "[\(text)]" }
          let marked: String = dragged.contains(path) ? text + "^" : text
          return path == list.targetedEntry ? ">\(marked)<" : marked
        }
      }
      return presentation.counts.indices.map { section in
        var slots: [Presentation.Slot] = presentation.slots(in: section)
        if let line = list.lineBoundary, line.section == section {
          slots.insert(.gap, at: slots.firstIndex(of: .entry(line)) ?? slots.count)
        }
        return list.outlineSource == nil
          ? slots.map(picture) : [nesting(slots, in: list, picture)].filter { !$0.isEmpty }
      }.outline
    }
  }

  private func nesting(_ slots: [Presentation.Slot], in list: ListView, _ picture: (Presentation.Slot) -> String)
    -> String
  {
    var (text, depth): (String, Int) = ("", 0)
    for slot in slots {
      let node: OutlineNode? = slot.path.flatMap { list.outlineSource?.node(at: $0) }
      let isInGap: Bool = slot == .gap || slot.path != nil && slot.path == list.presentation.gap?.rider
      let level: Int = (isInGap ? list.aimedPlace?.level : nil) ?? node?.level ?? depth
      if level > depth {
        text += String(repeating: "(", count: level - depth)
      } else if !text.isEmpty {
        text += String(repeating: ")", count: depth - level) + ", "
      }
      text += picture(slot) + (node.map { $0.canExpand && !$0.isExpanded } == true ? "+" : "")
      depth = level
    }
    return text + String(repeating: ")", count: depth)
  }

  /// For each section, the first label text of the cells that the data source would give now.
  public func dataSourceTexts(in list: ListView) -> [[String]] {
    run {
      list.dataSourceCounts.enumerated().map { section, count in
        (0..<count).map { list.dataSourceText(at: EntryPath(section, $0)) }
      }
    }
  }
}

extension Presentation {
  /// What stands in a section, in screen order.
  func slots(in section: Int) -> [Slot] { (0..<slotCount(in: section)).compactMap { slot(at: EntryPath(section, $0)) } }
}

extension [[String]] {
  /// The sections in the notation of `Stage.picture(of:)`.
  package var outline: String { map { $0.isEmpty ? "-" : $0.joined(separator: ", ") }.joined(separator: " | ") }
}
