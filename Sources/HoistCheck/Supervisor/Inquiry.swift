import Foundation
import HoistTesting

/// Turns causes into findings. Each is shown again on a new launch, and one that does not come again is dropped.
struct Inquiry: Sendable {
  /// How many cases of a cause are tried alone, and how many single drags are tried before one.
  private static let tries: Int = 3

  let launcher: Launcher
  let sources: SourceIndex

  func finding(for cause: Cause) async throws -> Finding? {
    let candidates = [Cause.Case](cause.candidates.prefix(Self.tries))
    for candidate in candidates {
      if let finding = try await confirm(candidate, after: [], of: cause) { return finding }
    }
    // Where a drop lands may rightly depend on earlier ones, as in a list that is full.
    guard let first = candidates.first, first.flaw.check != .landing, !first.sighting.history.isEmpty else {
      return nil
    }
    let history: [DragCase] = first.sighting.history
    guard var finding = try await confirm(first, after: history, of: cause) else { return nil }
    let singles: [[DragCase]] = ([first.attempt.dragCase] + history.suffix(Self.tries).reversed()).map { [$0] }
    let tails: [[DragCase]] = sequence(first: 2) { $0 * 2 }.prefix { $0 < history.count }.map(history.suffix)
    for shorter in singles + tails {
      guard let found = try await confirm(first, after: shorter, of: cause) else { continue }
      finding = found
      break
    }
    return finding
  }

  /// A trap or a hang that a tap led to counts only if the app's own code is on the stack.
  func finding(for accidents: [Walk.Accident]) async throws -> Finding? {
    guard let accident = accidents.first else { return nil }
    let run: Run = try await launcher.run(accident.path, isConfirming: true)
    guard let flaw = run.stopOnTheWay, let site = await sources.frames(of: flaw).first else { return nil }
    return Finding(
      controller: accident.controller, check: flaw.check,
      message: "\(accident.path.last?.label ?? "") was tapped. \(flaw.message)", count: accidents.count,
      location: site, method: await sources.name(ofFunctionAt: site), mistake: nil, rules: [],
      path: accident.path.map(\.label), expected: nil, actual: nil, test: Self.test(run.code, of: accident.controller),
      replay: run.replay,
      leftOut: (run.leftOut.last { $0.location.hasPrefix(site.file + ":") } ?? run.leftOut.last)?.location)
  }

  func warning(for hazard: Attempt.Hazard, in controller: String) async -> Report.Warning {
    let (message, rule): (String, Rule.Name) =
      switch hazard.kind {
      case .lateLoad:
        (
          "A load was begun after the drop method had returned. iOS is reported to fail such loads. Begin every "
            + "load before the method returns.", .l3
        )
      case .targetMethod:
        (
          "The collection's target method redirects a drag. iOS is reported to ask it only during interactive "
            + "movement. Refuse the place in dropSessionDidUpdate as well.", .c6
        )
      case .applyWhileReordering:
        (
          "A snapshot is applied inside a reordering handler, which is reported to crash on iOS. Change only the "
            + "model there, or apply the snapshot from DispatchQueue.main.async.", .f5
        )
      case .appendedAgain:
        (
          "An item is appended to a snapshot that already has it. iOS is reported to move it and log a warning. "
            + "Delete it first, or give the copy an identifier of its own.", .f1
        )
      }
    var location: Location? = await sources.frames(hazard.stack).first
    if let method = hazard.method { location = await sources.declaration(of: method)?.location }
    return Report.Warning(controller: controller, message: message, location: location, rules: [Rule(rule)])
  }

  private func confirm(_ known: Cause.Case, after history: [DragCase], of cause: Cause) async throws -> Finding? {
    let path: [Tap] = known.sighting.path
    let run: Run = try await launcher.run(path, history + [known.attempt.dragCase], isConfirming: true)
    guard run.attempts.count == history.count + 1, let attempt = run.attempts.last else { return nil }
    let landsAlike: Bool = known.flaw.check == .landing && attempt.placement?.result == known.attempt.placement?.result
    guard let flaw = attempt.flaw ?? (landsAlike ? attempt.placement?.flaw : nil) else { return nil }
    guard flaw.check == known.flaw.check else { return nil }
    let frames: [Location] = await sources.frames(of: flaw)
    var declaration: SourceIndex.Declaration?
    var name: String?
    if let method = attempt.method {
      declaration = await sources.declaration(of: method)
      name = declaration?.name ?? (method.owners.prefix(1) + [method.label]).joined(separator: ".")
    } else if let outermost = frames.last {
      name = await sources.name(ofFunctionAt: outermost)
    }
    // A hang may be sampled at an instruction that has no line.
    let loop: Location? = declaration.flatMap { method in
      flaw.check == .hang ? method.location.loops.first { $0.line > method.location.line } : nil
    }
    let earlier: [Attempt] = run.attempts.dropLast().filter { !$0.code.isEmpty }
    let drags: [String] = earlier.flatMap { ["do {"] + $0.code.map { "  " + $0 } + ["}"] } + attempt.code
    let prelude: String =
      earlier.count > 1 ? "\(earlier.count) other drags came first. " : earlier.first.map { $0.story + " Then: " } ?? ""
    return Finding(
      controller: attempt.controller, check: flaw.check, message: "\(prelude)\(attempt.story) \(flaw.message)",
      count: cause.cases.count, location: frames.first ?? loop ?? declaration?.location, method: name,
      mistake: cause.mistake?.diagnosis, rules: Rule.all(attempt.rules.union(flaw.rules).union(known.flaw.rules)),
      path: path.map(\.label), expected: flaw.expected?.abridged, actual: flaw.actual?.abridged,
      test: Self.test(run.code + drags + [flaw.assertion].compactMap { $0 }, of: attempt.controller),
      replay: run.replay, leftOut: run.leftOutCode(behind: flaw))
  }

  private static func test(_ lines: [String], of controller: String) -> String {
    let name: String = controller.filter { $0.isLetter || $0.isNumber }
    return """
      import HoistTesting
      import Testing
      import UIKit

      @Test @MainActor func draggingIn\(name)() async throws {
      \(lines.map { "  " + $0 }.joined(separator: "\n"))
      }

      """
  }
}
