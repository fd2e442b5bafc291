import HoistXcode

/// Makes the objects of one nib, one scene or one prototype cell, and connects them.
///
/// It works in rounds, since a scene's view comes later than its controller. Each round keeps to iOS's order: every
/// initializer, then the connections, then the runtime attributes, then `awakeFromNib()`.
@MainActor final class Loader {
  private struct Entry {
    weak var object: AnyObject?
  }

  let archive: Archive
  /// The loader of the list that a prototype cell belongs to.
  private let outer: Loader?
  weak var scene: StoryboardScene?
  private var objects: [String: Entry] = [:]
  /// The elements that have connections.
  private(set) var sources: [InterfaceElement] = []
  /// What this round has made.
  private var fresh: [(element: InterfaceElement, object: AnyObject)] = []
  /// Objects that nothing else holds, such as a constraint that is not installed.
  var retained: [AnyObject] = []

  init(_ archive: Archive, inside outer: Loader? = nil) {
    (self.archive, self.outer) = (archive, outer)
    scene = outer?.scene
  }

  subscript(id: String?) -> AnyObject? { id.flatMap { objects[$0]?.object } ?? outer?[id] }

  func register(_ object: AnyObject, for element: InterfaceElement) {
    guard let id = element.id else { return }
    fresh.append((element, object))
    if objects.updateValue(Entry(object: object), forKey: id) == nil, !element.list("connections").isEmpty {
      sources.append(element)
    }
  }

  /// Runs `make`, then connects and wakes what it made. An owner was there before, so it is not woken.
  func round<Result>(owner: AnyObject? = nil, _ make: () -> Result) -> Result {
    // An object may load the view of its controller as it wakes.
    let interrupted: [(element: InterfaceElement, object: AnyObject)] = fresh
    fresh = []
    let result: Result = AnimationBlock.withoutAnimation(make)
    let made: [(element: InterfaceElement, object: AnyObject)] = fresh
    fresh = interrupted
    connect(touching: Set(made.compactMap(\.element.id)))
    for (element, object) in made { applyRuntimeAttributes(of: element, to: object) }
    for (_, object) in made where object !== owner { (object as? UIResponder)?.awakeFromNib() }
    return result
  }

  /// Makes an object that stands beside the views in a nib or a scene.
  func makeObject(_ element: InterfaceElement) -> AnyObject? {
    let recognizers: [InterfaceKind?: UIGestureRecognizer.Type] = [
      .gestureRecognizer: UIGestureRecognizer.self, .tapGestureRecognizer: UITapGestureRecognizer.self,
      .pongPressGestureRecognizer: UILongPressGestureRecognizer.self,
      .panGestureRecognizer: UIPanGestureRecognizer.self, .swipeGestureRecognizer: UISwipeGestureRecognizer.self,
      .pinchGestureRecognizer: UIPinchGestureRecognizer.self,
      .rotationGestureRecognizer: UIRotationGestureRecognizer.self,
    ]
    if let base = recognizers[element.kind] { return makeRecognizer(element, base: base) }
    if element.kind == .barButtonItem { return makeBarItem(element) }
    if element.kind == .customObject { return make(element, base: NSObject.self) }
    if element.child(forKey: "frame") != nil { return makeView(element) }
    if element.isLacking { archive.warnUnlessListed(archive.document.lacking(element), onceFor: element.name) }
    return nil
  }

  /// Makes an object by its plain initializer.
  func make<Base: NSObject>(_ element: InterfaceElement, base: Base.Type) -> Base {
    let object: Base = unsafeDowncast(instantiate(archive.type(of: element, base: base)), to: base)
    register(object, for: element)
    return object
  }

  /// Makes an object by `initializer`, in the course of which `fill` runs. If that fails, a plain one stands in.
  func decode<Base: NSObject>(
    _ element: InterfaceElement, base: Base.Type, initialValues: [Any] = [],
    initializer: (Base.Type, NSCoder) -> Base?, fill: @escaping (Base) -> Void
  ) -> Base? {
    for type in [archive.type(of: element, base: base), base] {
      let coder = NibCoder(for: type, initialValues: initialValues) { [unowned self] object in
        register(object, for: element)
        if let object = object as? Base { fill(object) }
      }
      if let object = initializer(type, coder) {
        coder.complete(object)
        return object
      }
      archive.report(
        archive.document.problem(at: element, "The init?(coder:) of \(element.title) gave nil. Call super in it."))
    }
    return nil
  }

  private func makeRecognizer(_ element: InterfaceElement, base: UIGestureRecognizer.Type) -> UIGestureRecognizer {
    let recognizer: UIGestureRecognizer = make(element, base: base)
    recognizer.isEnabled = element.flag("enabled") ?? true
    recognizer.cancelsTouchesInView = element.flag("cancelsTouchesInView") ?? true
    let fingers: Int = element.integer("numberOfTouchesRequired") ?? 1
    switch recognizer {
    case let tap as UITapGestureRecognizer:
      (tap.numberOfTapsRequired, tap.numberOfTouchesRequired) = (element.integer("numberOfTapsRequired") ?? 1, fingers)
    case let press as UILongPressGestureRecognizer:
      press.minimumPressDuration = element.number("minimumPressDuration") ?? 0.5
      (press.allowableMovement, press.numberOfTouchesRequired) = (element.number("allowableMovement") ?? 10, fingers)
    case let pan as UIPanGestureRecognizer:
      pan.minimumNumberOfTouches = element.integer("minimumNumberOfTouches") ?? 1
      pan.maximumNumberOfTouches = element.integer("maximumNumberOfTouches") ?? .max
    case let swipe as UISwipeGestureRecognizer:
      let directions: [String?: UISwipeGestureRecognizer.Direction] = ["left": .left, "up": .up, "down": .down]
      (swipe.direction, swipe.numberOfTouchesRequired) = (directions[element["direction"]] ?? .right, fingers)
    default: break
    }
    return recognizer
  }
}

extension AnimationBlock {
  /// A cell may be made in the middle of an animated update, whose curve is not meant for its first frames.
  fileprivate static func withoutAnimation<Result>(_ body: () -> Result) -> Result {
    var results: [Result] = []
    run(nil) { results.append(body()) }
    return results[0]
  }
}
