import SwiftSyntax

/// Lets `Cell()` make a generic parameter that is a UIKit class, as Swift allows only for Objective-C's classes.
struct GenericInitializers {
  let file: SourceFile

  func rewrite() {
    for call in file.nodes(FunctionCallExprSyntax.self) where call.arguments.isEmpty && call.trailingClosure == nil {
      guard let name = call.calledExpression.as(DeclReferenceExprSyntax.self)?.baseName.text,
        isViewParameter(name, at: call)
      else { continue }
      file.insert("._instantiate", after: call.calledExpression)
    }
  }

  private func isViewParameter(_ name: String, at call: FunctionCallExprSyntax) -> Bool {
    let parameter: GenericParameterSyntax? = sequence(first: Syntax(call), next: \.parent).lazy
      .compactMap { $0.asProtocol((any WithGenericParametersSyntax).self)?.genericParameterClause }
      .compactMap { $0.parameters.first { $0.name.text == name } }.first
    return parameter?.inheritedType?.trimmedDescription.wholeMatch(of: /UI\w*(View|Cell|ViewController)/) != nil
  }
}
