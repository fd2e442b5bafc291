import SwiftSyntax

/// Has timers, delayed blocks and sleeps follow a test stage's clock, and `Thread.isMainThread` the main actor.
struct Delays {
  let file: SourceFile
  let index: TypeIndex

  func rewrite() {
    for access in file.nodes(MemberAccessExprSyntax.self) where rewrite(access) { importHoist() }
    for call in file.nodes(FunctionCallExprSyntax.self)
    where isFoundations(call.calledExpression, "Timer") && call.labels.starts(with: ["timeInterval", "target"]) {
      file.replace(call.calledExpression, with: "_AdaptedTime.timer")
      importHoist()
    }
  }

  /// Says whether it changed anything.
  private func rewrite(_ access: MemberAccessExprSyntax) -> Bool {
    guard let base: ExprSyntax = access.base else { return false }
    let labels: [String] = access.parent?.as(FunctionCallExprSyntax.self)?.labels ?? []
    switch access.declName.baseName.text {
    case "isMainThread" where isFoundations(base, "Thread", "Thread.current"),
      "scheduledTimer" where isFoundations(base, "Timer") && isTimerCall(labels),
      "sleep"
    where isFoundations(base, "Task", "Task<Never,Never>")
      && [["nanoseconds"], ["for"], ["for", "tolerance"]].contains(labels):
      file.replace(base, with: "_AdaptedTime")
    case "asyncAfter" where labels.first == "deadline" && isFoundations(base, "DispatchQueue.main"):
      file.replace(base, with: "_AdaptedTime.MainQueue")
    // The receiver may be anything, so it counts as a queue only if nothing in the app has such a method.
    case "asyncAfter" where labels.first == "deadline" && !index.declaresMethod(named: "asyncAfter"):
      file.replace(access.declName.baseName, with: "_adaptedAsyncAfter")
    case "add" where labels == ["_", "forMode"] && isFoundations(base, "RunLoop.main", "RunLoop.current"):
      file.replace(base, with: "_AdaptedTime.Loop(\(base.trimmedDescription))")
    default: return false
    }
    return true
  }

  private func isTimerCall(_ labels: [String]) -> Bool {
    labels.starts(with: ["withTimeInterval", "repeats"]) || labels.starts(with: ["timeInterval", "target"])
  }

  /// Whether an expression is spelled in one of these ways, and means no type of the app's, such as its own `Task`.
  private func isFoundations(_ expression: ExprSyntax, _ spellings: String...) -> Bool {
    let tokens: [String] = expression.tokens(viewMode: .sourceAccurate).prefix(9).map(\.text)
    if ["Foundation", "Dispatch", "_Concurrency"].contains(tokens.first) {
      return spellings.contains(tokens.dropFirst(2).joined())
    }
    return spellings.contains(tokens.joined())
      && index.resolve(tokens[0], in: expression.enclosingGroup?.qualifiedName ?? "").allSatisfy { $0.file == nil }
  }

  private func importHoist() { if !file.imports("UIKit") { file.append("import Hoist") } }
}

extension FunctionCallExprSyntax {
  fileprivate var labels: [String] { arguments.map { $0.label?.text ?? "_" } }
}

extension TypeIndex {
  fileprivate func declaresMethod(named name: String) -> Bool {
    appTypes.contains { type in
      type.name != "DispatchQueue" && type.members.contains { $0.file != nil && $0.name == name }
    }
  }
}

extension SourceFile {
  /// Whether it imports a module outside any `#if`.
  func imports(_ module: String) -> Bool {
    tree.statements.contains { $0.item.as(ImportDeclSyntax.self)?.path.trimmedDescription == module }
  }
}
