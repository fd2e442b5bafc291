import SwiftParser
import SwiftSyntax

/// A file's public declarations, without their bodies and comments.
///
/// That is all that the adapter needs of Hoist, and the `hoist` command reads it in a tenth of the time.
func outline(ofSource text: String) -> String { outline(of: Parser.parse(source: text).statements, inProtocol: false) }

private func outline(of list: some SyntaxProtocol, inProtocol: Bool) -> String {
  declarations(in: list).compactMap { declaration -> String? in
    let access: String? = declaration.asProtocol((any WithModifiersSyntax).self)?.modifiers.access
    guard inProtocol || ["public", "open"].contains(access) || declaration.is(ExtensionDeclSyntax.self) else {
      return nil
    }
    if let group = declaration.asProtocol((any DeclGroupSyntax).self) {
      let members: String = outline(of: group.memberBlock.members, inProtocol: group.is(ProtocolDeclSyntax.self))
      return "\(text(of: declaration, before: group.memberBlock)) {\n\(members)\n}"
    }
    if let body = declaration.asProtocol((any WithOptionalCodeBlockSyntax).self)?.body {
      return text(of: declaration, before: body)
    }
    guard let binding = declaration.as(VariableDeclSyntax.self)?.bindings.first else {
      return declaration.trimmedDescription
    }
    return text(of: declaration, before: binding.initializer.map(Syntax.init) ?? binding.accessorBlock.map(Syntax.init))
  }.joined(separator: "\n")
}

private func text(of node: DeclSyntax, before part: (some SyntaxProtocol)?) -> String {
  let length: Int = (part?.byteRange.lowerBound ?? node.byteRange.upperBound) - node.byteRange.lowerBound
  return String(decoding: node.trimmedDescription.utf8.prefix(length), as: UTF8.self)
}
