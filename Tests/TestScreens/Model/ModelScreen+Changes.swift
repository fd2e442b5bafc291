import Hoist

/// What a delegate should not do from inside a callback, and does.
package enum Mischief: Sendable, CaseIterable {
  case reload, insert, delete, deleteSection, emptyAndReload, changeCountsSilently
  case removeView, closeWindow, replaceDelegates, removeDelegates
}

// What the app does of its own accord. Entries are counted through all sections.
extension ModelScreen {
  /// The callbacks in which `arm(_:in:)` can make mischief.
  nonisolated package static let callbacks: [String] = [
    "count", "cell", "size", "willDisplay", "didEndDisplaying", "didSelect", "canMove", "target", "move",
    "itemsForBeginning", "itemsForAddingTo", "dragPreviewParameters", "dragSessionWillBegin", "allowsMove",
    "isRestricted", "dragSessionDidEnd", "canHandle", "dropSessionDidEnter", "dropSessionDidUpdate",
    "dropSessionDidExit", "performDropWith", "dropPreviewParameters", "dropSessionDidEnd", "placeholderCell",
    "commitInsertion",
  ]

  package var entryCount: Int { model.joined().count }

  package func reload() { show(.reload) }

  package func reload(entry: Int) { show(.reloadEntry(paths[entry])) }

  package func reload(section: Int) { show(.reloadSection(section)) }

  /// `place` counts the ends of sections too.
  package func insert(at place: Int) {
    let path: IndexPath = model.indices.flatMap { section in (0...model[section].count).map { [section, $0] } }[place]
    model[path.section].insert("N\(nextSerial())", at: path.row)
    show(.entries(deleted: [], inserted: [path]))
  }

  package func delete(entry: Int) {
    let path: IndexPath = paths[entry]
    model[path.section].remove(at: path.row)
    show(.entries(deleted: [path], inserted: []))
  }

  package func moveToTop(entry: Int) {
    let path: IndexPath = paths[entry]
    let name: String = model[path.section].remove(at: path.row)
    model[0].insert(name, at: 0)
    show(.move(from: path, to: [0, 0]))
  }

  package func insert(section: Int) {
    sectionIDs.insert(nextSerial(), at: section)
    model.insert(["N\(nextSerial())"], at: section)
    show(.insertSection(section))
  }

  package func delete(section: Int) {
    sectionIDs.remove(at: section)
    model.remove(at: section)
    show(.deleteSection(section))
  }

  /// Has the next call of `callback` misbehave.
  package func arm(_ mischief: Mischief, in callback: String) { armed = (callback, mischief) }

  /// Undoes the lasting effects of mischief, and says whether there had been any since it was armed.
  @discardableResult package func recover() -> Bool {
    let didMisbehave: Bool = armed == nil
    armed = nil
    if list.superview == nil { view.addSubview(list) }
    replaceDelegates(withNone: false)
    (model, sectionIDs) = (recipe.sections, Array(recipe.sections.indices))
    reload()
    return didMisbehave
  }

  package func commit(_ mischief: Mischief) {
    switch mischief {
    case .reload: reload()
    case .insert: if !model.isEmpty { insert(at: 0) }
    case .delete: if entryCount > 0 { delete(entry: 0) }
    case .deleteSection: if !model.isEmpty { delete(section: 0) }
    case .emptyAndReload:
      (model, sectionIDs) = ([], [])
      reload()
    case .changeCountsSilently:
      isOutOfStep = true
      model = model.map { Array($0.dropFirst()) }
    case .removeView: list.removeFromSuperview()
    case .closeWindow: view.window?.isHidden = true
    case .replaceDelegates: replaceDelegates(withNone: false)
    case .removeDelegates:
      hasLostDelegates = true
      replaceDelegates(withNone: true)
    }
  }
}
