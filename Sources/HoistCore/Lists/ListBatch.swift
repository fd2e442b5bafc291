/// The operations of one batch update, as the app gave them.
package struct ListBatch: CustomStringConvertible {
  /// The operations on one level: sections, or entries. Sources are positions from before the batch, and insertions
  /// and destinations are positions after it.
  package struct Operations<Position: Hashable & Comparable> {
    package var deleted: [Position] = []
    package var inserted: [Position] = []
    package var reloaded: [Position] = []
    package var moved: [(from: Position, to: Position)] = []

    package var isEmpty: Bool { deleted.isEmpty && inserted.isEmpty && reloaded.isEmpty && moved.isEmpty }

    fileprivate func descriptions(of noun: String) -> [String] {
      let moves: [String] = moved.map { "\($0.from) to \($0.to)" }
      let groups: [(verb: String, parts: [String])] = [
        ("delete", deleted.map { "\($0)" }), ("insert", inserted.map { "\($0)" }), ("reload", reloaded.map { "\($0)" }),
        ("move", moves),
      ]
      return groups.filter { !$0.parts.isEmpty }.map { verb, parts in
        "\(verb) \(noun)" + parts.prefix(8).joined(separator: ", ")
          + (parts.count > 8 ? " and \(parts.count - 8) more" : "")
      }
    }
  }

  package var sections: Operations<Int> = Operations()
  package var entries: Operations<EntryPath> = Operations()
  /// Entries whose cells are filled again in place, by their positions before the batch.
  package var reconfigured: [EntryPath] = []
  /// Entries that go or come together, as those of a branch do, at a cost that does not depend on their number. No run
  /// is empty, or overlaps another operation.
  package var deletedRuns: [EntryRun] = []
  package var insertedRuns: [EntryRun] = []

  package init() {}

  package var isEmpty: Bool {
    sections.isEmpty && entries.isEmpty && reconfigured.isEmpty && deletedRuns.isEmpty && insertedRuns.isEmpty
  }

  package var description: String {
    let parts: [String] = sections.descriptions(of: "section ") + entries.descriptions(of: "")
    return parts.isEmpty ? "none" : parts.joined(separator: "; ")
  }
}

/// Why a batch cannot be applied.
package struct BatchError: Error, Equatable {
  package let message: String
}

extension ListBatch.Operations {
  /// Checks that the operations name real positions and do not contradict one another.
  func validate(
    noun: String, existsBefore: (Position) -> String?, existsAfter: (Position) -> String?
  ) throws(BatchError) {
    func check(_ position: Position, to verb: String, by flaw: (Position) -> String?) throws(BatchError) {
      if let flaw = flaw(position) { throw BatchError(message: "Cannot \(verb) \(noun) \(position): \(flaw).") }
    }
    var sources: [Position: String] = [:]
    let departures: [(verb: String, positions: [Position])] = [
      ("delete", deleted), ("reload", reloaded), ("move", moved.map(\.from)),
    ]
    for (verb, positions) in departures {
      for position in positions {
        try check(position, to: verb, by: existsBefore)
        // A repeated delete or reload counts once.
        guard let earlier = sources.updateValue(verb, forKey: position), earlier != verb || verb == "move" else {
          continue
        }
        throw BatchError(message: "Cannot both \(earlier) and \(verb) \(noun) \(position) in one batch.")
      }
    }
    var destinations: [Position: String] = [:]
    for (verb, positions) in [("insert", inserted), ("move to", moved.map(\.to))] {
      for position in positions {
        try check(position, to: verb, by: existsAfter)
        guard let earlier = destinations.updateValue(verb, forKey: position) else { continue }
        throw BatchError(message: "Cannot both \(earlier) and \(verb) \(noun) \(position) in one batch.")
      }
    }
  }
}
