/// One drag, from the lift until its items have landed.
@MainActor package final class ActiveDrag {
  package enum Input: Equatable {
    case pointer(PointerEvent.Device)
    case keyboard
    /// The app moves it, as in a collection's interactive movement.
    case program
    /// The desktop carries it.
    case system
  }

  package enum Phase { case lifted, moving, released, landing, over }

  /// The first source's answers, which hold for the whole drag.
  struct Terms {
    var allowsMove: Bool = true
    var isRestricted: Bool = false
    var prefersFullSize: Bool = false
  }

  /// What the engine knows of a target that the drag has been over.
  final class Visit {
    let target: any DropTarget
    /// Kept alive so that every enter is matched by an end.
    let view: UIView?
    /// Nil until asked, and again after items join.
    var canHandle: Bool?
    var wasEntered: Bool = false

    @MainActor init(_ target: any DropTarget) {
      self.target = target
      view = target.view
    }
  }

  unowned let scene: Scene
  /// Held apart from the scene, which an app that keeps a coordinator may outlive.
  private let recorder: Recorder?
  let facts: SessionFacts = SessionFacts()
  package let loads: LoadScope
  /// Nil for a drag from another program.
  let dragSession: DragSession?
  let dropSession: DropSession
  let previews: PreviewStack = PreviewStack()
  package internal(set) var input: Input
  package internal(set) var phase: Phase = .lifted
  /// The window that the drag is over, or that holds the pointer.
  package internal(set) weak var window: UIWindow?
  /// What came of it, once it is released.
  package internal(set) var outcome: UIDropOperation?
  var terms: Terms = Terms()
  private(set) lazy var springs: SpringLoader = SpringLoader(drag: self)
  /// The only target, for a reorder that has no session as far as the app can tell.
  var confinement: (any DropTarget)?
  /// Chooses the target of a keyboard drag.
  var keyboard: KeyboardDrag?
  var visits: [Visit] = []
  var target: (any DropTarget)?
  var answer: DropAnswer = DropAnswer()
  var systemDrag: (any SystemDrag)?
  private(set) var carried: [CarriedItem] = []
  /// With their views, kept alive so that every begin is matched by an end.
  private var contributors: [(source: any DragSource, view: UIView?)] = []
  private(set) var animators: [DragAnimator] = []
  private var indexOfItem: [ObjectIdentifier: Int] = [:]

  init(scene: Scene, input: Input, isLocal: Bool) {
    self.scene = scene
    self.input = input
    recorder = scene.recorder
    loads = LoadScope(holdsResults: scene.recorder != nil)
    dragSession = isLocal ? DragSession(facts) : nil
    dropSession = DropSession(facts, dragSession: dragSession, loads: loads)
    facts.allowsMove = isLocal
  }

  /// In the window's coordinates.
  package internal(set) var location: CGPoint {
    get { facts.location }
    set { facts.location = newValue }
  }

  package var items: [UIDragItem] { facts.items }
  /// What a release would do now.
  package var operation: UIDropOperation { answer.operation }
  /// The view that would take the drop.
  package var targetView: UIView? { target?.view }

  /// Everything that has put items in, the first source first.
  var sources: [any DragSource] { contributors.map(\.source) }

  /// Adds items from `source`, and returns those that were not in the drag already.
  @discardableResult func add(_ items: [UIDragItem], from source: (any DragSource)?, origin: AnyObject? = nil)
    -> [CarriedItem]
  {
    if let source, !items.isEmpty, !contributors.contains(where: { $0.source === source }) {
      contributors.append((source, source.view))
    }
    let start: Int = carried.count
    for item in items where indexOfItem[ObjectIdentifier(item)] == nil {
      indexOfItem[ObjectIdentifier(item)] = carried.count
      item.itemProvider = loads.gated(item.itemProvider)
      carried.append(CarriedItem(item, from: source, origin: origin))
      facts.items.append(item)
    }
    return Array(carried[start...])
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

  /// Lets go of the views, once nobody will be called again.
  func releaseTargets() {
    visits = []
    target = nil
    confinement = nil
  }
}
