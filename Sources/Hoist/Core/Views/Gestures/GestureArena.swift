/// Gives a scene's touches to the recognizers that watch them, and decides which of those succeed.
@MainActor final class GestureArena {
  let timeline: Timeline
  /// Deepest view first, as the touches came.
  private var attempts: [GestureAttempt] = []
  /// While above zero, recognizers may ask for states but nothing is decided.
  private var holds: Int = 0

  init(timeline: Timeline) { self.timeline = timeline }

  /// The views whose gestures are under way.
  var engagedViews: [UIView] { attempts.filter(\.hasWon).compactMap(\.recognizer.view) }

  /// Whether a gesture is under way with a touch.
  func isRecognizing(_ touch: UITouch) -> Bool { attempts.contains { $0.hasWon && $0.touches.contains(touch) } }

  /// Runs `body`, and only then decides among the recognizers that have meanwhile asked to begin.
  func holding(_ body: () -> Void) {
    holds += 1
    body()
    holds -= 1
    resolve()
  }

  /// Has the recognizers that want a new touch follow it.
  func enrol(_ touch: UITouch, in recognizers: [UIGestureRecognizer]) {
    for recognizer in recognizers where recognizer.attempt?.isClosed != true && recognizer.accepts(touch) {
      let attempt: GestureAttempt = recognizer.attempt ?? open(recognizer)
      attempt.add(touch)
      if attempt.hasWon { touch.press?.yield(to: recognizer) }
    }
  }

  /// Tells its followers of a touch's latest phase.
  func tell(_ touch: UITouch, with event: UIEvent) {
    for attempt in attempts where attempt.touches.contains(touch) { attempt.hear(touch, with: event) }
  }

  /// Forgets a touch that has come up, once the actions have read it.
  func forget(_ touch: UITouch) { for attempt in attempts { attempt.drop(touch) } }

  /// Ends the attempts that follow a touch, since something else has taken it.
  func withdraw(_ touch: UITouch, sparing isSpared: (UIGestureRecognizer) -> Bool = { _ in false }) {
    for attempt in attempts where attempt.touches.contains(touch) && !isSpared(attempt.recognizer) {
      attempt.request(.cancelled)
    }
  }

  /// Lets those of these recognizers begin that want to and may, ahead of any other. Use it inside `holding(_:)`.
  func admit(_ recognizers: [UIGestureRecognizer]) {
    for attempt in recognizers.compactMap(\.attempt) where isReady(attempt) { admit(attempt) }
  }

  /// Decides what can be decided, sends the actions, and resets the recognizers that are done.
  func resolve() {
    guard holds == 0 else { return }
    holds += 1
    defer { holds -= 1 }
    while true {
      // A gesture that is under way goes on before another joins it, and ends after that one.
      let winners: [GestureAttempt] = attempts.filter { $0.hasWon && !$0.unsent.isEmpty }
      if let attempt = winners.first(where: { $0.unsent.first == .changed }) ?? winners.last {
        attempt.sendActions()
      } else if let attempt = attempts.first(where: \.isOver) {
        attempts.removeAll { $0 === attempt }
        attempt.finish()
      } else if let attempt = attempts.first(where: isReady) {
        admit(attempt)
      } else {
        return
      }
    }
  }

  private func open(_ recognizer: UIGestureRecognizer) -> GestureAttempt {
    let attempt = GestureAttempt(recognizer, in: self)
    for other in attempts {
      // Two that each waited for the other would wait for ever.
      if recognizer.waits(for: other.recognizer) {
        attempt.awaited.append(other)
      } else if other.recognizer.waits(for: recognizer) {
        other.awaited.append(attempt)
      }
    }
    attempts.append(attempt)
    return attempt
  }

  private func isReady(_ attempt: GestureAttempt) -> Bool {
    attempt.wantsToBegin && attempt.awaited.allSatisfy { $0.isOver || $0.hasWon }
  }

  private func admit(_ attempt: GestureAttempt) {
    if attempt.awaited.contains(where: \.hasWon) { return attempt.fail() }
    attempt.ask()
    guard attempt.hasWon else { return }
    let rivals: [GestureAttempt] = attempts.filter {
      $0 !== attempt && $0.touches.contains(where: attempt.touches.contains)
    }
    for other in rivals where !other.hasWon && !other.isOver && attempt.recognizer.prevents(other.recognizer) {
      other.fail()
    }
    for other in attempts where !other.hasWon && other.awaited.contains(where: { $0 === attempt }) { other.fail() }
    // A pan has already come some way, which an app that acts only on changes must hear of.
    if attempt.recognizer is UIPanGestureRecognizer, !rivals.contains(where: \.hasWon) { attempt.request(.changed) }
    for touch in attempt.touches { touch.press?.yield(to: attempt.recognizer) }
  }
}
