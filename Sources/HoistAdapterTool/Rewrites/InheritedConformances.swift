import SwiftSyntax

/// Makes a delegate method count when only a subclass of the conforming class has it.
///
/// Swift picks a conformance's methods once, in the class that states it, so the subclass's would never be called.
/// That class gains a method that answers as the default does, and the subclass's becomes an override of it.
struct InheritedConformances {
  let index: TypeIndex

  /// Returns the methods that have become overrides.
  func rewrite() -> Set<Member> {
    var overrides: Set<Member> = []
    var added: Set<String> = []
    for type in index.appTypes where type.isClass && type.file != nil {
      let superclasses: [TypeRecord] = index.superclasses(of: type)
      let inheritedKeys = Set<String>(superclasses.flatMap(\.members).map(\.key))
      for member in type.members where !member.isOverride && !inheritedKeys.contains(member.key) {
        guard let function: FunctionDeclSyntax = member.function, !["private", "fileprivate"].contains(member.access),
          let (base, delegate) = conformance(needing: member, among: superclasses)
        else { continue }
        if added.insert("\(base.name).\(member.key)").inserted { addDefault(for: member, of: delegate, to: base) }
        if !member.isInExtension { member.file?.insert("override ", before: function.funcKeyword) }
        overrides.insert(member)
      }
    }
    return overrides
  }

  /// The app's topmost class that adopts a protocol in which the method is optional, and that protocol.
  private func conformance(needing member: Member, among classes: [TypeRecord]) -> (TypeRecord, TypeRecord)? {
    for base in classes.reversed() where base.file != nil {
      let delegate: TypeRecord? = index.protocols(of: base).first { candidate in
        index.optionalRequirements(of: candidate).contains { $0.key == member.key }
      }
      if let delegate { return (base, delegate) }
    }
    return nil
  }

  private func addDefault(for member: Member, of delegate: TypeRecord, to base: TypeRecord) {
    guard let function: FunctionDeclSyntax = member.function, let source: SourceFile = member.file,
      let file: SourceFile = base.file, let declaration: any DeclGroupSyntax = base.declaration
    else { return }
    let forwarding = Forwarding(function, in: source, throwing: delegate.file != nil)
    // The default of a command returns a marker where the app's method returns nothing.
    let discardsMarker: Bool =
      function.signature.returnClause == nil
      && delegate.requirements.contains { $0.key == member.key && $0.function?.signature.returnClause != nil }
    let body: String =
      delegate.file != nil
      ? OptionalRequirements.notImplemented(in: file)
      : words(
        discardsMarker ? "_ =" : "", forwarding.callPrefix,
        "\(bareConformer(to: delegate, in: file))().\(member.name)\(forwarding.arguments)")
    let isPublic: Bool = ["open", "public"].contains(declaration.modifiers.access)
    let method: String = words(
      isPublic ? "public" : "", member.isStatic ? "class" : "", "func \(member.name)\(forwarding.parameters)",
      forwarding.effectsAndResult, "{ \(body) }")
    file.adoptImports(of: source)
    file.add(source.attribute(method, to: function), to: declaration.memberBlock)
  }

  /// Declares a class that implements no optional method, since only through one can Hoist's defaults be reached.
  private func bareConformer(to delegate: TypeRecord, in file: SourceFile) -> String {
    let name: String = "_HoistBare\(delegate.name)"
    let required: [String] = index.protocols(of: delegate).flatMap { type in
      type.requirements.filter { !type.isOptional($0) }.compactMap(\.function).map { function in
        let forwarding = Forwarding(function, in: nil)
        return words(
          "func \(function.name.text)\(forwarding.parameters)", forwarding.effectsAndResult, "{ fatalError() }")
      }
    }
    let head: String = "@MainActor private final class \(name): NSObject, \(delegate.name) {"
    file.append(([head] + required + ["}"]).joined(separator: "\n"))
    return name
  }
}
