import SwiftSyntax

/// What a user would write in place of a member or a global.
extension SyntaxProtocol {
  /// As in `Sync.count()` or `Sync.init(store:)`.
  var standInName: String {
    let labels: (FunctionParameterListSyntax) -> String = { "(" + $0.map { $0.firstName.text + ":" }.joined() + ")" }
    let name: String =
      switch Syntax(self).as(SyntaxEnum.self) {
      case .functionDecl(let node): node.name.text + labels(node.signature.parameterClause.parameters)
      case .initializerDecl(let node): "init" + labels(node.signature.parameterClause.parameters)
      case .subscriptDecl(let node): "subscript" + labels(node.parameterClause.parameters)
      case .deinitializerDecl: "deinit"
      default: declaredNames.joined(separator: ", ")
      }
    return enclosingGroup.map { "\($0.qualifiedName).\(name)" } ?? name
  }

  /// Its declaration with the body left to write, in an extension if it is a member.
  var standInOutline: String {
    let end: Int? =
      Syntax(self).asProtocol((any WithOptionalCodeBlockSyntax).self)?.body?.position.utf8Offset
      ?? self.as(SubscriptDeclSyntax.self)?.accessorBlock?.position.utf8Offset
      ?? self.as(VariableDeclSyntax.self)?.bindings.first.flatMap {
        ($0.initializer?.position ?? $0.accessorBlock?.position)?.utf8Offset
      }
    let head = String(
      decoding: trimmedDescription.utf8.prefix((end ?? byteRange.upperBound) - byteRange.lowerBound), as: UTF8.self)
    let line: String = head.split(whereSeparator: \.isWhitespace).filter {
      !["public", "open", "private", "fileprivate"].contains($0)
    }.joined(separator: " ")
    guard let group = enclosingGroup else { return "\(line) { <#code#> }" }
    return "extension \(group.qualifiedName) {\n  \(line) { <#code#> }\n}"
  }

  var declaredNames: [String] {
    if let variable = self.as(VariableDeclSyntax.self) { return variable.bindings.map(\.pattern.trimmedDescription) }
    if let module = self.as(ImportDeclSyntax.self) { return [module.path.trimmedDescription] }
    if let group = Syntax(self).asProtocol((any DeclGroupSyntax).self) { return [group.qualifiedName] }
    return Syntax(self).asProtocol((any NamedDeclSyntax).self).map { [$0.name.text] } ?? []
  }
}
