import HoistCore

// What a desktop's lists do with their selection, beyond clicks and ranges.
extension ListSelection {
  /// Whether the user can select an entry without setting anything off: no segue, and no `didSelect…` of the app's.
  func isQuiet(at path: EntryPath) -> Bool {
    guard (list.visible.cell(at: path) as? _ReusableView)?.selectionAction == nil else { return false }
    guard let delegate = list.view.scrollDelegate else { return true }
    return (list.view as? any CommandDelegating)?.controllerHearsSelection.map(!) ?? (deafDelegate === delegate)
  }

  /// The keys have taken the focus to an entry, with no modifier to say what should become of the selection.
  func focusDidArrive(at path: EntryPath) {
    anchor = path
    // While editing, the check marks are the selection wherever the focus is.
    let followsQuietly: Bool = habits.contains(.arrowsSelect) && !list.view.isEditing && isQuiet(at: path)
    let follows: Bool =
      list.adapter.selectionFollowsFocus(at: path) ?? (list.view.selectionFollowsFocus || followsQuietly)
    if follows, paths.count != 1 || !contains(path) {
      passing { chooseIfSelectable(path, .replace) }
    }
    isBehindFocus = !list.view.isEditing && list.focus.path.map(contains) == false
  }

  /// Tab has brought the ring to the list, or Delete has sent it on. With nothing selected, its entry looks current.
  func ringDidMove() { if paths.isEmpty, !list.view.isEditing { isBehindFocus = true } }

  /// Runs a command on what looks current: if the keys have left the selection behind, the entry with the ring.
  func withCurrentEntries(_ command: () -> Bool) -> Bool {
    guard isBehindFocus, isAllowed, let path = list.focus.shownPath else { return command() }
    let (former, formerAnchor): (EntrySet, EntryPath?) = (paths, anchor)
    if allowsMultiple {
      passing { chooseIfSelectable(path, .replace) }
      // An entry that cannot be selected leaves the command with nothing, rather than with something else.
      if list.focus.path.map(contains) == false { userSets(paths, selected: false) }
      return command()
    }
    // Where one entry is selected at a time, telling the delegate would open it.
    var allowed: EntryPath?
    passing {
      allowed = list.reentry.unlessChanged {
        list.adapter.shouldHighlight(path) ? list.adapter.willChangeSelection(of: path, to: true) : nil
      }
    }
    select(allowed == path ? path : nil)
    var wasTaken: Bool = false
    guard !list.reentry.changes({ wasTaken = command() }), !wasTaken else { return wasTaken }
    (paths, anchor, isBehindFocus) = (former, formerAnchor, true)
    list.visible.refresh()
    return false
  }

  /// Makes `entries` the selection, asking and telling the delegate about each change.
  func userReplaces(with entries: EntrySet) {
    guard !list.reentry.changes({ userSets(paths.subtracting(entries), selected: false) }) else { return }
    userSets(entries.subtracting(paths), selected: true)
  }

  /// Calls off a rubber band, or else deselects everything. False if there was nothing to do.
  func handleEscape() -> Bool {
    if let band, band.isActive {
      band.cancel()
      return true
    }
    guard habits.contains(.deselection), !paths.isEmpty else { return false }
    userSets(paths, selected: false)
    return true
  }

  /// Deselects everything if a click was on no entry, header or footer.
  func deselectIfBlank(_ press: Press) {
    guard habits.contains(.deselection), press.first.modifiers.isEmpty, list.view.scene?.drags.current == nil,
      !list.view.isEditing, list.visible.holder(of: press.view).flatMap(list.visible.key) == nil,
      list.pressableEntry(at: list.view.convert(press.first.location, from: nil)) == nil
    else { return }
    userSets(paths, selected: false)
  }
}

extension ListView: CommandSubject {
  func runCommand(_ command: () -> Bool) -> Bool { engine.selection.withCurrentEntries(command) }

  func runDeletion(_ deletion: () -> Bool) -> Bool {
    var wasTaken: Bool = false
    if engine.reentry.changes({ wasTaken = deletion() }) { engine.selection.ringDidMove() }
    return wasTaken
  }

  /// While a context menu is being made for an entry outside the selection, that entry.
  package var pointedIndexPath: IndexPath? { engine.selection.pointed?.indexPath }
}
