import SwiftSyntax

/// Adapts members of an extension that override, or are overridden. Swift dispatches only what is in the class body.
///
/// The code stays where it is under another name, so that it still sees its file's private declarations, and the
/// class body gains a member that forwards to it.
struct ExtensionOverrides {
  let index: TypeIndex
  /// Methods that are overrides only since `InheritedConformances` made them so.
  let newOverrides: Set<Member>

  func rewrite() {
    var overridden: Set<String> = []
    for type in index.appTypes {
      let keys: [String] = type.members.filter { $0.file != nil && $0.isOverride }.map(\.key)
      for base in index.superclasses(of: type) { overridden.formUnion(keys.map { "\(base.name).\($0)" }) }
    }
    for type in index.appTypes {
      for member in type.members where member.isInExtension {
        guard let source: SourceFile = member.file,
          member.isOverride || newOverrides.contains(member) || overridden.contains("\(type.name).\(member.key)")
        else { continue }
        guard let file: SourceFile = type.file, let body: MemberBlockSyntax = type.declaration?.memberBlock else {
          source.refuse(
            member.declaration,
            "\(member.key) takes part in overriding, but it extends \(type.name), which is not among the adapted "
              + "files. Move it into a subclass of your own, or add that class's file to iOS.files.")
          continue
        }
        let hiddenName: String = "_\(type.name.replacing(".", with: "_"))_\(member.name.filter { $0 != "`" })"
        guard let forwarder: String = hide(member, in: source, as: hiddenName) else { continue }
        file.adoptImports(of: source)
        file.add(source.attribute(forwarder, to: member.declaration), to: body)
      }
    }
  }

  /// Renames a member, and returns the member that forwards to it.
  private func hide(_ member: Member, in source: SourceFile, as hiddenName: String) -> String? {
    let isExposed: Bool = member.modifiers.access == nil && member.access == "public"
    let head: String = words(
      source.adaptedText(of: member.attributes), isExposed ? "public" : "",
      newOverrides.contains(member) ? "override" : "", source.adaptedText(of: member.modifiers))
    // The forwarder may be in another file, which rules out `private`. A private extension allows no more than that.
    let isFilePrivate: Bool = ["private", "fileprivate"].contains(member.group.modifiers.access)
    let modifiers: String = words(
      isFilePrivate ? "" : "internal", member.modifiers["nonisolated"] == nil ? "" : "nonisolated",
      member.isStatic ? "static" : "")

    guard let function: FunctionDeclSyntax = member.function else {
      return hideAccessors(of: member, in: source, as: hiddenName, modifiers: modifiers).map { words(head, $0) }
    }
    let forwarding = Forwarding(function, in: source)
    source.replace(
      start(of: member, keyword: function.funcKeyword), through: function.name,
      with: words(modifiers, "func", hiddenName))
    return words(
      head, "func \(member.name)\(forwarding.parameters)", forwarding.effectsAndResult, "{", forwarding.callPrefix,
      "\(hiddenName)\(forwarding.arguments) }")
  }

  /// Turns each accessor or observer of a property into a method.
  private func hideAccessors(of member: Member, in source: SourceFile, as hiddenName: String, modifiers: String)
    -> String?
  {
    guard let variable: VariableDeclSyntax = member.declaration.as(VariableDeclSyntax.self),
      let annotation: TypeAnnotationSyntax = variable.bindings.first?.typeAnnotation,
      let block: AccessorBlockSyntax = variable.bindings.first?.accessorBlock
    else { return nil }
    let type: String = source.adaptedText(of: annotation.type)
    let getter: String = words(modifiers, "func \(hiddenName)_get() -> \(type)")
    guard case .accessors(let accessors) = block.accessors else {
      source.replace(variable, through: annotation, with: getter)
      return "var \(member.name): \(type) { \(hiddenName)_get() }"
    }
    source.replace(variable, through: block.leftBrace, with: "")
    source.erase(block.rightBrace)
    let forwarders: [String] = accessors.map { accessor in
      let kind: String = accessor.accessorSpecifier.text
      // Accessors may share a line, but methods may not.
      source.insert(";", after: accessor)
      guard kind != "get" else {
        source.replace(accessor.accessorSpecifier, with: getter)
        return "get { \(hiddenName)_get() }"
      }
      let value: String = kind == "didSet" ? "oldValue" : "newValue"
      let method: String = "func \(hiddenName)_\(kind)(_ \(accessor.parameters?.name.text ?? value): \(type))"
      source.replace(accessor.accessorSpecifier, through: accessor.parameters, with: words(modifiers, method))
      return "\(kind) { \(hiddenName)_\(kind)(\(value)) }"
    }
    return "var \(member.name): \(type) { \(forwarders.joined(separator: " ")) }"
  }

  private func start(of member: Member, keyword: TokenSyntax) -> Syntax {
    member.modifiers.isEmpty ? Syntax(keyword) : Syntax(member.modifiers)
  }
}
