import SwiftSyntax

/// Adapts the `optional` methods of the app's own protocols.
///
/// Each becomes a throwing requirement whose default throws. A method that does not throw still satisfies it, and
/// `try?` at the call gives nil exactly when the method is not implemented.
struct OptionalRequirements {
  let file: SourceFile

  /// The statement with which generated code in `file` says that a method is not implemented.
  static func notImplemented(in file: SourceFile) -> String {
    file.append("private struct _HoistNotImplemented: Swift.Error {}")
    return "throw _HoistNotImplemented()"
  }

  func rewrite() {
    for node in file.nodes(ProtocolDeclSyntax.self) {
      for declaration in declarations(in: node.memberBlock.members) {
        guard
          let modifier: DeclModifierSyntax = declaration.asProtocol((any WithModifiersSyntax).self)?.modifiers[
            "optional"]
        else { continue }
        file.erase(modifier)
        if let function: FunctionDeclSyntax = declaration.as(FunctionDeclSyntax.self) {
          addDefault(for: function, of: node)
        } else {
          file.refuse(
            declaration,
            "only a method can be an optional requirement. Make this one required, with a default in an extension.")
        }
      }
    }
  }

  private func addDefault(for function: FunctionDeclSyntax, of node: ProtocolDeclSyntax) {
    let forwarding = Forwarding(function, in: file, throwing: true)
    let signature: FunctionSignatureSyntax = function.signature
    if signature.effectSpecifiers?.throwsClause == nil {
      file.insert(" throws", after: signature.effectSpecifiers.map(Syntax.init) ?? Syntax(signature.parameterClause))
    }
    let method: String = words(
      file.adaptedText(of: function.attributes), node.modifiers["public"] == nil ? "" : "public",
      file.adaptedText(of: function.modifiers), "func \(function.name.text)\(forwarding.parameters)",
      forwarding.effectsAndResult, "{ \(Self.notImplemented(in: file)) }")
    file.append(file.attribute("extension \(node.qualifiedName) { \(method) }", to: function))
  }
}
