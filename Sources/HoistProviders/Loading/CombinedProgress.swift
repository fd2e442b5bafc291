import Foundation

/// The progress of several loads, each counting equally. Cancelling it cancels them all, later ones included.
///
/// It samples its parts while any is running. As their parent it would be written by many threads at once, and an app
/// could no longer add a load's progress to a tree of its own.
final class CombinedProgress: LoadProgress, @unchecked Sendable {
  private struct Parts {
    var running: [ObjectIdentifier: LoadProgress] = [:]
    var finishedCount: Int = 0
    var isSampling: Bool = false
  }

  private let parts: Locked<Parts> = Locked(Parts())

  func include(_ part: LoadProgress) {
    let id = ObjectIdentifier(part)
    let wasSampling: Bool = parts.withLock { parts in
      parts.running[id] = part
      publish(parts, partial: 0)
      defer { parts.isSampling = true }
      return parts.isSampling
    }
    if !wasSampling { sampleLater() }
    part.onFinish { [self] in
      parts.withLock {
        $0.running[id] = nil
        $0.finishedCount += 1
        publish($0, partial: 0, atLeast: completedUnitCount)
      }
    }
    if isCancelled { part.cancel() }
  }

  override func cancel() {
    super.cancel()
    for part in parts.value.running.values { part.cancel() }
  }

  private func sampleLater() {
    DispatchQueue.global().asyncAfter(deadline: .now() + .milliseconds(100)) { [weak self] in
      guard let self else { return }
      let goesOn: Bool = parts.withLock { parts in
        parts.isSampling = !parts.running.isEmpty
        if parts.isSampling {
          publish(parts, partial: parts.running.values.reduce(0) { $0 + min(1, max(0, $1.fractionCompleted)) })
        }
        return parts.isSampling
      }
      if goesOn { sampleLater() }
    }
  }

  private func publish(_ parts: Parts, partial: Double, atLeast floor: Int64 = 0) {
    let fraction: Double = (Double(parts.finishedCount) + partial) / Double(parts.finishedCount + parts.running.count)
    completedUnitCount = min(
      max(Int64(fraction * Double(Self.units)), floor), Self.units - (parts.running.isEmpty ? 0 : 1))
  }
}
