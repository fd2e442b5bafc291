/// The well-known ways to get a drop wrong.
enum Mistake: Codable, Sendable {
  case swap, backwards, offByOne, nilDestination, ignoredDestination
  case modelNotChanged, listNotTold, batchOnDiffable, invalidBatch, duplicateIdentifier
  case stalePosition, placeholderLeft, copyForMove, removedOnCancel, wrongEntryRemoved

  var diagnosis: Finding.Diagnosis {
    let (name, remedy): (String, String) =
      switch self {
      case .swap:
        (
          "a swap in place of a move",
          "The entries in between shift by one. Use items.insert(items.remove(at: source), at: destination), not "
            + "swapAt."
        )
      case .backwards:
        ("source and destination exchanged", "Remove the element at the source, and insert it at the destination.")
      case .offByOne:
        (
          "a destination off by one",
          "The destination is already where the entry ends up, so insert there with no adjustment. "
            + "move(fromOffsets:toOffset:) counts differently: going down, it needs the destination plus one."
        )
      case .nilDestination:
        (
          "a nil destination",
          "The destination is nil over blank space and in an empty list. Fall back to the end of the last section, "
            + "or propose .cancel when dropSessionDidUpdate is given nil."
        )
      case .ignoredDestination:
        (
          "the destination is ignored",
          "Insert at the coordinator's destinationIndexPath, or propose the intent .unspecified so that no gap opens."
        )
      case .modelNotChanged:
        (
          "the model is not changed",
          "The list has moved the cell only. Make the same move in the data that the data source reads."
        )
      case .listNotTold:
        (
          "the list is not told",
          "Follow each change of the model with the matching insert, delete or move, or with reloadData()."
        )
      case .batchOnDiffable:
        (
          "a batch on a diffable source",
          "Take the data source's snapshot(), change that and apply it. The list's own insert, delete and move "
            + "methods must not be called."
        )
      case .invalidBatch:
        (
          "an update that does not match the model",
          "Change the model by exactly the entries that the list is told of, before the update ends."
        )
      case .duplicateIdentifier:
        (
          "a duplicate identifier",
          "Give a dropped copy an identifier of its own, or delete the item from the snapshot before inserting it."
        )
      case .stalePosition:
        (
          "a position kept across a load",
          "Loads finish in any order. Use placeholders and insert at the path that commitInsertion gives, or load "
            + "all items at once with the session's loadObjects."
        )
      case .placeholderLeft:
        (
          "a placeholder left behind",
          "Call commitInsertion or deletePlaceholder() on every path out of the load's completion, failure included."
        )
      case .copyForMove:
        (
          "a move that leaves its source",
          "A move removes nothing by itself. Remove the dragged entries from where they were, or propose .copy."
        )
      case .removedOnCancel:
        (
          "an entry removed without a drop",
          "A session also ends when it is cancelled or refused. Remove the entry where the drop is performed."
        )
      case .wrongEntryRemoved:
        (
          "the wrong entry removed",
          "Each removal shifts the entries after it. Find entries by identity, or remove from the highest index down."
        )
      }
    return Finding.Diagnosis(name: name, remedy: remedy)
  }
}
