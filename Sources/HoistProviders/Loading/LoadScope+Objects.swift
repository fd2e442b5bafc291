import Foundation

extension LoadScope {
  /// Loads an object from each provider that has one, and completes once on the main queue with them in order.
  ///
  /// Providers that do not qualify or that fail are left out.
  @discardableResult @_disfavoredOverload
  package func loadObjects(
    ofClass aClass: any NSItemProviderReading.Type, from providers: [NSItemProvider],
    completion: @escaping @MainActor ([any NSItemProviderReading]) -> Void
  ) -> Progress {
    let sources: [NSItemProvider] = providers.filter { $0.canLoadObject(ofClass: aClass) }
    let objects = Locked<[(any NSItemProviderReading)?]>(Array(repeating: nil, count: sources.count))
    let progress = CombinedProgress()
    // Admitted first, so that the scope cannot close between the last load and the completion. It is parked because
    // its own loads, which come after it, must not wait for it.
    let ticket: Ticket = admit("the completion of loadObjects(ofClass: \(aClass))", isParked: true, progress: nil)
    let countdown = Countdown(sources.count + 1) {
      ticket.arrive {
        DispatchQueue.main.async {
          progress.finish()
          completion(objects.value.compactMap { $0 })
          ticket.finish()
        }
      }
    }
    for (index, source) in sources.enumerated() {
      progress.include(
        gated(source).loadObject(readBy: aClass) { result in
          objects.withLock { $0[index] = result.value }
          countdown.tick()
        })
    }
    countdown.tick()
    return progress
  }

  /// The same for values such as `String` and `URL`.
  @discardableResult
  package func loadObjects<T: _ObjectiveCBridgeable>(
    ofClass: T.Type, from providers: [NSItemProvider], completion: @escaping @MainActor ([T]) -> Void
  ) -> Progress where T._ObjectiveCType: NSItemProviderReading {
    let reader: any NSItemProviderReading.Type = T._ObjectiveCType.self
    let bridge = Handoff<(Any) -> T?> { ($0 as? T._ObjectiveCType).map(T.init(bridging:)) }
    return loadObjects(ofClass: reader, from: providers) { completion($0.compactMap(bridge.value)) }
  }
}

/// Runs an action on the thread that makes the last of a number of ticks.
struct Countdown: Sendable {
  private let remaining: Locked<Int>
  private let action: @Sendable () -> Void

  init(_ count: Int, then action: @escaping @Sendable () -> Void) {
    remaining = Locked(count)
    self.action = action
  }

  func tick() {
    let isLast: Bool = remaining.withLock {
      $0 -= 1
      return $0 == 0
    }
    if isLast { action() }
  }
}
