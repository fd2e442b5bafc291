import SwiftSyntax

/// Lets a storyboard reach outlets and actions by their names.
///
/// Each type or extension that has some gains, in its own file, a method that offers them to a `_Connector`. That is
/// the only place from which private ones can be reached.
struct Connections {
  let index: TypeIndex

  /// Returns the names of the protocols that those methods satisfy, which `AppIndex` declares.
  func rewrite() -> [String] {
    var protocols: [String] = []
    for type in index.appTypes where !type.isProtocol && !type.name.contains(".") {
      var remaining: [Member] = type.members.filter { $0.file != nil && ($0.isAction || !$0.outletNames.isEmpty) }
      while let first = remaining.first, let file = first.file {
        let members: [Member] = remaining.filter { $0.group.id == first.group.id }
        remaining.removeAll { $0.group.id == first.group.id }
        guard first.group.genericWhereClause == nil else { continue }
        let name: String = "_HoistConnections\(protocols.count)"
        let offers: [String] = members.map { file.attribute(offer(of: $0, in: file), to: $0.declaration) }
        let head: String =
          "extension \(type.name): \(name) { @MainActor func connect\(name)(_ _connector: _Connector) {"
        file.append("import Hoist")
        file.append(file.attribute(([head] + offers + ["} }"]).joined(separator: "\n"), to: first.group))
        protocols.append(name)
      }
    }
    return protocols
  }

  private func offer(of member: Member, in file: SourceFile) -> String {
    guard let function = member.function else {
      return member.outletNames.map { "_connector.offer(\"\($0)\", of: self, \\.`\($0)`)" }.joined(separator: "; ")
    }
    let parameters = [FunctionParameterSyntax](function.signature.parameterClause.parameters)
    let bindings: [String] = parameters.enumerated().map { position, parameter in
      let type: String = file.adaptedText(of: parameter.type)
      return
        ", let a\(position): \(type.hasSuffix("!") ? type.dropLast() + "?" : type) = _connector.argument(\(position))"
    }
    let arguments: [String] = parameters.enumerated().map { position, parameter in
      (parameter.firstName.text == "_" ? "" : "\(parameter.firstName.text): ") + "a\(position)"
    }
    let call: String = "self.\(member.name)(\(arguments.joined(separator: ", ")))"
    let isAsync: Bool = function.signature.effectSpecifiers?.asyncSpecifier != nil
    let body: String = isAsync ? "_Concurrency.Task { await \(call) }" : call
    return "if _connector.calls(\"\(member.selector)\")\(bindings.joined()) { _connector.result = \(body) }"
  }
}

extension Member {
  var isAction: Bool { function != nil && !isStatic && attributes.contains(anyOf: ["IBAction", "IBSegueAction"]) }

  /// The properties that it declares and that Interface Builder can set.
  var outletNames: [String] {
    guard let variable = declaration.as(VariableDeclSyntax.self), variable.bindingSpecifier.text == "var", !isStatic,
      attributes.contains(anyOf: ["IBOutlet", "IBInspectable"])
    else { return [] }
    return variable.bindings.filter { binding in
      guard let block = binding.accessorBlock else { return true }
      guard case .accessors(let accessors) = block.accessors else { return false }
      return accessors.contains { $0.accessorSpecifier.text != "get" }
    }.map { $0.pattern.trimmedDescription.filter { $0 != "`" } }
  }

  /// Its name in Objective-C, but for the "With" that a first label may gain.
  var selector: String {
    let explicit: [String] = attributes.compactMap { $0.as(AttributeSyntax.self) }
      .filter { $0.attributeName.dottedName == "objc" }.compactMap { $0.arguments?.trimmedDescription }
    let labels: String = function?.labels ?? ""
    return explicit.first ?? name.filter { $0 != "`" }
      + (labels.hasPrefix("_:") ? labels.dropFirst() : labels[...]).replacing("_:", with: ":")
  }
}
