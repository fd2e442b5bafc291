import CGTK

/// Another program's drag, from entering a window until what it dropped has been loaded.
///
/// To know its items, a list of them may have to be read first. The session begins when that arrives. If it is slow,
/// the session begins with what the types alone tell, and begins again when the list does come.
@MainActor final class ForeignDrag: DragVisit {
  private static let hoverPatience: TimeInterval = 0.3
  private static let dropPatience: TimeInterval = 5

  private let gdkDrop: Owned<OpaquePointer>
  private let host: Host
  private let source: DropSource
  private let transfer: IncomingTransfer
  private var providers: [NSItemProvider]?
  private weak var session: ActiveDrag?
  private var location: CGPoint?
  private var listing: Task<Void, Never>?
  private var patience: Timeout?
  private var isDropPending: Bool = false
  private var isFinished: Bool = false
  /// What the source was last told. From the drop on it stands, whatever becomes of the keys.
  private var action: DropAction = .refuse
  /// Whether the view under it would take it, as far as the source has heard.
  private var isAccepted: Bool = false
  private var correction: Timeout?

  init(_ drop: OpaquePointer, over host: Host) {
    gdkDrop = Owned(drop)
    self.host = host
    source = DropSource(drop)
    transfer = IncomingTransfer(source: source)
    source.didPromise = { [weak self] in self?.finish(as: .copy) }
    guard transfer.needsEarlyRead else {
      adopt(transfer.provisionalProviders)
      return
    }
    readList(waitingAtMost: Self.hoverPatience)
  }

  private var drags: DragEngine { host.scene.drags }
  private var isCurrent: Bool { session != nil && session === drags.current }

  func move(to location: CGPoint) -> DropAction {
    self.location = location
    if !isDropPending {
      let areFiles: Bool = providers?.allSatisfy { $0.originalFile != nil } ?? true
      action = DropAction(for: gdkDrop.pointer, takesMoves: areFiles && host.window.takesFileMoves(at: location))
    }
    guard action != .refuse else {
      if isCurrent, session?.window != nil { drags.leave() }
      correction = nil
      return .refuse
    }
    // A quick release must not be refused just because the list is still on its way.
    return answer(providers == nil || isCurrent && drags.move(to: location, in: host.window).isAccepted)
  }

  func restate() {
    guard isCurrent, !isDropPending, action != .refuse, session?.window != nil,
      drags.currentOperation().isAccepted != isAccepted
    else { return }
    answer(!isAccepted).send(to: gdkDrop.pointer)
  }

  private func answer(_ isAccepted: Bool) -> DropAction {
    self.isAccepted = isAccepted
    // GDK sends its own answer when this has returned, and the correction must follow that.
    correction =
      isAccepted && action == .copyDespiteShift && !isDropPending
      ? Timeout(after: 0) { [gdkDrop] in Xlib.shared?.answerCopy(to: gdkDrop.pointer) } : nil
    return isAccepted ? action : .refuse
  }

  func leave() {
    guard !isDropPending else { return performDrop() }
    correction = nil
    stopWaiting()
    endSession()
    source.close()
  }

  func drop(at location: CGPoint) {
    source.didDrop()
    // A compositor may have turned the drop into a move since the pointer last did.
    if location != self.location || action == .copyOrMove && Xlib.shared == nil { _ = move(to: location) }
    isDropPending = true
    if transfer.isPromise { return readList(waitingAtMost: .infinity) }
    // Some programs send nothing before the drop.
    if transfer.needsEarlyRead { readList(waitingAtMost: Self.dropPatience) } else { performDrop() }
  }

  private func readList(waitingAtMost delay: TimeInterval) {
    let earlier: Task<Void, Never>? = listing
    listing = Task {
      await earlier?.value
      let listed: [NSItemProvider] = await transfer.providers()
      guard !Task.isCancelled, listing != nil else { return }
      adopt(listed)
      if isDropPending { performDrop() }
    }
    earlier?.cancel()
    patience = Timeout(after: delay) { [self] in
      patience = nil
      if isDropPending { performDrop() } else if providers == nil { adopt(transfer.provisionalProviders) }
    }
  }

  private func stopWaiting() {
    listing?.cancel()
    (listing, patience) = (nil, nil)
  }

  private func adopt(_ new: [NSItemProvider]) {
    guard providers?.elementsEqual(new, by: ===) != true else { return }
    providers = new
    endSession()
    if !new.isEmpty, host.isOpen { session = drags.beginForeignDrag(new) }
    guard let location else { return }
    let answer: DropAction = move(to: location)
    if !isDropPending { answer.send(to: gdkDrop.pointer) }
  }

  private func endSession() {
    guard isCurrent else { return }
    drags.leave()
    drags.cancel()
  }

  /// A source is told of a move only if its files have gone, so that none ever deletes an original.
  private func performDrop() {
    stopWaiting()
    if providers == nil { adopt(transfer.provisionalProviders) }
    isDropPending = false
    let items: [NSItemProvider] = providers ?? []
    let files: [URL] = items.compactMap(\.originalFile)
    let isMove: Bool = action == .move
    if action == .refuse || isMove && files.count < items.count { endSession() }
    if isMove { for item in items { item.isFileMoveRequested = true } }
    let didLoad: @MainActor () -> Void = { [self] in
      finish(as: !isMove ? .copy : files.contains { access($0.path, F_OK) == 0 } ? .refuse : .move)
    }
    if !(isCurrent && drags.drop(whenLoaded: didLoad).isAccepted) { finish(as: .refuse) }
  }

  private func finish(as outcome: DropAction) {
    guard !isFinished else { return }
    isFinished = true
    source.close()
    gdk_drop_finish(gdkDrop.pointer, outcome.preferred)
  }
}
