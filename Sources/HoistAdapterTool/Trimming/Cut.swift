import SwiftSyntax

/// The smallest piece of a file that can go so that one error of the compiler does.
///
/// A piece that was too small fails again in the next round, and the one around it then goes.
struct Cut {
  enum Kind: String { case `import`, conformance, statement, value, outlet, initializer, member, type, `extension` }

  /// Whole words of a method's name, so that `droppingPrefix` and `removeItem` do not count.
  nonisolated(unsafe) private static let dragWords: Regex<Substring> =
    /(?:\b|:)(?:drag|drop)(?![a-z])|(?:Drag|Drop)(?![a-z])|:(?:itemsFor|canHandle|move(?:Row|Item)|cellFor|numberOf|targetIndexPath)|^numberOfSections/

  let kind: Kind
  let node: Syntax
  let range: Range<Int>
  /// The names that go with it.
  let names: [String]

  private init(_ kind: Kind, _ node: some SyntaxProtocol, range: Range<Int>? = nil, names: [String] = []) {
    (self.kind, self.node, self.range, self.names) = (kind, Syntax(node), range ?? node.byteRange, names)
  }

  init?(for message: String, at token: TokenSyntax) {
    // An error at the end of a body says that it gives no value, or leaves something unset.
    if let block = token.parent, token.tokenKind == .rightBrace, block.isBody,
      token.previousToken(viewMode: .sourceAccurate).map(Self.endsStop) != true
    {
      self.init(.value, token, range: token.byteRange.lowerBound..<token.byteRange.lowerBound)
      return
    }
    for node in token.ancestors {
      if let entry = node.as(InheritedTypeSyntax.self), !entry.isSuperclass {
        self = Self.conformance(entry)
      } else if let group = node.asProtocol((any DeclGroupSyntax).self),
        let entry = group.conformance(blamedBy: message)
      {
        self = Self.conformance(entry)
      } else if let type = node.as(ClassDeclSyntax.self), message.hasSuffix("has no initializers") {
        let end: Int = type.memberBlock.rightBrace.byteRange.lowerBound
        self.init(.initializer, type.name, range: end..<end, names: ["\(type.qualifiedName).init()"])
      } else if let value = node.as(InitializerClauseSyntax.self)?.value, node.parent?.kind == .functionParameter {
        guard !value.trimmedDescription.contains("_hoistNeedsValue") else { continue }
        self.init(.value, value)
      } else if let item = node.as(CodeBlockItemSyntax.self), item.ancestors.contains(where: \.isBody) {
        guard !item.calls("_hoistNeedsValue") else { continue }
        self.init(
          item.calls("_hoistLeftOut") || item.givesValue ? .value : .statement, item, names: item.item.declaredNames)
      } else if let type = node.as(VariableDeclSyntax.self)?.outletType, type.byteRange.overlaps(token.byteRange) {
        self.init(.outlet, type)
      } else if node.is(MemberBlockItemSyntax.self) || node.is(CodeBlockItemSyntax.self),
        let part = node.children(viewMode: .sourceAccurate).first
      {
        self = Self.declaration(part, item: node)
      } else {
        continue
      }
      return
    }
    return nil
  }

  /// What stands in its place. `place` is where the app's own file has it.
  func replacement(at place: String) -> String {
    switch kind {
    case .statement: Self.call(at: place, givingValueIn: nil) + semicolon
    case .value where node.is(ExprSyntax.self): "{ \(stop(at: place)) }()"
    case .value:
      (needsSeparator ? "; " : "") + stop(at: place) + semicolon
    case .outlet: "UIView!"
    // Most of Apple's modules bring UIKit or Foundation with them.
    case .import: names == ["UIKit"] ? "" : "import UIKit"
    // A class that has lost its initializers keeps its other members, with one that nothing can call.
    case .initializer: range.isEmpty ? "init(_: Never) { fatalError() }" : ""
    case .conformance, .member, .type, .extension: ""
    }
  }

  /// The statement that tells of left-out code as it is reached, and ends the program if that had to give a value.
  static func call(at place: String, givingValueIn member: String?) -> String {
    member.map { "_hoistNeedsValue(\(place.debugDescription), in: \($0.debugDescription))" }
      ?? "_hoistLeftOut(\(place.debugDescription))"
  }

  /// The later uses of the local names that go with it. Left alone, one could come to mean a property of that name.
  var dependants: [(name: String, cut: Cut)] {
    guard kind == .statement, let block = node.parent else { return [] }
    let locals = Set<String>(names.flatMap { $0.split { "(), ".contains($0) }.map(String.init) })
    return (locals.isEmpty ? [] : Array(block.tokens(viewMode: .sourceAccurate))).compactMap { token in
      guard token.position.utf8Offset >= range.upperBound, locals.contains(token.text),
        token.parent?.kind == .declReferenceExpr || token.isShorthandBinding,
        token.previousToken(viewMode: .sourceAccurate)?.tokenKind != .period
      else { return nil }
      return Cut(for: "", at: token).map { (token.text, $0) }
    }
  }

