import SwiftSyntax

/// Spells out Xcode's literals, and explains the uses of the Objective-C runtime that have no counterpart.
struct RuntimeFeatures {
  private static let byName: String =
    "methods cannot be found by name without Objective-C. Write #selector(Type.method) instead."
  private static let swizzling: String =
    "methods cannot be swapped without the Objective-C runtime. Override the method in a subclass."
  private static let refusedFunctions: [String: String] = [
    "NSSelectorFromString": byName, "sel_registerName": byName, "method_exchangeImplementations": swizzling,
    "class_addMethod": swizzling, "class_replaceMethod": swizzling,
  ]
  private static let wayOut: String = " Or leave this file out in iOS.files, and stand in for it."

  let file: SourceFile

  func rewrite() {
    for node in file.nodes(MacroExpansionExprSyntax.self) {
      switch node.macroName.text {
      case "colorLiteral": file.replace(node.pound, through: node.macroName, with: "UIColor")
      case "imageLiteral":
        file.replace(node, with: "UIImage(named: \(file.adaptedText(of: node.arguments.first?.expression)))!")
      case "keyPath":
        file.refuse(
          node, "key-value coding needs the Objective-C runtime. Use a Swift key path or didSet." + Self.wayOut)
      default: break
      }
    }
    for call in file.nodes(FunctionCallExprSyntax.self) {
      guard let name: String = call.calledExpression.as(DeclReferenceExprSyntax.self)?.baseName.text else { continue }
      let isStringSelector: Bool =
        name == "Selector" && call.arguments.trimmedDescription.drop { $0 == "(" }.first == "\""
      if let reason: String = isStringSelector ? Self.byName : Self.refusedFunctions[name] {
        file.refuse(call, reason + Self.wayOut)
      }
    }
    for attribute in file.nodes(AttributeSyntax.self) where attribute.attributeName.dottedName == "NSManaged" {
      file.refuse(
        attribute, "Linux has no Core Data. Leave this file out in iOS.files, and stand in with a plain class.")
    }
  }
}
