import SwiftParser
import SwiftSyntax

/// A file of the app, or of its stand-ins, as a tree of declarations.
final class DeclaredFile {
  /// How a report names it.
  let name: String
  let bytes: [UInt8]
  let tree: SourceFileSyntax
  /// Those at the top level.
  private(set) var declarations: [Declaration] = []

  init(name: String, text: String) {
    (self.name, bytes, tree) = (name, Array(text.utf8), Parser.parse(source: text))
    declarations = Declaration.all(in: tree.statements, parent: nil)
  }

  /// Its declarations at every depth, each before those inside it.
  var everyDeclaration: [Declaration] { declarations.flatMap(\.family) }

  func text(in range: Range<Int>) -> String { String(decoding: bytes[range], as: UTF8.self) }

  /// Its text with some ranges replaced, which must be in order. Every line keeps its place.
  func text(replacing edits: [(range: Range<Int>, text: String)]) -> String {
    var (result, offset): (String, Int) = ("", 0)
    for (range, replacement) in edits {
      result += text(in: offset..<range.lowerBound) + replacement
      result += String(repeating: "\n", count: bytes.lineBreaks(in: range))
      offset = range.upperBound
    }
    return result + text(in: offset..<bytes.count)
  }
}

/// A type, an extension, a member or a global: the unit that a slice keeps or drops, and that a stand-in replaces.
final class Declaration {
  /// The statements of a function, an initializer or an accessor.
  struct Body {
    let statements: CodeBlockItemListSyntax
    let givesValue: Bool
  }

  let node: Syntax
  /// Its bytes, with the semicolon that may follow it.
  let range: Range<Int>
  private(set) weak var parent: Declaration?
  let group: (any DeclGroupSyntax)?
  /// The whole name of the type that it declares or extends.
  let typeName: String?
  private(set) var members: [Declaration] = []
  var isKept: Bool = false
  /// Whether its bodies are kept too.
  var isBuilt: Bool = false

  private init(_ node: Syntax, item: Syntax, parent: Declaration?) {
    (self.node, range, self.parent) = (node, item.byteRange, parent)
    group = node.asProtocol((any DeclGroupSyntax).self)
    typeName = group?.qualifiedName
    if let group { members = Self.all(in: group.memberBlock.members, parent: self) }
  }

  fileprivate static func all(in list: some SyntaxProtocol, parent: Declaration?) -> [Declaration] {
    list.children(viewMode: .sourceAccurate).flatMap { item -> [Declaration] in
      guard let node = item.children(viewMode: .sourceAccurate).first, !node.is(ImportDeclSyntax.self) else {
        return []
      }
      guard let conditional = node.as(IfConfigDeclSyntax.self) else {
        return [Declaration(node, item: item, parent: parent)]
      }
      return conditional.clauses.compactMap(\.elements).flatMap { all(in: $0, parent: parent) }
    }
  }

  var family: [Declaration] { [self] + members.flatMap(\.family) }
  var isExtension: Bool { node.kind == .extensionDecl }
  var isStatic: Bool { has("static") || has("class") }
  var inherited: [String] { group?.inheritanceClause?.inheritedTypes.flatMap(\.type.composedNames) ?? [] }

  /// The names by which other code refers to it. An initializer or a subscript is known by its first label.
  lazy var names: [String] = {
    if let cases = node.as(EnumCaseDeclSyntax.self) { return cases.elements.map(\.name.bareText) }
    if let variable = node.as(VariableDeclSyntax.self) {
      return variable.bindings.flatMap { $0.pattern.tokens(viewMode: .sourceAccurate).map(\.bareText) }
    }
    if let named = node.asProtocol((any NamedDeclSyntax).self) { return [named.name.bareText] }
    let label: TokenSyntax? =
      node.as(InitializerDeclSyntax.self)?.signature.parameterClause.parameters.first?.firstName
      ?? node.as(SubscriptDeclSyntax.self)?.parameterClause.parameters.first.flatMap {
        $0.secondName == nil ? nil : $0.firstName
      }
    return label.map { $0.text == "_" ? [] : [$0.bareText + ":"] } ?? []
  }()

  /// What it has in common with a stand-in for it: `Sync`, `Sync.count()`.
  var key: String { typeName ?? node.standInName }

  var bodies: [Body] {
    if let block = node.asProtocol((any WithOptionalCodeBlockSyntax).self)?.body {
      let result: ReturnClauseSyntax? = node.as(FunctionDeclSyntax.self)?.signature.returnClause
      return [Body(statements: block.statements, givesValue: result != nil || node.kind == .initializerDecl)]
    }
    let blocks: [AccessorBlockSyntax] =
      node.as(VariableDeclSyntax.self)?.bindings.compactMap(\.accessorBlock)
      ?? [node.as(SubscriptDeclSyntax.self)?.accessorBlock].compactMap { $0 }
    return blocks.flatMap { block -> [Body] in
      switch block.accessors {
      case .getter(let statements): [Body(statements: statements, givesValue: true)]
      case .accessors(let accessors):
        accessors.compactMap { accessor in
          accessor.body.map {
            Body(
              statements: $0.statements,
              givesValue: !["set", "didSet", "willSet"].contains(accessor.accessorSpecifier.text))
          }
        }
      @unknown default: []
      }
    }
  }

  /// The bytes that other declarations can depend on: all but its bodies and its members.
  var header: Range<Int> {
    let end: Int? = group?.memberBlock.position.utf8Offset ?? bodies.first?.statements.position.utf8Offset
    return range.lowerBound..<max(range.lowerBound, end ?? range.upperBound)
  }

  /// Whether each instance has it, whether or not any code reads it.
  var isStored: Bool {
    guard let variable = node.as(VariableDeclSyntax.self), parent != nil, !isStatic, !has("lazy") else { return false }
    return variable.bindings.contains { $0.accessorBlock == nil } || bodies.allSatisfy { !$0.givesValue }
  }

  func has(_ modifier: String) -> Bool { node.asProtocol((any WithModifiersSyntax).self)?.modifiers[modifier] != nil }

  func isMarked(_ attributes: Set<String>) -> Bool {
    node.asProtocol((any WithAttributesSyntax).self)?.attributes.contains(anyOf: attributes) == true
  }
}
