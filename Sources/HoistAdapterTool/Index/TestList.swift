import SwiftSyntax

/// Writes the entry point of `hoist test`, with the list of XCTest's tests that Linux cannot find by itself.
struct TestList {
  let index: TypeIndex

  var source: String {
    let suites: [String] = index.appTypes.compactMap { type in
      let lineage: [TypeRecord] = [type] + index.superclasses(of: type)
      guard type.isClass, let declaration = type.declaration, let file = type.file,
        lineage.contains(where: { $0.inherited.contains { $0.hasSuffix("XCTestCase") } })
      else { return nil }
      let tests: [String] = lineage.flatMap(\.members).filter { $0.isTest && !$0.isOverride }.map { test in
        let method: String = "\(type.name).\(test.name)"
        let isAsync: Bool = test.function?.signature.effectSpecifiers?.asyncSpecifier != nil
        return "(\"\(test.name)\", \(isAsync ? "asyncTest(\(method))" : method))"
      }
      let list: String = "[\(tests.joined(separator: ", "))] as [(String, (\(type.name)) -> () throws -> Void)]"
      return file.attribute("suites.append(testCase(\(list)))", to: declaration)
    }
    return """
      import HoistTestLauncher
      import XCTest
      @main enum _HoistTests { static func main() {
      var suites: [XCTestCaseEntry] = []
      \(suites.joined(separator: "\n"))
      TestLauncher.main(suites: suites)
      } }

      """
  }
}

extension Member {
  /// Whether XCTest takes it for a test, if it is in a test case.
  var isTest: Bool {
    key.hasPrefix("test") && key.hasSuffix("()") && function?.signature.returnClause == nil
      && !["private", "fileprivate"].contains(access)
  }
}
