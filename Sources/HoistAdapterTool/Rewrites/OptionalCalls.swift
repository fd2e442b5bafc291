import SwiftSyntax

/// Rewrites `delegate?.method?(…)`. Without Objective-C the method is always there, if only as a default.
struct OptionalCalls {
  let file: SourceFile
  let index: TypeIndex

  func rewrite() {
    for call in file.nodes(FunctionCallExprSyntax.self) {
      let optional: OptionalChainingExprSyntax? = call.calledExpression.as(OptionalChainingExprSyntax.self)
      let forced: ForceUnwrapExprSyntax? = call.calledExpression.as(ForceUnwrapExprSyntax.self)
      guard let mark: TokenSyntax = optional?.questionMark ?? forced?.exclamationMark,
        let access: MemberAccessExprSyntax = (optional?.expression ?? forced?.expression)?.as(
          MemberAccessExprSyntax.self),
        let method: Member = method(calledBy: call, named: access.declName.baseName.text)
      else { continue }
      file.erase(mark)
      if method.file != nil, method.function?.signature.effectSpecifiers?.throwsClause == nil {
        // The default of one of the app's own optional methods throws; see `OptionalRequirements`.
        wrap(call, in: optional == nil ? "(try! " : "(try? ")
      } else if optional != nil, let base: ExprSyntax = access.base, !isChained(base),
        method.function?.signature.returnClause != nil, !isStatement(call)
      {
        // A chain, unlike a wrapped result, adds no second level to what is optional already.
        file.insert("Optional(", before: base)
        file.insert(")?", after: base)
      }
    }
  }

  /// The optional method that a call names, or nil if it calls an optional closure.
  private func method(calledBy call: FunctionCallExprSyntax, named name: String) -> Member? {
    let labels: String = call.arguments.map { ($0.label?.text ?? "_") + ":" }.joined()
    // A closure takes no labels, so only a call without them can be either.
    if call.arguments.allSatisfy({ $0.label == nil }), index.propertyNames.contains(name) { return nil }
    let matches: [Member] = index.optionalMethods[name, default: []].filter { method in
      guard let declared: String = method.function?.labels else { return false }
      return call.trailingClosure == nil ? declared == labels : declared.hasPrefix(labels)
    }
    return matches.first { $0.file != nil } ?? matches.first
  }

  /// Wraps a call together with whatever is chained after it, since that too was skipped for an absent method.
  private func wrap(_ call: FunctionCallExprSyntax, in opening: String) {
    let links: [SyntaxKind] = [
      .memberAccessExpr, .functionCallExpr, .subscriptCallExpr, .optionalChainingExpr, .forceUnwrapExpr,
    ]
    let chain: Syntax = call.ancestors.prefix { links.contains($0.kind) }.last ?? Syntax(call)
    file.insert(opening, before: chain)
    file.insert(")", after: chain)
  }

  private func isChained(_ expression: ExprSyntax) -> Bool {
    switch expression.as(ExprSyntaxEnum.self) {
    case .optionalChainingExpr: true
    case .memberAccessExpr(let node): node.base.map(isChained) ?? false
    case .functionCallExpr(let node): isChained(node.calledExpression)
    case .subscriptCallExpr(let node): isChained(node.calledExpression)
    case .forceUnwrapExpr(let node): isChained(node.expression)
    default: false
    }
  }

  private func isStatement(_ call: FunctionCallExprSyntax) -> Bool { call.parent?.kind == .codeBlockItem }
}
