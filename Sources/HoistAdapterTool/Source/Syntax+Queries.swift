import SwiftSyntax

extension SyntaxProtocol {
  /// The node's bytes in its file, without the space and comments around it.
  var byteRange: Range<Int> {
    let start: Int = positionAfterSkippingLeadingTrivia.utf8Offset
    return start..<max(start, endPositionBeforeTrailingTrivia.utf8Offset)
  }

  /// The nodes around this one, innermost first.
  var ancestors: [Syntax] { Array(sequence(first: Syntax(self), next: \.parent).dropFirst()) }

  /// The type or extension that this node is written in.
  var enclosingGroup: (any DeclGroupSyntax)? {
    ancestors.lazy.compactMap { $0.asProtocol((any DeclGroupSyntax).self) }.first
  }
}

extension TokenSyntax {
  /// Its text without the backticks that may escape a name.
  var bareText: String {
    let text: String = text
    return text.utf8.first == UInt8(ascii: "`") ? text.filter { $0 != "`" } : text
  }
}

extension DeclGroupSyntax {
  /// The name of the type that is declared or extended, with the names of the types around it.
  var qualifiedName: String {
    if let type: TypeSyntax = self.as(ExtensionDeclSyntax.self)?.extendedType { return type.dottedName }
    let name: String = Syntax(self).asProtocol((any NamedDeclSyntax).self)?.name.text ?? ""
    return enclosingGroup.map { "\($0.qualifiedName).\(name)" } ?? name
  }
}

extension TypeSyntax {
  /// The type's name without attributes or generic arguments.
  var dottedName: String {
    if let type: AttributedTypeSyntax = self.as(AttributedTypeSyntax.self) { return type.baseType.dottedName }
    if let type: MemberTypeSyntax = self.as(MemberTypeSyntax.self) {
      return "\(type.baseType.dottedName).\(type.name.text)"
    }
    return self.as(IdentifierTypeSyntax.self)?.name.text ?? trimmedDescription
  }

  /// The names in `A & B`, or the one name of any other type.
  var composedNames: [String] { self.as(CompositionTypeSyntax.self)?.elements.map(\.type.dottedName) ?? [dottedName] }
}

extension AttributeListSyntax {
  func contains(anyOf names: Set<String>) -> Bool {
    contains { $0.as(AttributeSyntax.self).map { names.contains($0.attributeName.dottedName) } ?? false }
  }
}

extension DeclModifierListSyntax {
  subscript(name: String) -> DeclModifierSyntax? { first { $0.name.text == name && $0.detail == nil } }

  /// The access level that is written out, if any.
  var access: String? { ["open", "public", "package", "internal", "fileprivate", "private"].first { self[$0] != nil } }
}

extension FunctionDeclSyntax {
  /// The argument labels as a reference spells them: `_:didSelectRowAt:`.
  var labels: String { signature.parameterClause.parameters.map { $0.firstName.text + ":" }.joined() }
}

/// The declarations in a list of statements or members, including those inside `#if`.
func declarations(in list: some SyntaxProtocol) -> [DeclSyntax] {
  list.children(viewMode: .sourceAccurate).flatMap { item -> [DeclSyntax] in
    let declaration: DeclSyntax? =
      item.as(MemberBlockItemSyntax.self)?.decl ?? item.as(CodeBlockItemSyntax.self)?.item.as(DeclSyntax.self)
    guard let conditional: IfConfigDeclSyntax = declaration?.as(IfConfigDeclSyntax.self) else {
      return declaration.map { [$0] } ?? []
    }
    return conditional.clauses.compactMap(\.elements).flatMap { declarations(in: $0) }
  }
}
