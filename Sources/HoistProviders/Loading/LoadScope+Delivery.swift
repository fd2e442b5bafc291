import Foundation

// Lets the test driver complete loads one at a time, so that a run repeats exactly.
extension LoadScope {
  /// What came of asking for the next result.
  package enum Delivery: Sendable {
    /// A completion has run.
    case delivered
    /// The result that is next in turn has not arrived.
    case waiting
    /// Nothing is outstanding but loads that a test controls.
    case idle
  }

  /// Delivers the oldest load's result on its proper queue, and returns after its completion has run.
  ///
  /// With `outOfOrder`, loads whose results have not arrived are passed over. Those that a test controls always are.
  package func deliverNext(outOfOrder: Bool) async -> Delivery {
    await withCheckedContinuation { continuation in
      let action: @Sendable () -> Void = state.withLock { state in
        let (id, verdict): (Int?, Delivery) = state.next(outOfOrder: outOfOrder)
        guard let id, let stage: Entry.Stage = state.entries[id]?.stage else {
          return { continuation.resume(returning: verdict) }
        }
        state.entries[id]?.stage = .running
        state.entries[id]?.finishActions.append { continuation.resume(returning: .delivered) }
        guard case .held(let deliver) = stage else { return {} }
        return deliver
      }
      action()
    }
  }

  /// Returns as soon as an undelivered result exists or arrives, at once if nothing is outstanding, or on timeout.
  ///
  /// With `inOrder`, a result that exists but is not next in turn does not count, though its arrival does.
  package func waitForResult(timeout: Duration, inOrder: Bool = false) async {
    let token = UUID()
    await withCheckedContinuation { (continuation: CheckedContinuation<Void, Never>) in
      let mustWait: Bool = state.withLock { state in
        guard !state.entries.isEmpty, state.next(outOfOrder: !inOrder).id == nil else { return false }
        state.resultWaiters[token] = continuation
        return true
      }
      guard mustWait else { return continuation.resume() }
      DispatchQueue.global().asyncAfter(deadline: .after(timeout)) { [weak self] in
        self?.state.withLock { $0.resultWaiters.removeValue(forKey: token) }?.resume()
      }
    }
    withExtendedLifetime(self) {}
  }

  func wakeResultWaiters() {
    let waiters: [CheckedContinuation<Void, Never>] = state.withLock { state in
      defer { state.resultWaiters = [:] }
      return Array(state.resultWaiters.values)
    }
    for waiter in waiters { waiter.resume() }
  }
}

extension LoadScope.State {
  /// The entry whose turn it is, or why there is none.
  fileprivate func next(outOfOrder: Bool) -> (id: Int?, verdict: LoadScope.Delivery) {
    var verdict: LoadScope.Delivery = .idle
    for id in ids {
      guard let entry: LoadScope.Entry = entries[id] else { continue }
      guard case .pending = entry.stage else { return (id, .delivered) }
      if entry.isParked { continue }
      verdict = .waiting
      if !outOfOrder { break }
    }
    return (nil, verdict)
  }
}
