import HoistXcode

/// A `.storyboard` file among the app's resources, from which controllers are made.
@preconcurrency @MainActor public final class UIStoryboard: NSObject {
  /// Makes a controller from a coder, in place of its `init?(coder:)`.
  typealias Creator = (NSCoder) -> UIViewController?

  /// A scene may hold itself through its containers and references, which would never end.
  private static let depthLimit: Int = 32
  private static var depth: Int = 0

  private let name: String
  private let bundle: Bundle?
  private lazy var archive: Archive? = Archive.named("\(name).storyboard", in: bundle)

  /// Names a storyboard. The file is read when it is first used.
  public init(name: String, bundle storyboardBundleOrNil: Bundle?) {
    (self.name, bundle) = (name, storyboardBundleOrNil)
  }

  /// Makes the controller that the storyboard marks as its first, if it marks one.
  public func instantiateInitialViewController() -> UIViewController? { controller(named: nil, creator: nil) }

  /// Makes the first controller by `creator`, or by its `init?(coder:)`.
  public func instantiateInitialViewController<Controller: UIViewController>(creator: ((NSCoder) -> Controller?)?)
    -> Controller?
  {
    controller(named: nil, creator: creator) as? Controller
  }

  /// Makes the controller that has a storyboard ID.
  public func instantiateViewController(withIdentifier identifier: String) -> UIViewController {
    controller(named: identifier, creator: nil) ?? UIViewController()
  }

  /// Makes the controller that has a storyboard ID by `creator`, or by its `init?(coder:)`.
  public func instantiateViewController<Controller: UIViewController>(
    identifier: String, creator: ((NSCoder) -> Controller?)? = nil
  ) -> Controller {
    let made: UIViewController = controller(named: identifier, creator: creator) ?? UIViewController()
    guard let controller = made as? Controller else {
      fatalError("\"\(identifier)\" in \(name).storyboard is a \(type(of: made)), not a \(Controller.self).")
    }
    return controller
  }

  /// Runs `body`, which makes controllers inside others, unless that has gone too deep.
  static func nesting<Result>(at element: InterfaceElement, of archive: Archive, _ body: () -> Result?) -> Result? {
    guard depth < depthLimit else {
      archive.report(
        archive.document.problem(at: element, "\(element.title) holds itself. Remove a segue or a reference."))
      return nil
    }
    depth += 1
    defer { depth -= 1 }
    return body()
  }

  /// Makes the controller of an object id, which may refer to another storyboard.
  func controller(withID id: String?, creator: Creator?) -> UIViewController? {
    guard let archive, let element = archive[id] else { return nil }
    return Self.nesting(at: element, of: archive) {
      guard element.name == "viewControllerPlaceholder" else {
        return StoryboardScene(element, of: archive, in: self).makeController(creator: creator)
      }
      let other: UIStoryboard = element["storyboardName"].map { UIStoryboard(name: $0, bundle: bundle) } ?? self
      return other.controller(named: element["referencedIdentifier"], creator: creator)
    }
  }

  private func controller(named identifier: String?, creator: Creator?) -> UIViewController? {
    guard let root = archive?.document.root else { return nil }
    guard let identifier else { return controller(withID: root["initialViewController"], creator: creator) }
    let named: [InterfaceElement] = root.list("scenes").flatMap { $0.list("objects") }.filter {
      $0["storyboardIdentifier"] != nil
    }
    if let element = named.first(where: { $0["storyboardIdentifier"] == identifier }) {
      return controller(withID: element.id, creator: creator)
    }
    Misuse.reportAloud(
      "\(name).storyboard has no controller with the storyboard ID \"\(identifier)\". Its IDs are: "
        + "\(named.compactMap { $0["storyboardIdentifier"] }).")
    return nil
  }
}
