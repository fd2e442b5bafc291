import Foundation

/// Reads from another program, within the limits.
struct LimitedReader: Sendable {
  let source: any IncomingSource
  let limits: TransferLimits

  /// The whole of a type, in memory.
  func data(_ name: String) async throws -> Data {
    let sink = try Sink(for: .data, type: .data, limits: limits)
    try await read(name, consume: sink.append)
    return sink.data
  }

  /// The whole of a type: in a file if that is what the load wants, and else in memory.
  func payload(_ name: String, type: UTType, for request: Representation.Request) async throws -> Payload {
    let sink = try Sink(for: request, type: type, limits: limits)
    try await read(name, consume: sink.append)
    if !source.detectsTruncation, try await blocking({ FileEnding.isCutShort(try sink.contents(), type: type) }) {
      throw Frame.truncated
    }
    return sink.payload
  }

  /// The same for a part that is a single frame.
  func framedPayload(_ name: String, type: UTType, for request: Representation.Request) async throws -> Payload {
    let sink = try Sink(for: request, type: type, limits: limits)
    let frame = Locked<(header: Data, received: Int)>((Data(), 0))
    try await read(name) { chunk in
      try frame.withLock { frame in
        let head: Data = chunk.prefix(Frame.headerSize - frame.header.count)
        frame.header.append(head)
        frame.received += chunk.count - head.count
        guard frame.header.count == Frame.headerSize else { return }
        guard let length: Int = try Frame.length(in: frame.header), frame.received <= length else { throw Frame.failed }
        if !head.isEmpty { try sink.expect(length) }
        try sink.append(chunk.dropFirst(head.count))
      }
    }
    guard try Frame.length(in: frame.value.header) == frame.value.received else { throw Frame.truncated }
    return sink.payload
  }

  func portalFiles(_ name: String) async throws -> [URL] {
    let key: String = try TextDecoder.decode(await data(name))
    let files: [URL] = try await watched { _ in try await source.portalFiles(forKey: key) }
    try limits.checkItems(files.count)
    return files
  }

  func savePromisedFile(to url: URL) async throws {
    try await watched { _ in try await source.savePromisedFile(to: url) }
  }

  private func read(_ name: String, consume: @escaping @Sendable (Data) throws -> Void) async throws {
    try await watched { watchdog in
      try await source.read(name) { chunk in
        try watchdog.check()
        guard !chunk.isEmpty else { return }
        try consume(chunk)
        watchdog.reset()
      }
    }
  }

  private func watched<Value: Sendable>(_ work: @escaping @Sendable (Watchdog) async throws -> Value) async throws
    -> Value
  {
    let watchdog = Watchdog(limits: limits)
    defer { watchdog.stop() }
    return try await abandonable { abort in
      watchdog.start(abort)
      return try await work(watchdog)
    }
  }
}

/// Aborts a read that has been silent for too long.
private final class Watchdog: @unchecked Sendable {
  private let limits: TransferLimits
  // On a queue of its own, so that it fires even when the global pool is busy.
  private let timer: any DispatchSourceTimer = DispatchSource.makeTimerSource(
    queue: DispatchQueue(label: "hoist.watchdog"))

  init(limits: TransferLimits) {
    self.limits = limits
    timer.activate()
  }

  func start(_ abort: @escaping @Sendable (any Error) -> Void) {
    timer.setEventHandler { [limits] in abort(limits.silenceError) }
    reset()
  }

  func reset() { timer.schedule(deadline: .after(limits.silence)) }

  func stop() { timer.cancel() }

  /// Throws once the read has been given up, in case its source has not noticed.
  func check() throws {
    if timer.isCancelled { throw NSError.loadCancelled }
  }
}

/// Where the chunks of a read collect.
private final class Sink: Sendable {
  private let limits: TransferLimits
  private let memory: Locked<Data> = Locked(Data())
  private let disk: (file: TemporaryFile, handle: FileHandle)?

  init(for request: Representation.Request, type: UTType, limits: TransferLimits) throws {
    self.limits = limits
    guard case .file(let name) = request else {
      disk = nil
      return
    }
    let file = try TemporaryFile(named: FileName.choose(suggested: name, source: nil, type: type))
    disk = (file, try file.create())
  }

  var data: Data { memory.value }
  var payload: Payload { disk.map { .temporary($0.file) } ?? .data(data) }

  /// What has collected, without reading a file into memory.
  func contents() throws -> Data { try disk.map { try Data(contentsOf: $0.file.url, options: .alwaysMapped) } ?? data }

  /// Fails at once if an announced length would pass the limit.
  func expect(_ length: Int) throws {
    if disk == nil { try limits.checkBytes(length) }
  }

  @Sendable func append(_ chunk: Data) throws {
    if let disk { return try disk.handle.write(contentsOf: chunk) }
    try memory.withLock {
      try limits.checkBytes($0.count + chunk.count)
      $0.append(chunk)
    }
  }
}

extension Representation {
  /// Content that comes from another program. Cancelling its load cancels the task.
  static func incoming(
    _ type: UTType, fileOptions: NSItemProviderFileOptions? = nil,
    fetch: @escaping @Sendable (Request) async throws -> Payload
  ) -> Representation {
    Representation(type: type, fileOptions: fileOptions) { request, reply in
      let task: Task<Void, Never> = Task.detached {
        let result = await Result<Payload, any Error> { try await fetch(request) }
        inBackground { reply(result) }
      }
      let progress = LoadProgress()
      progress.onCancel { task.cancel() }
      return progress
    }
  }
}
