/// Records how to reverse changes, and reverses them on request. Foundation on Linux has no class of this name.
@preconcurrency @MainActor open class UndoManager: NSObject {
  private struct Step {
    weak var target: AnyObject?
    let run: @MainActor (AnyObject) -> Void
  }

  private struct Group {
    var name: String = ""
    var steps: [Step] = []

    var isAlive: Bool { steps.contains { $0.target != nil } }
  }

  private var undoStack: [Group] = []
  private var redoStack: [Group] = []
  /// The group that is being built by explicit grouping, an undo or a redo.
  private var open: Group = Group()
  /// The event whose registrations join the top of the undo stack.
  private var groupedEvent: Int?

  /// How many groups are open.
  public private(set) var groupingLevel: Int = 0
  /// Whether an undo is running, so that what is registered becomes a redo.
  public private(set) var isUndoing: Bool = false
  /// Whether a redo is running.
  public private(set) var isRedoing: Bool = false
  /// Whether everything registered in answer to one key, click or drop is undone together.
  open var groupsByEvent: Bool = true
  /// How many steps are kept, or 0 for all.
  open var levelsOfUndo: Int = 0 { didSet { trim() } }

  /// Creates a manager with nothing to undo.
  public override init() { super.init() }

  /// Whether there is anything to undo.
  open var canUndo: Bool { undoStack.contains(where: \.isAlive) }
  /// Whether there is anything to redo.
  open var canRedo: Bool { redoStack.contains(where: \.isAlive) }
  /// The name of what `undo()` would reverse, or an empty string.
  open var undoActionName: String { undoStack.last(where: \.isAlive)?.name ?? "" }
  /// The name of what `redo()` would repeat, or an empty string.
  open var redoActionName: String { redoStack.last(where: \.isAlive)?.name ?? "" }
  /// A title for a menu, such as "Undo Move".
  open var undoMenuItemTitle: String { undoActionName.isEmpty ? "Undo" : "Undo \(undoActionName)" }
  /// A title for a menu, such as "Redo Move".
  open var redoMenuItemTitle: String { redoActionName.isEmpty ? "Redo" : "Redo \(redoActionName)" }

  /// Records how to reverse a change. `target` is not retained, and the step lapses when it is gone.
  public func registerUndo<Target: AnyObject>(withTarget target: Target, handler: @escaping @MainActor (Target) -> Void)
  {
    let step = Step(target: target) { ($0 as? Target).map(handler) }
    if groupingLevel > 0 { open.steps.append(step) } else { record(Group(steps: [step])) }
  }

  /// Names the change that is being recorded, or else the latest one.
  open func setActionName(_ actionName: String) {
    if groupingLevel > 0 {
      open.name = actionName
    } else if !undoStack.isEmpty {
      undoStack[undoStack.count - 1].name = actionName
    }
  }

  /// Starts a group of steps that are undone together. Groups nest.
  open func beginUndoGrouping() { groupingLevel += 1 }

  /// Ends the innermost group.
  open func endUndoGrouping() {
    guard groupingLevel > (isUndoing || isRedoing ? 1 : 0) else {
      return Misuse.report("endUndoGrouping() was called without a matching beginUndoGrouping().")
    }
    groupingLevel -= 1
    guard groupingLevel == 0 else { return }
    if !open.steps.isEmpty { record(open) }
    open = Group()
  }

  /// Reverses the latest change.
  open func undo() { replay(from: \.undoStack, onto: \.redoStack, flag: \.isUndoing) }

  /// Repeats the change that was last undone.
  open func redo() { replay(from: \.redoStack, onto: \.undoStack, flag: \.isRedoing) }

  /// Forgets everything.
  open func removeAllActions() { (undoStack, redoStack, open, groupedEvent) = ([], [], Group(), nil) }

  /// Forgets the steps that were registered with `target`.
  open func removeAllActions(withTarget target: Any) {
    func strip(_ group: inout Group) { group.steps.removeAll { $0.target === target as AnyObject } }
    for index in undoStack.indices { strip(&undoStack[index]) }
    for index in redoStack.indices { strip(&redoStack[index]) }
    strip(&open)
  }

  private func record(_ group: Group) {
    redoStack = []
    if groupsByEvent, groupedEvent == Scene.eventCount, !undoStack.isEmpty {
      undoStack[undoStack.count - 1].steps += group.steps
      if !group.name.isEmpty { setActionName(group.name) }
      return
    }
    undoStack.append(group)
    trim()
    groupedEvent = Scene.eventCount
    // Timers and completions are events too, though no scene sees them.
    DispatchQueue.main.async { [weak self] in self?.groupedEvent = nil }
  }

  private func replay(
    from source: ReferenceWritableKeyPath<UndoManager, [Group]>,
    onto destination: ReferenceWritableKeyPath<UndoManager, [Group]>, flag: ReferenceWritableKeyPath<UndoManager, Bool>
  ) {
    guard groupingLevel == 0 else {
      return Misuse.report("Nothing can be undone or redone while a group is open. Call endUndoGrouping() first.")
    }
    while self[keyPath: source].last?.isAlive == false { self[keyPath: source].removeLast() }
    guard let group = self[keyPath: source].popLast() else { return }
    (groupingLevel, open, groupedEvent) = (1, Group(name: group.name), nil)
    self[keyPath: flag] = true
    for step in group.steps.reversed() { step.target.map(step.run) }
    self[keyPath: flag] = false
    if !open.steps.isEmpty { self[keyPath: destination].append(open) }
    (groupingLevel, open) = (0, Group())
  }

  private func trim() { if levelsOfUndo > 0 { undoStack.removeFirst(max(undoStack.count - levelsOfUndo, 0)) } }
}
