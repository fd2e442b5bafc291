import HoistCore

/// The identity of a view in a list, which a moving gap does not change.
enum ElementKey: Hashable {
  case slot(Presentation.Slot)
  case supplementary(String, EntryPath)

  var entry: EntryPath? { if case .slot(.entry(let path)) = self { path } else { nil } }
  var section: Int? { if case .supplementary(_, let path) = self { path.section } else { entry?.section } }

  /// One word each, since a layout looks up every view on screen several times.
  func hash(into hasher: inout Hasher) {
    switch self {
    case .slot(.entry(let path)): hasher.combine(path.section &<< 32 ^ path.index)
    case .supplementary(_, let path): hasher.combine(~(path.section &<< 32 ^ path.index))
    case .slot(let slot): hasher.combine(slot)
    }
  }
}

extension Presentation.Slot {
  /// The entry's data position. Nil for a placeholder and for the gap.
  package var path: EntryPath? { if case .entry(let path) = self { path } else { nil } }
}
