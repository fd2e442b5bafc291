import Hoist

/// The stills that a stage takes of a hand-written test, in case it fails.
final class Film {
  /// The folder into which every test's replay is saved, if the environment names one.
  static let folder: URL? = ProcessInfo.processInfo.environment["HOIST_REPLAYS"].flatMap {
    $0.isEmpty ? nil : URL(fileURLWithPath: $0)
  }

  var stills: [Still] = []
  var title: String = "Stage"
  private var isSaved: Bool = false

  deinit {
    guard !isSaved, Self.folder != nil, stills.contains(where: \.isHeld) else { return }
    try? FileHandle.standardError.write(contentsOf: Data("Hoist: \(saveInFolder(failure: nil))\n".utf8))
  }

  func page(failure: String?) -> String {
    let maker = FrameMaker()
    let message: String = failure.map { "<pre class='failure' tabindex='0'>\($0.escapedForMarkup)</pre>" } ?? ""
    var page = ReplayPage(title: "Replay of \(title)")
    let player: String = page.player(for: Replay(frames: stills.map(maker.frame)))
    return page.html(body: "<h1>\(page.title.escapedForMarkup)</h1>\(message)\(player)")
  }

  /// Saves it under a new name, and gives a sentence that says where.
  func saveInFolder(failure: String?) -> String {
    isSaved = true
    let folder: URL = Self.folder ?? FileManager.default.temporaryDirectory
    let name: String = title.filter { $0.isLetter || $0.isNumber }.prefix(80) + "-" + UUID().uuidString.prefix(8)
    let file: URL = folder.appendingPathComponent("\(name).html")
    do {
      try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
      try page(failure: failure).write(to: file, atomically: true, encoding: .utf8)
      return "Replay: \(file.path)"
    } catch {
      return "The replay could not be saved as \(file.path): \(error.localizedDescription)"
    }
  }
}

extension Stage {
  /// Writes a web page that plays the drags so far, step by step, with the delegate calls beside them.
  public func saveReplay(to file: URL) throws {
    try finishedFilm().page(failure: nil).write(to: file, atomically: true, encoding: .utf8)
  }

  /// Records what `body` does to the stage. `progress` gets the replay so far at each step, in case the app traps.
  package func recordReplay(progress: @escaping (Replay) -> Void = { _ in }, _ body: () async -> Void) async -> Replay {
    var replay = Replay()
    let (maker, usual): (FrameMaker, Camera?) = (FrameMaker(), camera)
    let recording = Camera(allowance: 200) { still in
      replay.frames.append(maker.frame(of: still))
      progress(replay)
    }
    camera = recording
    run {}
    await body()
    camera = nil
    run { recording.finish(at: self) }
    camera = usual
    return replay
  }

  /// Stops the stills that are taken for a hand-written test, which a tool that drags many times has no use for.
  package func stopFilming() { camera = nil }

  /// The camera for a hand-written test. Its allowance bounds what a long test pays for it.
  func makeCamera() -> Camera { Camera(allowance: Film.folder == nil ? 40 : 400) { [film] in film.stills.append($0) } }

  /// Lets the camera look once `body`, a call of the driver, is done.
  func filming<Result>(_ body: () throws -> Result) rethrows -> Result {
    guard let camera else { return try body() }
    camera.depth += 1
    defer {
      camera.depth -= 1
      if film.stills.isEmpty, let root = window.rootViewController {
        film.title = "\(type(of: (root as? UINavigationController)?.topViewController ?? root))"
      }
      camera.look(at: self)
    }
    return try body()
  }

  /// A failure's message with the path of a replay after it, if anything was dragged.
  func withReplay(_ failure: String) -> String {
    guard camera != nil, film.stills.contains(where: \.isHeld) else { return failure }
    return failure + "\n" + finishedFilm().saveInFolder(failure: failure)
  }

  private func finishedFilm() -> Film {
    run { camera?.finish(at: self) }
    return film
  }
}