  /// The member or the global whose body it is in.
  var member: Syntax? { node.ancestors.last { $0.isMemberOrGlobal } }

  /// The drag, drop and data-source methods that it is in, or that are in it.
  var dragMethods: [String] {
    let functions: [Syntax] =
      node.ancestors + node.tokens(viewMode: .sourceAccurate).compactMap { $0.text == "func" ? $0.parent : nil }
    return functions.compactMap { $0.as(FunctionDeclSyntax.self) }.map { "\($0.name.text)(\($0.labels))" }.filter {
      $0.contains(Self.dragWords)
    }
  }

  private func stop(at place: String) -> String { Self.call(at: place, givingValueIn: member?.standInName ?? "it") }

  private var semicolon: String { node.as(CodeBlockItemSyntax.self)?.semicolon?.text ?? "" }

  /// Whether it is added after a statement that has no semicolon.
  private var needsSeparator: Bool {
    range.isEmpty && ![";", "{", "in"].contains(node.previousToken(viewMode: .sourceAccurate)?.text)
  }

  /// An extension's names are its type's and then its members'.
  private static func declaration(_ part: Syntax, item: Syntax) -> Cut {
    if let members = part.as(ExtensionDeclSyntax.self)?.memberBlock.members {
      return Cut(.extension, item, names: part.declaredNames + declarations(in: members).flatMap(\.declaredNames))
    }
    if part.is(InitializerDeclSyntax.self) { return Cut(.initializer, item, names: [part.standInName]) }
    let isType: Bool = part.asProtocol((any DeclGroupSyntax).self) != nil
    return Cut(part.is(ImportDeclSyntax.self) ? .import : isType ? .type : .member, item, names: part.declaredNames)
  }

  private static func endsStop(_ token: TokenSyntax) -> Bool {
    token.parent?.as(CodeBlockItemSyntax.self)?.calls("_hoistNeedsValue") == true
  }

  /// The comma or the colon that joins it to the others goes too.
  private static func conformance(_ entry: InheritedTypeSyntax) -> Cut {
    let start: Int =
      (entry.trailingComma == nil ? entry.previousToken(viewMode: .sourceAccurate) : nil)?.byteRange.lowerBound
      ?? entry.byteRange.lowerBound
    return Cut(.conformance, entry, range: start..<entry.byteRange.upperBound, names: [entry.type.dottedName])
  }
}

extension SyntaxProtocol {
  fileprivate var isBody: Bool { [.codeBlock, .closureExpr, .accessorBlock].contains(kind) }

  fileprivate var isMemberOrGlobal: Bool {
    [.functionDecl, .initializerDecl, .deinitializerDecl, .subscriptDecl, .variableDecl].contains(kind)
  }
}

extension TokenSyntax {
  /// As in `if let name {`.
  fileprivate var isShorthandBinding: Bool {
    parent?.parent?.as(OptionalBindingConditionSyntax.self).map { $0.initializer == nil } == true
  }
}

extension CodeBlockItemSyntax {
  fileprivate func calls(_ function: String) -> Bool { firstToken(viewMode: .sourceAccurate)?.text == function }

  /// Going on without it would be to make up a result, or the answer to a `guard`.
  fileprivate var givesValue: Bool {
    item.as(ReturnStmtSyntax.self)?.expression != nil || item.is(ThrowStmtSyntax.self) || item.is(GuardStmtSyntax.self)
  }
}

extension InheritedTypeSyntax {
  /// Syntax cannot tell a class's superclass from its first protocol, but names usually can.
  fileprivate var isSuperclass: Bool {
    parent?.parent?.parent?.is(ClassDeclSyntax.self) == true
      && previousToken(viewMode: .sourceAccurate)?.tokenKind == .colon
      && !type.dottedName.contains(/(Delegate|DataSource|Protocol|able|ible|ing|ObservableObject)$/)
  }
}

extension DeclGroupSyntax {
  fileprivate func conformance(blamedBy message: String) -> InheritedTypeSyntax? {
    guard message.contains("conform") else { return nil }
    return inheritanceClause?.inheritedTypes.first { message.contains("protocol '\($0.type.dottedName)'") }
  }
}

extension VariableDeclSyntax {
  /// The type of an outlet to a view that Hoist lacks, which can hold the blank that stands in for that.
  fileprivate var outletType: TypeSyntax? {
    guard attributes.contains(anyOf: ["IBOutlet"]), let type = bindings.first?.typeAnnotation?.type else { return nil }
    return type.trimmedDescription.wholeMatch(of: /\w+[!?]/) == nil || type.trimmedDescription == "UIView!" ? nil : type
  }
}
