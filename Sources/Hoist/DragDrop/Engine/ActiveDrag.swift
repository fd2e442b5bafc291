/// One drag, from the lift until its items have landed: what it carries, and a reading of its state.
@MainActor package final class ActiveDrag {
  unowned let scene: Scene
  /// Held apart from the scene, which an app that keeps a coordinator may outlive.
  private let recorder: Recorder?
  let state: DragState
  package let loads: LoadScope
  let dropSession: DropSession
  let previews: PreviewStack = PreviewStack()
  private(set) lazy var springs: SpringLoader = SpringLoader(drag: self)
  private(set) var carried: [CarriedItem] = []
  /// Everything that has put items in, the first source first.
  private(set) var sources: [any DragSource] = []
  /// Their views, kept alive so that every begin is matched by an end.
  private var sourceViews: [UIView?] = []
  private(set) var animators: [DragAnimator] = []
  /// How many descendants its items take along.
  package internal(set) var descendantCount: Int = 0
  private var indexOfItem: [ObjectIdentifier: Int] = [:]

  init(_ state: DragState, in scene: Scene, localSession: DragSession?) {
    self.state = state
    self.scene = scene
    recorder = scene.recorder
    loads = LoadScope(holdsResults: scene.recorder != nil)
    dropSession = DropSession(state.facts, dragSession: localSession, loads: loads)
  }

  var facts: SessionFacts { state.facts }
  var terms: DragTerms { state.terms }
  var target: (any DropTarget)? { state.target }
  var answer: DropAnswer { state.answer }
  package var phase: DragPhase { state.phase }
  /// The window that the drag is over, or that holds the pointer.
  package var window: UIWindow? { state.window }
  /// In the window's coordinates.
  package var location: CGPoint { facts.location }
  /// What came of it, once it is released.
  package var outcome: UIDropOperation? { state.outcome }

  /// Whether the desktop carries it.
  package var isWithDesktop: Bool { state.kind.driver == nil }
  /// What chooses its target, if the keys move it.
  var keyboard: KeyboardDrag? { if case .keyboard(let keyboard) = state.kind.driver { keyboard } else { nil } }
  /// The only target of a confined drag.
  var confinement: (any DropTarget)? { if case .confined(let target, _) = state.kind { target } else { nil } }

  /// The source's side, if the app has one.
  var dragSession: DragSession? {
    switch state.kind {
    case .local(let session, _), .exported(let session): session
    case .confined, .foreign: nil
    }
  }

  /// Whether the target has changed, or left the window, since it last answered.
  var isAnswerStale: Bool { target.map { $0.isStale || $0.view?.window !== window } ?? false }

  package var items: [UIDragItem] { facts.items }
  /// What a release would do now.
  package var operation: UIDropOperation { answer.operation }
  /// The view that would take the drop.
  package var targetView: UIView? { target?.view }

  /// Adds items from `source`, and returns those that were not in the drag already.
  @discardableResult func add(_ items: [UIDragItem], from source: (any DragSource)?, origin: AnyObject? = nil)
    -> [CarriedItem]
  {
    if let source, !items.isEmpty, !sources.contains(where: { $0 === source }) {
      sources.append(source)
      sourceViews.append(source.view)
    }
    let start: Int = carried.count
    for item in items where indexOfItem[ObjectIdentifier(item)] == nil {
      indexOfItem[ObjectIdentifier(item)] = carried.count
      if source != nil { loads.borrow(item.itemProvider) }
      carried.append(CarriedItem(item, from: source, origin: origin))
      facts.items.append(item)
    }
    return Array(carried[start...])
  }

  /// Takes out items that another one now takes along.
  func remove(where isRedundant: (CarriedItem) -> Bool) {
    let redundant: [CarriedItem] = carried.filter(isRedundant)
    guard !redundant.isEmpty else { return }
    redundant.forEach(previews.remove)
    carried.removeAll(where: isRedundant)
    facts.items = carried.map(\.item)
    indexOfItem = Dictionary(uniqueKeysWithValues: facts.items.enumerated().map { (ObjectIdentifier($1), $0) })
  }

  func carriedItem(for item: UIDragItem) -> CarriedItem? { indexOfItem[ObjectIdentifier(item)].map { carried[$0] } }

  /// The animator of an item's landing, or one of its own. Asked for late, it has caught up with the drag.
  func animator(for item: CarriedItem?) -> DragAnimator {
    if let animator = item?.animator { return animator }
    let animator = DragAnimator()
    item?.animator = animator
    if phase == .landing || phase == .over { animator.start() }
    if phase == .over { animator.finish(at: .end) } else { animators.append(animator) }
    return animator
  }

  /// What a proposed operation comes to: a move that the source does not allow is no drop at all.
  func permitted(_ operation: UIDropOperation) -> UIDropOperation {
    operation == .move && !facts.allowsMove ? .cancel : operation
  }

  /// Runs a callback into the app, and on a test stage writes it into the transcript.
  func call<Answer>(
    _ name: @autoclosure () -> String, _ body: () -> Answer
  ) -> Answer {
    guard let recorder else { return body() }
    return recorder.record(name(), body)
  }

  func makeSystemDragRequest() -> SystemDragRequest {
    let (icon, hotspot): (UIView, CGPoint) = previews.makeIcon()
    let providers: [NSItemProvider] = terms.isRestricted ? [] : items.map(\.itemProvider)
    return SystemDragRequest(providers: providers, icon: icon, hotspot: hotspot)
  }

  /// Ends the session's loads, with progress on show while any is outstanding. When none is, it tells the sources and
  /// calls `completion`.
  func finishLoading(then completion: @escaping @MainActor () -> Void) {
    let finish: @MainActor () -> Void = { [self, weak scene] in
      scene?.run {
        DropProgressView.dismiss(for: loads, in: window)
        for source in sources { source.dragDidTransferItems(self) }
        completion()
      }
    }
    loads.endSession()
    guard !loads.outstanding.isEmpty else { return finish() }
    DropProgressView.watch(self)
    loads.onIdle { DispatchQueue.main.async { finish() } }
  }
}
