import Hoist

/// An item whose data arrives when a test says so, for testing placeholders and slow drops.
///
/// Its loads stall until `complete()` or `fail(_:)`, and `Stage.settle()` does not wait for them meanwhile. The first
/// of those two calls decides, for later loads too. The app hears of the result in the next `settle()`.
public final class ManualProvider: NSItemProvider, @unchecked Sendable {
  private typealias Reply = @Sendable (Data?, (any Error)?) -> Void

  private struct Request: Sendable {
    let progress: Progress
    let typeIdentifier: String
    let reply: Reply
  }

  private struct State {
    var requests: [Request] = []
    var verdict: Result<Void, any Error>?
  }

  private static let progressUnits: Int64 = 1000

  private let state: Locked<State> = Locked(State())
  private let produce: @Sendable (String, @escaping Reply) -> Void

  /// Creates a provider of text.
  public convenience init(_ text: String) { self.init(of: NSString(string: text)) }

  /// Creates a provider of every type that `object` writes.
  public convenience init(of object: any NSItemProviderWriting) {
    nonisolated(unsafe) let source: any NSItemProviderWriting = object
    self.init(types: object.writableTypeIdentifiersForItemProvider) { type, reply in
      _ = source.loadData(withTypeIdentifier: type, forItemProviderCompletionHandler: reply)
    }
  }

  /// Creates a provider of bytes of one type.
  public convenience init(_ data: Data, type: UTType) {
    self.init(types: [type.identifier]) { _, reply in reply(data, nil) }
  }

  private init(types: [String], produce: @escaping @Sendable (String, @escaping Reply) -> Void) {
    self.produce = produce
    super.init()
    isDrivenByTest = true
    for type in types {
      registerDataRepresentation(forTypeIdentifier: type, visibility: .all) { [state] reply in
        let request = Request(
          progress: Progress(totalUnitCount: Self.progressUnits), typeIdentifier: type, reply: reply)
        let verdict: Result<Void, any Error>? = state.withLock { state in
          state.requests.append(request)
          return state.verdict
        }
        if let verdict { Self.answer(request, with: verdict, from: produce) }
        return request.progress
      }
    }
  }

  /// How many loads the app has asked for.
  public var loadCount: Int { state.value.requests.count }
  /// Whether the app has cancelled any of its loads.
  public var wasCancelled: Bool { state.value.requests.contains { $0.progress.isCancelled } }

  /// Lets its loads succeed.
  public func complete() { decide(.success(())) }

  /// Makes its loads fail.
  public func fail(_ error: any Error = CocoaError(.fileReadUnknown)) { decide(.failure(error)) }

  /// Moves the progress of its stalled loads to a fraction between 0 and 1.
  public func report(progress fraction: Double) {
    let current: State = state.value
    guard current.verdict == nil, !fraction.isNaN else { return }
    let units = Int64((min(max(fraction, 0), 1) * Double(Self.progressUnits)).rounded())
    for request in current.requests { request.progress.completedUnitCount = units }
  }

  private func decide(_ verdict: Result<Void, any Error>) {
    let waiting: [Request] = state.withLock { state in
      guard state.verdict == nil else { return [] }
      state.verdict = verdict
      return state.requests
    }
    for request in waiting { Self.answer(request, with: verdict, from: produce) }
  }

  private static func answer(
    _ request: Request, with verdict: Result<Void, any Error>, from produce: (String, @escaping Reply) -> Void
  ) {
    switch verdict {
    case .success: produce(request.typeIdentifier, request.reply)
    case .failure(let error): request.reply(nil, error)
    }
  }
}
