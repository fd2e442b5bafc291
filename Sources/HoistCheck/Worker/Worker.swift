import Foundation
import HoistTesting

/// One run of the app, in a process of its own.
@MainActor final class Worker {
  let job: Job
  let stage: Stage
  let journal: Journal
  /// How many items have come from other applications, so that each differs from the last.
  var itemCount: Int = 0
  private var code: [String]
  private var wordCount: Int = 0

  private init(job: Job, stage: Stage, journal: Journal, code: [String]) {
    (self.job, self.stage, self.journal, self.code) = (job, stage, journal, code)
  }

  static func run(in folder: RunFolder, delegate: any UIApplicationDelegate.Type) async -> Never {
    do {
      let job: Job = try JSONDecoder().decode(Job.self, from: Data(contentsOf: folder.job))
      let journal = try Journal(folder)
      Watchdog.install(writingTo: folder.stack, timeLimit: job.timeLimit)
      OfflineProtocol.install()
      _ = FileManager.default.changeCurrentDirectoryPath(folder.home.path)
      Misuse.handler = { journal.note($0) }
      LeftOut.observer.exchange { journal.noteLeftOut(at: $0, in: $1) }
      let code: [String] = ["let stage = try Stage.launch()", "try await stage.settle()"]
      journal.write(.launching(base: try Watchdog.executableBase()))
      journal.write(.walking(code: code))
      let stage: Stage = try Stage.launch(delegate)
      await Worker(job: job, stage: stage, journal: journal, code: code).work()
      journal.write(.finished)
    } catch {
      try? FileHandle.standardError.write(contentsOf: Data("Fatal error: \(error)\n".utf8))
    }
    // The app's threads are still running, so nothing may be torn down.
    _exit(0)
  }

  private func work() async {
    stage.stopFilming()
    stage.loadTimeLimit = .seconds(job.timeLimit)
    stage.window.scene?.recorder?.observer.exchange { [journal] in journal.hear($0) }
    await waitForScreen(atMost: 5)
    for misuse in stage.misuses { journal.note(misuse) }
    for (index, tap) in job.path.enumerated() {
      if job.isConfirming, job.drags.isEmpty, index == job.path.count - 1 {
        return await record { try? await take(tap) }
      }
      do { try await take(tap) } catch { return journal.write(.lostTheWay(reason: "\(error)")) }
    }
    let survey: Survey = Scout(stage).survey(seed: job.seed)
    journal.write(.arrived(survey))
    // A launch costs as much as ten drags, so each drag starts from where the last one left the screen.
    for (index, dragCase) in job.drags.enumerated() {
      let scout = Scout(stage)
      guard index == 0 || scout.controllers == survey.controllers && scout.offers(dragCase) else { return }
      let trial = DragTrial(dragCase, number: index, by: self)
      if job.isConfirming, index == job.drags.count - 1 { return await record { _ = await trial.run() } }
      guard await trial.run() else { return }
    }
  }

  /// The replay is saved at each step, since the app may not survive the next.
  private func record(_ body: () async -> Void) async {
    let file: URL = journal.folder.replay
    _ = await stage.recordReplay(progress: { try? JSONEncoder().encode($0).write(to: file, options: .atomic) }, body)
  }

  /// Lets the app finish what it has begun, in the background too.
  func rest() async {
    Watchdog.rearm()
    let deadline: ContinuousClock.Instant = .now + .milliseconds(250 * job.timeLimit)
    repeat {
      while Watchdog.isAnotherThreadRunning, .now < deadline { try? await Task.sleep(for: .milliseconds(1)) }
      // A spinner that turns for ever does not make a screen unfit to be used.
      try? await stage.settle()
    } while Watchdog.isAnotherThreadRunning && .now < deadline
  }

  /// Lets virtual time pass, for what the app has put off.
  func wait(seconds: Int) async {
    // A screen that is busy at every frame must not be taken for one that hangs.
    for _ in 0..<seconds {
      Watchdog.rearm()
      guard (try? await stage.wait(for: .seconds(1))) != nil else { break }
    }
    await rest()
  }

  static func code(waiting seconds: Int) -> String { "try await stage.wait(for: .seconds(\(seconds)))" }

  private func waitForScreen(atMost seconds: Int) async {
    await rest()
    let before: String = Scout(stage).appearance
    note([Self.code(waiting: seconds)])
    await wait(seconds: seconds)
    if Scout(stage).appearance == before { code.removeLast() }
    note([])
  }

  private func note(_ lines: [String]) {
    code += lines
    journal.write(.walking(code: code))
  }

  private func take(_ tap: Tap) async throws {
    let scout = Scout(stage)
    switch tap.aim {
    case .entry(let path, let index):
      guard let list = scout.lists.dropFirst(index).first else { throw Obstacle("The list is not there this time.") }
      note(["try stage.tap(at: \(path), in: \(scout.code(for: list)))"])
      try stage.tap(at: path.indexPath, in: list)
    case .view(let index):
      guard let view = scout.tappableViews.dropFirst(index).first else { throw Obstacle("It is not there this time.") }
      for field in scout.emptyFields { try? fill(field, by: scout) }
      note(["try stage.tap(\(scout.code(for: view)))"])
      try stage.tap(view)
    case .alertButton(let title):
      let words: [String] = (stage.alert?.textFields ?? []).map(word)
      let typing: String = words.isEmpty ? "" : ", typing: " + words.map(\.debugDescription).joined(separator: ", ")
      note(["try stage.answer(\(title.debugDescription)\(typing))"])
      try stage.answer(title, typingAll: words)
    case .menuItem(let title):
      note(["try stage.choose(\(title.debugDescription))"])
      try stage.choose(title)
    }
    note(["try await stage.settle()"])
    await waitForScreen(atMost: 2)
  }

  /// A form's button mostly does nothing while its fields are empty.
  private func fill(_ field: UITextField, by scout: Scout) throws {
    let text: String = word(for: field)
    try stage.focus(field)
    note(["try stage.focus(\(scout.code(for: field)))", "try stage.typeText(\(text.debugDescription))"])
    try stage.typeText(text)
  }

  /// The words are out of alphabetical order, so that a list which sorts itself shows that it does.
  private func word(for field: UITextField) -> String {
    let words: [String] = ["Mango", "Apple", "Quince", "Fig", "Peach", "Cherry", "Lime"]
    wordCount += 1
    let word: String = words[(wordCount - 1) % words.count] + (wordCount > words.count ? " \(wordCount)" : "")
    switch field.keyboardType {
    case .numberPad, .decimalPad, .phonePad: return "\(wordCount)"
    case .emailAddress: return "user\(wordCount)@example.com"
    case .URL: return "https://example.com/\(wordCount)"
    default: return word
    }
  }
}
