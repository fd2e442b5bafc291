import Foundation
import HoistTesting

/// What came of one run of the app.
struct Run: Sendable {
  /// The Swift that leads to the screen.
  var code: [String] = []
  /// Nil if the run did not get to the end of its path.
  var survey: Survey?
  var lostTheWay: String?
  /// The first misuse, trap or hang on the way to the screen.
  var misuseOnTheWay: Flaw?
  var stopOnTheWay: Flaw?
  /// One for each drag of the job, as far as the run got.
  var attempts: [Attempt] = []
  var replay: Data?
  /// The left-out code that was reached, in order, with the place in the job of the drag under way, or -1.
  var leftOut: [(location: String, drag: Int)] = []

  /// Left-out code that may be the cause of a flaw in the last step: that step's own, or any that left a value unset.
  func leftOutCode(behind flaw: Flaw) -> String? {
    let isUnset: Bool = flaw.check == .crash && flaw.message.contains("implicitly unwrapping")
    return leftOut.last { isUnset || $0.drag == attempts.count - 1 }?.location
  }
}

/// Runs this executable again as a worker, in a home of its own.
struct Launcher: Sendable {
  /// What an app may expect to find in its home.
  private static let folders: [String: String] = [
    "HOME": "", "CFFIXED_USER_HOME": "", "TMPDIR": "tmp", "XDG_DOCUMENTS_DIR": "Documents",
    "XDG_CACHE_HOME": "Library/Caches",
    "XDG_CONFIG_HOME": "Library/Preferences", "XDG_DATA_HOME": "Library/Application Support",
  ]

  let executable: URL
  let scratch: URL
  let options: Options
  /// The left-out code that any run has reached.
  let reached: Locked<Set<String>> = Locked([])
  /// Why runs have stopped at left-out code, each with whether that was in a drag.
  let impasses: Locked<[String: Bool]> = Locked([:])

  func run(_ path: [Tap], _ drags: [DragCase] = [], isConfirming: Bool = false) async throws -> Run {
    let folder = RunFolder(url: scratch.appending(path: UUID().uuidString))
    defer { try? FileManager.default.removeItem(at: folder.url) }
    var environment: [String: String] = ProcessInfo.processInfo.environment
      .filter { !$0.key.lowercased().hasSuffix("_proxy") }.merging(OfflineProtocol.environment) { $1 }
    for (variable, name) in Self.folders {
      let url: URL = name.isEmpty ? folder.home : folder.home.appending(path: name)
      try FileManager.default.createDirectory(at: url, withIntermediateDirectories: true)
      environment[variable] = url.path
    }
    environment[RunFolder.variable] = folder.url.path
    environment["SWIFT_BACKTRACE"] = "enable=no"
    // Otherwise a screen that is built from a set or a dictionary would differ at each launch.
    environment["SWIFT_DETERMINISTIC_HASHING"] = "1"
    let job = Job(
      path: path, drags: drags, isConfirming: isConfirming, seed: options.seed,
      timeLimit: options.timeLimit)
    try JSONEncoder().encode(job).write(to: folder.job)
    return read(
      folder, signal: try await Child(command: [executable.path], environment: environment, errors: folder.errors).run()
    )
  }

  private func read(_ folder: RunFolder, signal: Int32?) -> Run {
    var run = Run(replay: try? Data(contentsOf: folder.replay))
    var (base, isFinished): (UInt, Bool) = (0, false)
    var misuses: [Int: Flaw] = [:]
    var impasse: String?
    func offsets(_ stack: some Sequence<UInt>) -> [UInt] { stack.map { $0 &- base } }
    for line in ((try? Data(contentsOf: folder.events)) ?? Data()).split(separator: UInt8(ascii: "\n")) {
      switch try? JSONDecoder().decode(Event.self, from: line) {
      case .launching(let address): base = address
      case .walking(let code): run.code = code
      case .lostTheWay(let reason): run.lostTheWay = reason
      case .arrived(let survey): run.survey = survey
      case .attempt(let index, var attempt):
        for hazard in attempt.hazards.indices { attempt.hazards[hazard].stack = offsets(attempt.hazards[hazard].stack) }
        run.attempts = run.attempts.prefix(index) + [attempt]
      case .misuse(let message, let stack):
        let index: Int = run.attempts.count - 1
        misuses[index] = misuses[index] ?? Flaw(misuse: message, stack: offsets(stack))
      case .leftOut(let location, let member):
        run.leftOut.append((location, run.attempts.count - 1))
        if let member { impasse = LeftOut.impasse(at: location, in: member) }
      case .finished: isFinished = true
      case nil: break
      }
    }
    if let impasse { impasses.withLock { $0[impasse] = $0[impasse] == true || !run.attempts.isEmpty } }
    if let impasse, run.attempts.isEmpty {
      run.lostTheWay = impasse
    } else if let impasse {
      run.attempts[run.attempts.count - 1].abandon(because: "A drag could not be finished. \(impasse)")
    } else if !isFinished {
      let words: [UInt] =
        (try? Data(contentsOf: folder.stack))?.withUnsafeBytes { Array($0.bindMemory(to: UInt.self)) } ?? []
      let errors: Data = (try? Data(contentsOf: folder.errors, options: .alwaysMapped))?.suffix(20_000) ?? Data()
      let stop = Flaw(
        signal: words.first.map(Int32.init(truncatingIfNeeded:)) ?? signal,
        errors: String(decoding: errors, as: UTF8.self), stack: offsets(words.dropFirst()))
      if run.attempts.isEmpty { run.stopOnTheWay = stop } else { run.attempts[run.attempts.count - 1].flaw = stop }
    }
    // On iOS, misuse would have stopped the app before anything else went wrong.
    run.misuseOnTheWay = misuses.removeValue(forKey: -1)
    for (index, misuse) in misuses { run.attempts[index].flaw = misuse }
    reached.withLock { $0.formUnion(run.leftOut.map(\.location)) }
    return run
  }
}

extension Array where Element: Sendable {
  /// Maps as many elements at a time as there are processors, and keeps their order.
  func mapInParallel<Result: Sendable>(_ transform: @escaping @Sendable (Element) async throws -> Result) async throws
    -> [Result]
  {
    try await withThrowingTaskGroup(of: (Int, Result).self) { group in
      var results: [(index: Int, result: Result)] = []
      for (index, element) in enumerated() {
        if index >= ProcessInfo.processInfo.activeProcessorCount, let done = try await group.next() {
          results.append(done)
        }
        group.addTask { (index, try await transform(element)) }
      }
      for try await done in group { results.append(done) }
      return results.sorted { $0.index < $1.index }.map(\.result)
    }
  }
}
