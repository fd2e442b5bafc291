import SwiftSyntax

/// Writes what the Objective-C runtime would know of an app: its classes by name, its delegate and its connections.
struct AppIndex {
  /// What a storyboard may name in one class, counting what the class inherits.
  struct ClassSummary: Encodable {
    let properties: [String]
    let selectors: [String]
    /// Whether it is a controller with drag, drop or move methods.
    let isDragScreen: Bool
  }

  /// Declarations for a file of their own. They are empty for a module that has no use of Hoist.
  let source: String
  let classes: [String: ClassSummary]
  /// The entry point of a module of tests.
  let testList: String

  /// This adds the connections to the app's files too.
  init(_ index: TypeIndex) {
    let types: [TypeRecord] = index.appTypes.filter { type in
      guard let node = type.declaration?.as(ClassDeclSyntax.self), type.file != nil else { return false }
      return !type.name.contains(".") && node.genericParameterClause == nil
        && !["private", "fileprivate"].contains(node.modifiers.access)
    }
    classes = Dictionary(
      uniqueKeysWithValues: types.map { type in
        let members: [Member] = ([type] + index.superclasses(of: type)).flatMap(\.members)
        let isController: Bool = index.superclasses(of: type).contains { $0.name == "UIViewController" }
        let drags: Bool = members.contains { member in
          member.file != nil
            && ["itemsForBeginning", "performDrop", "moveRowAt", "moveItemAt"].contains(where: member.key.holds)
        }
        return (
          type.name,
          ClassSummary(
            properties: members.flatMap(\.outletNames), selectors: members.filter(\.isAction).map(\.selector),
            isDragScreen: isController && drags)
        )
      })
    testList = TestList(index: index).source
    guard index.resolve("_AppIndex").first?.isProtocol == true else {
      source = ""
      return
    }
    func statements(for types: [TypeRecord], _ code: (String) -> String) -> String {
      types.compactMap { type in type.declaration.flatMap { type.file?.attribute(code(type.name), to: $0) } }
        .joined(separator: "\n")
    }
    let marked: [TypeRecord] = types.filter {
      $0.declaration?.attributes.contains(anyOf: ["main", "UIApplicationMain"]) == true
    }
    let conforming: [TypeRecord] = types.filter { $0.inherited.contains("UIApplicationDelegate") }
    let protocols: [String] = Connections(index: index).rewrite()
    source = """
      import Hoist
      \(protocols.map { "@MainActor protocol \($0) { func connect\($0)(_ connector: _Connector) }" }.joined(separator: "\n"))
      public final class _HoistAppIndex: _AppIndex {
      @MainActor public static func connect(_ _object: AnyObject, with _connector: _Connector) {
      \(protocols.map { "(_object as? any \($0))?.connect\($0)(_connector)" }.joined(separator: "\n"))
      }
      @MainActor public static func list(into _classes: inout [Swift.String: AnyClass], delegate _delegate: inout AnyClass?) {
      \(statements(for: types) { "_classes[\"\($0)\"] = \($0).self" })
      \(statements(for: conforming + marked) { "_delegate = \($0).self" })
      }
      }

      """
  }
}
