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
  /// into, and `(A)` a placeholder.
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
      return presentation.counts.indices.map { presentation.slots(in: $0).map(picture) }.outline
    }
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
