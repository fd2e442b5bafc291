import SwiftSyntax

/// Turns `view.isKind(of: Cell.self)` into `(view is Cell)`, since `AnyObject` has no methods without Objective-C.
struct KindTests {
  let file: SourceFile

  func rewrite() {
    for call in file.nodes(FunctionCallExprSyntax.self) {
      // After `?`, the answer is optional, which the method of `NSObject` gives.
      guard let access = call.calledExpression.as(MemberAccessExprSyntax.self),
        access.declName.baseName.text == "isKind",
        let object = access.base, !object.trimmedDescription.contains("?"), call.arguments.count == 1,
        let argument = call.arguments.first?.expression.as(MemberAccessExprSyntax.self), let type = argument.base,
        argument.declName.baseName.text == "self"
      else { continue }
      file.insert("(", before: object)
      file.replace(access.period, through: call, with: " is \(type.trimmedDescription))")
    }
  }
}
