import SwiftSyntax

/// Avoids a link failure in debug builds of Swift 6.3.
///
/// A subclass of a `@preconcurrency` class passes that on to its members, which drops `@MainActor` and `@Sendable` from
/// their symbols. But a further subclass in another file refers to the symbols with those left in, unless each such
/// member is marked itself.
struct InheritedPreconcurrency {
  let index: TypeIndex
  /// The app's type aliases, any of which may hide such an attribute.
  private let aliases: Set<String>

  init(files: [SourceFile], index: TypeIndex) {
    self.index = index
    aliases = Set(files.flatMap { $0.nodes(TypeAliasDeclSyntax.self) }.map(\.name.text))
  }

  func rewrite() {
    for type in index.appTypes where type.isClass && inheritsPreconcurrency(type) {
      guard let file: SourceFile = type.file, let group: any DeclGroupSyntax = type.declaration,
        group.modifiers["final"] == nil
      else { continue }
      for member in declarations(in: group.memberBlock.members) where mayMentionConcurrency(member) {
        let attributes: AttributeListSyntax? = member.asProtocol((any WithAttributesSyntax).self)?.attributes
        if attributes?.contains(anyOf: ["preconcurrency"]) == false { file.insert("@preconcurrency ", before: member) }
      }
    }
  }

  private func inheritsPreconcurrency(_ type: TypeRecord) -> Bool {
    ([type] + index.superclasses(of: type)).flatMap { [$0] + index.protocols(of: $0) }
      .contains { $0.declaration?.attributes.contains(anyOf: ["preconcurrency"]) == true }
  }

  private func mayMentionConcurrency(_ member: DeclSyntax) -> Bool {
    let types: [(any SyntaxProtocol)?] =
      switch member.as(DeclSyntaxEnum.self) {
      case .functionDecl(let node): [node.genericParameterClause, node.signature, node.genericWhereClause]
      case .initializerDecl(let node): [node.genericParameterClause, node.signature, node.genericWhereClause]
      case .subscriptDecl(let node): [node.parameterClause, node.returnClause]
      case .variableDecl(let node): node.bindings.map { $0.typeAnnotation ?? $0.initializer }
      default: []
      }
    return types.compactMap { $0 }.flatMap { $0.tokens(viewMode: .sourceAccurate) }.contains {
      $0.text == "Sendable" || $0.text.hasSuffix("Actor") || aliases.contains($0.text)
    }
  }
}
