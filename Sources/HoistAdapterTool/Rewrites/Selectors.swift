import SwiftSyntax

/// Turns `#selector(handle(_:))` into `Selector(Screen.handle(_:)).named("handle")`.
struct Selectors {
  let file: SourceFile
  let index: TypeIndex

  func rewrite() {
    for node in file.nodes(MacroExpansionExprSyntax.self) where node.macroName.text == "selector" {
      do {
        let (reference, owner): (String, String) = (try method(namedBy: node), "UIResponderStandardEditActions.")
        // A protocol's method cannot be wrapped, and every responder has these.
        let wrapped: String = reference.hasPrefix(owner) ? "UIResponder." + reference.dropFirst(owner.count) : reference
        file.replace(node, with: "Selector(\(wrapped)).named(\"\(baseName(in: node))\")")
      } catch {
        file.refuse(node, error.message)
      }
    }
  }

  private struct Refusal: Error {
    let message: String
  }

  private func baseName(in node: MacroExpansionExprSyntax) -> String {
    let written: ExprSyntax? = node.arguments.first?.expression
    let method: ExprSyntax? = written?.as(SequenceExprSyntax.self)?.elements.first ?? written
    let reference: DeclReferenceExprSyntax? =
      method?.as(MemberAccessExprSyntax.self)?.declName ?? method?.as(DeclReferenceExprSyntax.self)
    return reference?.baseName.text.filter { $0 != "`" } ?? ""
  }

  /// The unapplied method that a `#selector` names.
  private func method(namedBy node: MacroExpansionExprSyntax) throws(Refusal) -> String {
    guard let argument: LabeledExprSyntax = node.arguments.first, argument.label == nil else {
      throw Refusal(message: "a selector cannot name a property's getter or setter. Name a method that calls it.")
    }
    // `handle as (UIButton) -> Void` is still an unfolded sequence of three.
    let parts: [ExprSyntax] =
      argument.expression.as(SequenceExprSyntax.self).map { Array($0.elements) } ?? [argument.expression]
    let access: MemberAccessExprSyntax? = parts[0].as(MemberAccessExprSyntax.self)
    guard let reference: DeclReferenceExprSyntax = access?.declName ?? parts[0].as(DeclReferenceExprSyntax.self) else {
      throw Refusal(message: "this selector does not name a method. Write it as #selector(Type.method(_:)).")
    }
    let name: String = reference.baseName.text
    let owner: String = try owner(of: name, base: access?.base, at: node)
    let written: String = "\(owner).\(reference.trimmedDescription)"
    var cast: FunctionTypeSyntax? = parts.dropFirst(2).first?.as(TypeExprSyntax.self)?.type.as(FunctionTypeSyntax.self)
    cast = cast?.returnClause.type.as(FunctionTypeSyntax.self) ?? cast
    let labels: String? = reference.argumentNames?.arguments.trimmedDescription
    let overloads: [Member] = methods(named: name, of: owner, at: node)
    let candidates: [Member] = overloads.filter { method in
      (labels == nil || method.function?.labels == labels)
        && (cast == nil || cast?.parameters.count == method.function?.signature.parameterClause.parameters.count)
    }
    if let cast, candidates.count != 1 { return "\(written) as (\(owner)) -> \(file.adaptedText(of: cast))" }
    // Objective-C sees only the marked overloads, so a bare name that is clear there may be ambiguous here.
    guard let chosen: Member = candidates.first(where: \.isMarkedObjC) ?? candidates.first,
      let function: FunctionDeclSyntax = chosen.function
    else { return written }
    guard !chosen.isStatic, function.signature.parameterClause.parameters.count <= 2 else {
      throw Refusal(
        message: "a selector must name an instance method of at most two arguments. Add one that calls \(name).")
    }
    guard labels == nil, overloads.contains(where: { $0.key != chosen.key }) else { return written }
    guard function.labels.isEmpty else { return "\(written)(\(function.labels))" }
    // A reference cannot say "no arguments", but a call can.
    return "{ (target: \(owner)) in { target.\(name)() } }"
  }

  /// The type to take the method from.
  private func owner(of method: String, base: ExprSyntax?, at node: some SyntaxProtocol) throws(Refusal) -> String {
    let written: String = base?.trimmedDescription ?? "self"
    if ["self", "self?", "self!", "Self", "super", "type(of: self)"].contains(written) {
      guard let group: any DeclGroupSyntax = node.enclosingGroup else {
        throw Refusal(message: "this selector is outside any type. Write it as #selector(Type.\(method)).")
      }
      return index.resolve(group.qualifiedName).first?.isProtocol == true ? "Self" : group.qualifiedName
    }
    if written.split(separator: ".").last?.drop(while: { $0 == "_" }).first?.isUppercase == true { return written }
    // An instance. Evaluating it may be illegal or have effects, so prefer the one class that declares the method.
    let declaring: [TypeRecord] = index.appTypes.filter { type in
      type.isClass && type.members.contains { $0.name == method && $0.function != nil && !$0.isOverride }
    }
    if declaring.count == 1 { return declaring[0].name }
    guard !written.contains("?") else {
      throw Refusal(message: "cannot tell the type of \(written). Write the selector as #selector(Type.\(method)).")
    }
    return "Swift.type(of: \(written))"
  }

  private func methods(named name: String, of owner: String, at node: some SyntaxProtocol) -> [Member] {
    index.resolve(owner, in: node.enclosingGroup?.qualifiedName ?? "")
      .flatMap { [$0] + index.superclasses(of: $0) }.flatMap(\.members)
      .filter { $0.name == name && $0.function != nil }
  }
}
