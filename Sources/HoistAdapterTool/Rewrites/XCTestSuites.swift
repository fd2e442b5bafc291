import SwiftSyntax

/// Lets a suite that was written for iOS run under Linux's XCTest.
struct XCTestSuites {
  let index: TypeIndex

  /// On iOS, XCTest imports UIKit for every file that imports it.
  static func importUIKit(into file: SourceFile) {
    guard !file.imports("UIKit") else { return }
    for node in file.nodes(ImportDeclSyntax.self) where node.path.trimmedDescription == "XCTest" {
      file.append(file.attribute("import UIKit", to: node))
    }
  }

  /// On Linux, `fulfill` takes a file and a line, so the method itself is no completion handler.
  static func wrapFulfillments(in file: SourceFile) {
    guard file.nodes(ImportDeclSyntax.self).contains(where: { $0.path.trimmedDescription == "XCTest" }) else { return }
    for access in file.nodes(MemberAccessExprSyntax.self)
    where access.declName.baseName.text == "fulfill" && access.base != nil
      && access.parent?.is(FunctionCallExprSyntax.self) == false
    {
      file.insert("{ [expectation = ", before: access)
      file.replace(access.period, through: access, with: "] in expectation.fulfill() }")
    }
  }

  func rewrite() {
    for type in index.appTypes where type.isClass {
      let lineage: [TypeRecord] = [type] + index.superclasses(of: type)
      guard lineage.contains(where: { $0.inherited.contains { $0.hasSuffix("XCTestCase") } }) else { continue }
      let isIsolated: Bool = lineage.contains { $0.declaration?.attributes.contains(anyOf: ["MainActor"]) == true }
      for member in type.members where isSynchronousTest(member) {
        let attributes: [AttributeListSyntax] = [member.attributes, member.group.attributes]
        if isIsolated || attributes.contains(where: { $0.contains(anyOf: ["MainActor"]) }) { unisolate(member) }
      }
      for member in type.members where member.isOverride && member.attributes.contains(anyOf: ["MainActor"]) {
        assumeIsolation(in: member)
      }
    }
  }

  /// Only an override of Objective-C's may add an actor, as `setUp()` often does.
  private func assumeIsolation(in member: Member) {
    guard ["setUp()", "tearDown()", "setUpWithError()", "tearDownWithError()"].contains(member.key),
      let file = member.file,
      let function = member.function, function.signature.effectSpecifiers?.asyncSpecifier == nil,
      let body = function.body
    else { return }
    for attribute in member.attributes where attribute.trimmedDescription == "@MainActor" { file.erase(attribute) }
    let (effect, call): (String, String) =
      function.signature.effectSpecifiers?.throwsClause == nil ? ("", "") : ("throws", "try")
    let forward: String = words(
      "{ nonisolated(unsafe) let test = self;", call, "MainActor.assumeIsolated {", call,
      "test._\(member.name)() } }; @MainActor private func _\(member.name)()", effect)
    file.insert(forward + " ", before: body)
  }

  private func isSynchronousTest(_ member: Member) -> Bool {
    guard let signature: FunctionSignatureSyntax = member.function?.signature else { return false }
    return member.key.hasPrefix("test") && member.key.hasSuffix("()") && signature.returnClause == nil
      && signature.effectSpecifiers?.asyncSpecifier == nil && member.modifiers["nonisolated"] == nil
      && !["private", "fileprivate"].contains(member.access)
  }

  /// Linux's XCTest aborts on a synchronous method of the main actor, though it calls tests on the main thread. Making
  /// the method `async` would deadlock `wait(for:)`, so it takes another name, and a method with no actor calls it.
  private func unisolate(_ member: Member) {
    guard let file: SourceFile = member.file, let function: FunctionDeclSyntax = member.function else { return }
    let (effect, call): (String, String) =
      function.signature.effectSpecifiers?.throwsClause == nil ? ("", "") : ("throws", "try")
    file.replace(function.name, with: "_" + member.name)
    // An override of the renamed method is reached through the inherited test.
    guard !member.isOverride else { return }
    let test: String = words(
      "; nonisolated func \(member.name)()", effect, "{ nonisolated(unsafe) let test = self;", call,
      "MainActor.assumeIsolated {", call, "test._\(member.name)() } }")
    file.insert(test, after: function)
  }
}
