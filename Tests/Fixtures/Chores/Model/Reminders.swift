import UIKit

/// Waits in each of the ways that apps do, and notes when each wait is over.
final class Reminders: UIResponder {
  private(set) var notes: [String] = []
  private var ticker: Timer?
  private var nap: Task<Void, any Error>?
  private var snooze: DispatchWorkItem?

  func start() {
    precondition(Thread.isMainThread && Thread.current.isMainThread)
    DispatchQueue.main.asyncAfter(deadline: .now() + 100) { self.notes.append("block") }
    let ticker = Timer.scheduledTimer(withTimeInterval: 150, repeats: true) { _ in
      MainActor.assumeIsolated { self.notes.append("tick") }
    }
    RunLoop.main.add(ticker, forMode: .common)
    self.ticker = ticker
    Timer.scheduledTimer(
      timeInterval: 200, target: self, selector: #selector(ring(_:)), userInfo: "ring", repeats: false)
    nap = Task {
      try await Task.sleep(nanoseconds: 120_000_000_000)
      notes.append("nap")
      try await Task.sleep(for: .seconds(130))
      notes.append("second nap")
    }
    let (queue, snooze) = (DispatchQueue.main, DispatchWorkItem { self.notes.append("snooze") })
    queue.asyncAfter(deadline: .now() + .seconds(280), execute: snooze)
    self.snooze = snooze
  }

  func stop() {
    ticker?.invalidate()
    nap?.cancel()
    snooze?.cancel()
  }

  @objc private func ring(_ timer: Timer) { notes.append(timer.userInfo as? String ?? "") }
}
