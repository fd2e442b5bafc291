import HoistTesting
import Testing
import UIKit

extension ListScreen {
  /// Drops one item for each letter, and leaves a placeholder that shows the letter. `step` spaces their paths.
  func dropPlaceholders(_ names: String, at path: IndexPath, step: Int = 0) async throws -> [TestedPlaceholder] {
    var placeholders: [TestedPlaceholder] = []
    onDrop = { drop in
      placeholders = drop.dragItems.enumerated().map { index, item in
        drop.placeholder(for: item, at: [path.section, path.item + index * step]) {
          $0.title = item.itemProvider.suggestedName
        }
      }
    }
    defer { onDrop = nil }
    try await dragIn(names, to: .view(list)).drop()
    return placeholders
  }

  /// Commits a placeholder as `name`, and returns the position that it was given.
  @discardableResult func commit(_ placeholder: TestedPlaceholder, as name: String) -> IndexPath? {
    var given: IndexPath?
    let didCommit = placeholder.commit {
      given = $0
      self.model[$0.section].insert(name, at: $0.item)
    }
    #expect(didCommit == (given != nil))
    return given
  }
}
