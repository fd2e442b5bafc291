import SwiftSyntax

/// The smallest piece of a file that can go so that one error of the compiler does.
///
/// A piece that was too small fails again in the next round, and the one around it then goes.
struct Cut {
  enum Kind: String { case `import`, conformance, statement, value, outlet, member, type }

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
      } else if let item = node.as(CodeBlockItemSyntax.self), item.ancestors.contains(where: \.isBody) {
        guard !item.calls("_hoistNeedsValue") else { continue }
        self.init(
          item.calls("_hoistLeftOut") || item.givesValue ? .value : .statement, item, names: item.item.declaredNames)
      } else if let type = node.as(VariableDeclSyntax.self)?.outletType, type.byteRange.overlaps(token.byteRange) {
        self.init(.outlet, type)
      } else if node.is(MemberBlockItemSyntax.self) || node.is(CodeBlockItemSyntax.self),
        let part = node.children(viewMode: .sourceAccurate).first
      {
        let isType: Bool = part.asProtocol((any DeclGroupSyntax).self) != nil
        self.init(part.is(ImportDeclSyntax.self) ? .import : isType ? .type : .member, node, names: part.declaredNames)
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
    case .statement: "_hoistLeftOut(\(place.debugDescription));"
    case .value: "\(needsSeparator ? "; " : "")_hoistNeedsValue(\(place.debugDescription));"
    case .outlet: "UIView!"
    // Most of Apple's modules bring UIKit or Foundation with them.
    case .import: names == ["UIKit"] ? "" : "import UIKit"
    case .conformance, .member, .type: ""
    }
  }

  /// The drag, drop and data-source methods that it is in, or that are in it.
  var dragMethods: [String] {
    let functions: [Syntax] =
      node.ancestors + node.tokens(viewMode: .sourceAccurate).compactMap { $0.text == "func" ? $0.parent : nil }
    return functions.compactMap { $0.as(FunctionDeclSyntax.self) }.map { "\($0.name.text)(\($0.labels))" }.filter {
      $0.contains(/(?i)drag|drop|itemsFor|canHandle|move(Row|Item)|cellFor|numberOf|targetIndexPath/)
    }
  }

  /// Whether it is added after a statement that has no semicolon.
  private var needsSeparator: Bool {
    range.isEmpty && ![";", "{", "in"].contains(node.previousToken(viewMode: .sourceAccurate)?.text)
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

  fileprivate var declaredNames: [String] {
    if let variable = self.as(VariableDeclSyntax.self) { return variable.bindings.map(\.pattern.trimmedDescription) }
    if let module = self.as(ImportDeclSyntax.self) { return [module.path.trimmedDescription] }
    if let group = Syntax(self).asProtocol((any DeclGroupSyntax).self) { return [group.qualifiedName] }
    return Syntax(self).asProtocol((any NamedDeclSyntax).self).map { [$0.name.text] } ?? []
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
