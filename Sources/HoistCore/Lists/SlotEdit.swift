/// A change to a list's slots. The list's presentation already shows it.
package enum SlotEdit {
  case insert(EntryPath)
  case remove(EntryPath)
  case move(from: EntryPath, to: EntryPath)
  /// Something else now stands in the slot: a placeholder became an entry, or an entry was reloaded.
  case replace(EntryPath)
  /// Removals, by their old positions, then the sections as `BatchPlan` gives them, then additions. All ascend, and a
  /// run that has a source is one slot long.
  case batch(removed: [EntryRun], sectionSources: [Int?]?, added: [(run: EntryRun, source: EntryPath?)])
}
