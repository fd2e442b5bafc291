import Foundation

/// One request to a provider. Whatever its source does, the completion runs at most once, off the main queue.
final class Load<Value: Sendable>: Sendable {
  typealias Conversion = @Sendable (Payload, Representation, Progress) throws -> Value

  private let provider: NSItemProvider
  private let name: String
  private let progress: LoadProgress = LoadProgress()
  private let ticket: LoadScope.Ticket?
  private let hasReplied: Locked<Bool> = Locked(false)
  /// Taken by the first outcome, so that a source which keeps its reply does not keep the app's closure too.
  private let completion: Locked<NSItemProvider.Completion<Value>?>

  init(from provider: NSItemProvider, named name: String, completion: @escaping NSItemProvider.Completion<Value>) {
    self.provider = provider
    self.name = name
    self.completion = Locked(completion)
    let label: String = "a load of \(name)" + (provider.suggestedName.map { " from \"\($0)\"" } ?? "")
    ticket = provider.scope?.admit(label, isParked: provider.isDrivenByTest, progress: progress)
  }

  @discardableResult
  func start(_ source: Representation?, _ request: Representation.Request, convert: @escaping Conversion)
    -> LoadProgress
  {
    if let refusal: String = ticket?.refusal {
      conclude(.failure(NSError.itemUnavailable("Cannot load \(name): \(refusal).")))
    } else if let source {
      progress.onCancel { self.conclude(.failure(NSError.loadCancelled)) }
      let produce: @Sendable () -> Void = {
        self.progress.mirror(source.produce(request) { self.receive($0, from: source, convert: convert) })
      }
      if provider.isDrivenByTest { produce() } else { inBackground(produce) }
    } else {
      let offered: String = provider.registeredTypeIdentifiers.joined(separator: ", ")
      conclude(.failure(NSError.itemUnavailable("Cannot load \(name) from an item that offers [\(offered)].")))
    }
    return progress
  }

  private func receive(_ reply: Result<Payload, any Error>, from source: Representation, convert: @escaping Conversion)
  {
    guard !hasReplied.exchange(true), !progress.isCancelled else { return }
    let finish: @Sendable (Result<Payload, any Error>) -> Void = { [self] reply in
      conclude(
        Result { try convert(reply.get(), source, progress) }
          .mapError { NSError.cannotLoad(source.type.identifier, because: $0) })
    }
    // A source may delete its file once the reply returns, so the file is read now. The main thread only opens it.
    guard Thread.isMainThread, !provider.isDrivenByTest else { return finish(reply) }
    guard case .success(.file(let url)) = reply else { return inBackground { finish(reply) } }
    if let file = try? OpenFile(url) {
      inBackground { finish(.success(.opened(file))) }
    } else if source.opensInPlace {
      inBackground { finish(reply) }
    } else {
      finish(reply)
    }
  }

  private func conclude(_ result: Result<Value, any Error>) {
    guard let completion: NSItemProvider.Completion<Value> = completion.exchange(nil) else { return }
    // A held result can still be cancelled, so its progress runs until it is delivered.
    if ticket?.isHeld != true { progress.finish() }
    let deliver: @Sendable () -> Void = { [progress, ticket] in
      inBackground {
        progress.finish()
        completion(progress.wasCancelledInTime ? .failure(NSError.loadCancelled) : result)
        ticket?.finish()
      }
    }
    if let ticket { ticket.arrive(deliver) } else { deliver() }
  }
}
