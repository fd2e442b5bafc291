import SwiftSyntax

/// Makes the conditions hold that hold when Xcode builds for iOS.
///
/// `os(Linux)` stays true as well, which is how a file can tell that it is not on a device.
struct PlatformConditions {
  let file: SourceFile

  func rewrite() {
    for clause in file.nodes(IfConfigClauseSyntax.self) {
      guard let condition = clause.condition?.byteRange else { continue }
      for call in file.nodes(FunctionCallExprSyntax.self) where condition.overlaps(call.byteRange) {
        let (name, argument): (String, String) =
          (call.calledExpression.trimmedDescription, call.arguments.trimmedDescription)
        if name == "os" && argument == "iOS" || name == "canImport" && Imports.substitutes[argument] != nil {
          file.replace(call, with: "true")
        }
      }
    }
  }
}
