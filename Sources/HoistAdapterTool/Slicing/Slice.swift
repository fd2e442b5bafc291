import SwiftSyntax

/// Finds the declarations that one screen needs, from names alone.
///
/// A member is kept if its type is, and kept code uses its name. Its bodies are built only if the type may have an
/// instance, and then nearest first, up to a budget, since in a large app everything leads to everything. A wrong guess
/// is never silent: what is not kept fails to compile where it is used, and what is not built says so if it is reached.
final class Slice {
  private enum Fact: Hashable {
    /// Kept code uses this name.
    case named(String)
    /// Built code makes an instance of a type of this name, or has it as a string.
    case made(String)
    case kept(ObjectIdentifier)
    /// The type of this whole name is kept.
    case declared(String)
  }

  /// What the language and Foundation call without any code naming it.
  private static let implicitNames: Set<String> = [
    "==", "<", "hash", "description", "debugDescription", "errorDescription", "id", "rawValue", "allCases", "encode",
    "CodingKeys", "wrappedValue", "projectedValue", "callAsFunction", "appendInterpolation", "makeIterator", "next",
    "startIndex", "endIndex", "index", "copy", "supportsSecureCoding", "urlSession", "parser", "object", "loadData",
    "readableTypeIdentifiersForItemProvider", "writableTypeIdentifiersForItemProvider", "itemProviderVisibility",
  ]
  private static let connections: Set<String> = ["IBOutlet", "IBAction", "IBSegueAction", "IBInspectable"]

  private let ownTypes: Set<String>
  /// The names that Hoist's protocols require.
  private let requirements: Set<String>
  private var facts: Set<Fact> = []
  private var waiting: [Fact: [() -> Void]] = [:]
  private var ready: [() -> Void] = []
  /// What may be built, with the bytes of code on the shortest way to its end.
  private var candidates: [(declaration: Declaration, size: Int, distance: Int)] = []
  private var distance: Int = 0

  /// `companions` has, for a class or a string, the classes that Interface Builder makes along with it.
  init(of declarations: [Declaration], requirements: Set<String>, companions: [String: [String]]) {
    ownTypes = Set(declarations.filter { !$0.isExtension }.compactMap(\.typeName))
    self.requirements = requirements
    for declaration in declarations { plan(declaration) }
    for (key, classes) in companions.sorted(by: { $0.key < $1.key }) {
      when([.made(key)]) { for name in classes { self.need(name) } }
    }
  }

  /// Has a type kept and built.
  func need(_ name: String) {
    establish(.named(name))
    establish(.made(name))
  }

  func use(_ references: References) {
    for name in references.names.sorted() { establish(.named(name)) }
    for name in references.made.sorted() { establish(.made(name)) }
  }

  /// Marks what is kept and built. With no budget, which is in bytes of bodies, all that is kept is built.
  func grow(budget: Int?) {
    var left: Int = budget ?? .max
    if budget == nil { for type in ownTypes.sorted() { when([.declared(type)]) { self.need(type.lastComponent) } } }
    while true {
      while let step = ready.popLast() { step() }
      guard let index = candidates.indices.min(by: { candidates[$0].distance < candidates[$1].distance }) else {
        return
      }
      let next = candidates.remove(at: index)
      guard next.size <= left else { continue }
      (left, distance) = (left - next.size, next.distance)
      build(next.declaration)
    }
  }

  private func plan(_ declaration: Declaration) {
    let owner: String? = declaration.parent?.typeName
    let ownType: String? = owner.flatMap { ownTypes.contains($0) ? $0 : nil }
    let context: [Fact] = ownType.map { [.declared($0)] } ?? []
    func keep(if conditions: [Fact]) { when(context + conditions) { self.keep(declaration) } }

    if let type = declaration.typeName, declaration.isExtension {
      guard !declaration.inherited.isEmpty else { return }
      return keep(if: [ownTypes.contains(type) ? .declared(type) : .named(type.lastComponent)])
    }
    for name in declaration.names { keep(if: [.named(name)]) }
    guard let parent = declaration.parent else { return }
    if isImplicit(declaration, in: parent, isOwn: ownType != nil) {
      keep(if: ownType != nil ? [] : [parent.inherited.isEmpty ? .named(owner?.lastComponent ?? "") : kept(parent)])
    } else if let ownType, declaration.isStored && !parent.isProtocol {
      keep(if: [.made(ownType.lastComponent)])
    }
  }

  /// Whether it can take effect with no code using its name.
  private func isImplicit(_ member: Declaration, in parent: Declaration, isOwn: Bool) -> Bool {
    if [.initializerDecl, .subscriptDecl].contains(member.node.kind) { return isOwn || member.names.isEmpty }
    guard isOwn || !parent.inherited.isEmpty else { return false }
    let kinds: [SyntaxKind] = [.enumCaseDecl, .associatedTypeDecl, .typeAliasDecl, .deinitializerDecl]
    if kinds.contains(member.node.kind) || member.has("override") || member.isMarked(Self.connections) { return true }
    // The app does not launch, so its delegate hears nothing.
    return member.names.contains {
      Self.implicitNames.contains($0) || $0.hasPrefix("build") && member.isStatic
        || requirements.contains($0) && !$0.hasPrefix("application") && !member.has("private")
    }
  }

  private func keep(_ declaration: Declaration) {
    guard !declaration.isKept else { return }
    declaration.isKept = true
    if let parent = declaration.parent { keep(parent) }
    for name in References(in: declaration.node, range: declaration.header).names.sorted() { establish(.named(name)) }
    establish(kept(declaration))
    guard let type = declaration.typeName else {
      let owner: String? = declaration.parent?.typeName.flatMap { ownTypes.contains($0) ? $0 : nil }
      let size: Int = declaration.bodies.map(\.statements.byteRange.count).reduce(0, +)
      return when(declaration.isStatic ? [] : owner.map { [.made($0.lastComponent)] } ?? []) {
        self.candidates.append((declaration, size, self.distance + size))
      }
    }
    guard !declaration.isExtension else { return }
    establish(.declared(type))
    // A value can be made by a literal or a case, and the app's delegate is made for code that asks for it.
    if declaration.node.kind != .classDecl || declaration.inherited.contains("UIApplicationDelegate") {
      establish(.made(type.lastComponent))
    }
    when([.made(type.lastComponent)]) { for name in declaration.inherited { self.need(name.lastComponent) } }
  }

  private func build(_ declaration: Declaration) {
    declaration.isBuilt = true
    let references = References(in: declaration.node)
    use(references)
    guard references.makesUnnamedType else { return }
    let candidates: Set<String> = References(in: declaration.node, range: declaration.header).names
    for name in candidates.sorted() + [declaration.parent?.typeName?.lastComponent ?? ""] { establish(.made(name)) }
  }

  private func kept(_ declaration: Declaration) -> Fact { .kept(ObjectIdentifier(declaration)) }

  private func when(_ conditions: [Fact], _ step: @escaping () -> Void) {
    guard let missing = conditions.first(where: { !facts.contains($0) }) else { return ready.append(step) }
    waiting[missing, default: []].append { self.when(conditions, step) }
  }

  private func establish(_ fact: Fact) {
    if facts.insert(fact).inserted { ready += waiting.removeValue(forKey: fact) ?? [] }
  }
}

extension Declaration {
  fileprivate var isProtocol: Bool { node.kind == .protocolDecl }
}

extension String {
  /// The last name of a dotted one.
  var lastComponent: String { utf8.lastIndex(of: 46).map { String(self[index(after: $0)...]) } ?? self }
}
