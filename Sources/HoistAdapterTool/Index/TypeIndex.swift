import SwiftSyntax

/// What is known of one type, from its declaration and all its extensions.
final class TypeRecord {
  let name: String
  /// The declaration, unless the type is only extended.
  var declaration: (any DeclGroupSyntax)?
  /// The file of the declaration, or nil if the app does not declare the type.
  var file: SourceFile?
  /// The superclass and the protocols, as written.
  var inherited: [String] = []
  var members: [Member] = []
  var hasAssociatedType: Bool = false

  init(name: String) { self.name = name }

  var isClass: Bool { declaration?.is(ClassDeclSyntax.self) ?? false }
  var isProtocol: Bool { declaration?.is(ProtocolDeclSyntax.self) ?? false }

  /// The methods that a protocol requires.
  var requirements: [Member] { isProtocol ? members.filter { !$0.isInExtension && $0.function != nil } : [] }

  /// Whether a conforming type may leave a requirement out.
  func isOptional(_ requirement: Member) -> Bool {
    requirement.modifiers["optional"] != nil || members.contains { $0.isInExtension && $0.key == requirement.key }
  }
}

/// The types of the app and of Hoist, by name. It works from syntax alone, without checking types.
final class TypeIndex {
  private var records: [String: TypeRecord] = [:]
  private var aliases: [String: [String]] = [:]
  /// The types that the app declares or extends, in a fixed order.
  private(set) var appTypes: [TypeRecord] = []
  /// The optional methods of delegate protocols, by base name.
  private(set) var optionalMethods: [String: [Member]] = [:]
  /// The names of the app's properties.
  private(set) var propertyNames: Set<String> = []

  init(app: [SourceFile], framework: [SourceFileSyntax]) {
    for tree in framework { add(declarations(in: tree.statements), in: nil, file: nil) }
    for file in app { add(declarations(in: file.tree.statements), in: nil, file: file) }
    let all: [TypeRecord] = records.values.sorted { $0.name < $1.name }
    appTypes = all.filter { $0.file != nil || $0.members.contains { $0.file != nil } }
    optionalMethods = Dictionary(grouping: all.flatMap(optionalRequirements(of:)), by: \.name)
    propertyNames = Set(appTypes.flatMap(\.members).filter { $0.file != nil && $0.function == nil }.map(\.name))
  }

  /// The types that a name means inside the type `scope`: one, or several for an alias of a composition.
  func resolve(_ name: String, in scope: String = "", depth: Int = 0) -> [TypeRecord] {
    let outer: [Substring] = scope.split(separator: ".")
    for count in (0...outer.count).reversed() {
      let candidate: String = (outer.prefix(count) + [name[...]]).joined(separator: ".")
      if let names: [String] = aliases[candidate], depth < 16 {
        return names.flatMap { resolve($0, in: scope, depth: depth + 1) }
      }
      if let record: TypeRecord = records[candidate] { return [record] }
    }
    return name.hasPrefix("UIKit.") ? resolve(String(name.dropFirst(6))) : []
  }

  /// A class's superclasses, nearest first.
  func superclasses(of type: TypeRecord) -> [TypeRecord] {
    var chain: [TypeRecord] = [type]
    while let next: TypeRecord = chain.last.flatMap({ parents(of: $0).first(where: \.isClass) }),
      !chain.contains(where: { $0 === next })
    {
      chain.append(next)
    }
    return Array(chain.dropFirst())
  }

  /// The protocols that a type itself adopts, and those that they refine. A protocol counts as its own.
  func protocols(of type: TypeRecord) -> [TypeRecord] {
    var found: [TypeRecord] = []
    var pending: [TypeRecord] = type.isProtocol ? [type] : parents(of: type)
    while let next: TypeRecord = pending.popLast() {
      guard next.isProtocol, !found.contains(where: { $0 === next }) else { continue }
      found.append(next)
      pending += parents(of: next)
    }
    return found
  }

  /// The requirements that Objective-C would find at run time. A default in the app's own extension is not one.
  func optionalRequirements(of type: TypeRecord) -> [Member] {
    type.requirements.filter { type.file == nil ? type.isOptional($0) : $0.modifiers["optional"] != nil }
  }

  private func parents(of type: TypeRecord) -> [TypeRecord] { type.inherited.flatMap { resolve($0, in: type.name) } }

  private func record(named name: String) -> TypeRecord {
    let record: TypeRecord = records[name] ?? TypeRecord(name: name)
    records[name] = record
    return record
  }

  private func add(_ list: [DeclSyntax], in group: (any DeclGroupSyntax)?, file: SourceFile?) {
    let owner: TypeRecord? = group.map { record(named: $0.qualifiedName) }
    for declaration in list {
      if let inner: any DeclGroupSyntax = declaration.asProtocol((any DeclGroupSyntax).self) {
        add(inner, file: file)
      } else if let alias: TypeAliasDeclSyntax = declaration.as(TypeAliasDeclSyntax.self) {
        aliases[(owner.map { $0.name + "." } ?? "") + alias.name.text] = alias.initializer.value.composedNames
      } else if declaration.is(AssociatedTypeDeclSyntax.self) {
        owner?.hasAssociatedType = true
      } else if let group, let member = Member(declaration, in: group, file: file) {
        owner?.members.append(member)
      }
    }
  }

  private func add(_ group: any DeclGroupSyntax, file: SourceFile?) {
    let name: String = group.qualifiedName
    let isExtension: Bool = group.is(ExtensionDeclSyntax.self)
    // A type of the app hides one of Hoist's that has the same name.
    if !isExtension, file != nil, records[name]?.declaration != nil, records[name]?.file == nil { records[name] = nil }
    let type: TypeRecord = record(named: name)
    if !isExtension { (type.declaration, type.file) = (group, file) }
    type.inherited += group.inheritanceClause?.inheritedTypes.flatMap(\.type.composedNames) ?? []
    add(declarations(in: group.memberBlock.members), in: group, file: file)
  }
}
