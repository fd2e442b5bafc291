import HoistXcode

/// A storyboard or a nib among the app's resources. Each is read once.
@MainActor final class Archive {
  private static var known: [URL: Archive] = [:]

  let document: InterfaceDocument
  let bundle: Bundle?
  private let classes: AppClasses
  private let elements: [String: InterfaceElement]
  private var reported: Set<String> = []

  private init(_ document: InterfaceDocument, bundle: Bundle?) {
    (self.document, self.bundle) = (document, bundle)
    classes = AppClasses(modules: AssetLibrary.of(bundle).modules + AssetLibrary.main.modules)
    elements = Dictionary(document.root.descendants.compactMap { element in element.id.map { ($0, element) } }) {
      first, _ in first
    }
  }

  /// The archive in a file such as `Main.storyboard`. One that is missing or broken is reported as misuse.
  static func named(_ name: String, in bundle: Bundle?, scene: Scene? = nil) -> Archive? {
    guard let file = AssetLibrary.of(bundle).file(named: name) else {
      Misuse.reportAloud(
        "The app has no \(name). Add it to the target, or to the iOS folder that HoistAdapter compiles.", in: scene)
      return nil
    }
    do {
      let archive: Archive = try known[file] ?? Archive(InterfaceDocument(contentsOf: file), bundle: bundle)
      known[file] = archive
      return archive
    } catch {
      Misuse.reportAloud("\(error)", in: scene)
      return nil
    }
  }

  subscript(id: String?) -> InterfaceElement? { id.flatMap { elements[$0] } }

  /// The app's class for an element, or else `base`.
  func type<Base: NSObject>(of element: InterfaceElement, base: Base.Type) -> Base.Type {
    guard let name = element.customClass, name != "\(base)" else { return base }
    guard let found = classes["\(element["customModule"] ?? "Hoist").\(name)"] else {
      warnUnlessListed(document.unknownClass(of: element))
      return base
    }
    if let type = found as? Base.Type { return type }
    warn(
      document.problem(at: element, "\(element.title) is no \(base), so a plain one stands in. Choose another class."))
    return base
  }

  /// Logs, once, what iOS also goes on after.
  func warn(_ problem: FileProblem, onceFor subject: String? = nil) {
    if reported.insert(subject ?? problem.description).inserted { Misuse.warn(describe(problem)) }
  }

  /// Logs what can be seen in the file alone, unless the `hoist` command has listed that before the app started.
  func warnUnlessListed(_ problem: FileProblem, onceFor subject: String? = nil) {
    if InfoPlist.device == nil { warn(problem, onceFor: subject) }
  }

  /// Reports what iOS answers with an exception. A test records it, and an app goes on without the connection.
  func report(_ problem: FileProblem) { Misuse.warn(describe(problem), in: nil) }

  private func describe(_ problem: FileProblem) -> String {
    "\(problem.file.lastPathComponent):\(problem.line ?? 1): \(problem.message)"
  }
}
