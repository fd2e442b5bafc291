/// The timing of an animation as it was when it was added.
struct AnimationTiming {
  let begin: TimeInterval
  let duration: TimeInterval
  private let offset: TimeInterval
  private let speed: Double
  /// The length of all its runs, in its own time.
  private let span: TimeInterval
  private let autoreverses: Bool
  private let fillMode: CAMediaTimingFillMode
  private let pacing: CAMediaTimingFunction?

  init(_ animation: CAAnimation, lasting usual: TimeInterval) {
    duration = max(1e-6, min(1e9, animation.duration > 0 ? animation.duration : usual))
    begin = animation.beginTime.isFinite ? animation.beginTime : 0
    offset = animation.timeOffset.isFinite ? max(animation.timeOffset, 0) : 0
    speed = animation.speed.isFinite ? Double(max(animation.speed, 0)) : 1
    (autoreverses, fillMode, pacing) = (animation.autoreverses, animation.fillMode, animation.timingFunction)
    let runs = Double(animation.repeatCount > 0 ? animation.repeatCount : 1)
    span = animation.repeatDuration > 0 ? animation.repeatDuration : duration * (autoreverses ? 2 : 1) * runs
  }

  /// When it is over, in the time of what holds it.
  var end: TimeInterval { begin + span / speed }

  /// How far it is into a run at `time`, after pacing. Nil if it does not show then.
  func localTime(at time: TimeInterval) -> TimeInterval? {
    if time < begin, fillMode != .backwards, fillMode != .both { return nil }
    if time > end, fillMode != .forwards, fillMode != .both { return nil }
    let (elapsed, run): (Double, Double) = (min(max(time - begin, 0) * speed, span), duration * (autoreverses ? 2 : 1))
    var place: Double = (elapsed + offset).truncatingRemainder(dividingBy: run)
    if elapsed >= span, place < 1e-9 { place = run }
    guard place.isFinite else { return nil }
    let share: Double = (place > duration ? run - place : place) / duration
    return (pacing?.progress(at: share) ?? share) * duration
  }
}

/// The values through which an animation takes one property.
struct AnimationTrack {
  let keyPath: String
  /// Nil stands for the property's own value.
  let values: [Any?]
  let isAdditive: Bool
  /// Those of the groups that hold it, outermost first, and then its own.
  var timings: [AnimationTiming]
  var change: Any?
  var times: [Double] = []
  var pacings: [CAMediaTimingFunction] = []
  var isDiscrete: Bool = false

  /// What a property that is `model` shows as at `time`. A value of another shape than `model` leaves it as it is.
  func numbers(at time: TimeInterval, over model: [CGFloat], read: (Any) -> [CGFloat]) -> [CGFloat] {
    let local: TimeInterval? = timings.reduce(time) { time, timing in time.flatMap(timing.localTime) }
    guard let local, let duration = timings.last?.duration else { return model }
    let own: [CGFloat] = isAdditive ? model.map { _ in 0 } : model
    var frames: [[CGFloat]] = values.map { $0.map(read) ?? own }
    if let change = change.map(read), frames.count == 2 {
      if values[1] == nil { frames[1] = zip(frames[0], change).map(+) }
      if values[1] != nil, values[0] == nil { frames[0] = zip(frames[1], change).map(-) }
    }
    guard !frames.isEmpty, frames.allSatisfy({ $0.count == model.count }) else { return model }
    let shown: [CGFloat] = blend(frames, at: local / duration)
    return isAdditive ? zip(model, shown).map(+) : shown
  }

  private func blend(_ frames: [[CGFloat]], at share: Double) -> [CGFloat] {
    let steps = Double(isDiscrete ? frames.count : max(frames.count - 1, 1))
    let starts: [Double] = times.count >= frames.count ? times : frames.indices.map { Double($0) / steps }
    let index: Int = frames.indices.dropLast(isDiscrete ? 0 : 1).last { starts[$0] <= share } ?? 0
    guard !isDiscrete, index + 1 < frames.count, starts[index + 1] > starts[index] else { return frames[index] }
    var part: Double = (share - starts[index]) / (starts[index + 1] - starts[index])
    // A pacing may overshoot the two ends of a basic animation.
    if !times.isEmpty { part = min(max(part, 0), 1) }
    if index < pacings.count { part = pacings[index].progress(at: part) }
    return zip(frames[index], frames[index + 1]).map { $0 + ($1 - $0) * CGFloat(part) }
  }
}
