import Hoist
import HoistCore

/// Picks a trial's next step at random, from those that make sense at the moment.
@MainActor struct StepChooser {
  private var dice: Dice
  private var itemCount: Int = 0
  private var hasMoved: Bool = false

  init(seed: UInt64) { dice = Dice(seed: seed) }

  mutating func next<Screen>(for trial: Trial<Screen>) -> Step {
    let presentation: Presentation = trial.list.presentation
    let entry: EntryPath? = dice.pick(presentation.entries)
    let late: Int? = dice.pick(trial.stalled.keys.sorted())
    var options: [(weight: Int, step: Step?)] = [
      (3, change(for: trial)), (3, late.map(Step.complete)), (1, late.map(Step.fail)),
      (1, dice.pick([20, 150, 400] + (trial.list.outlineSource == nil ? [] : [800])).map(Step.wait)),
    ]
    if trial.drag?.isActive == true {
      options += [
        (hasMoved ? 4 : 14, .move(destination(near: entry, in: trial.list))), (hasMoved ? 8 : 1, .drop),
        (hasMoved ? 2 : 0, .release), (1, .cancel),
        (hasMoved ? 1 : 5, trial.foreignNumbers.isEmpty ? entry.map(Step.add) : nil),
      ]
    } else {
      let numbers: [Int] = Array(itemCount + 1...itemCount + 1 + dice.number(below: 3))
      options += [
        (10, entry.map(Step.lift)), (5, .dragIn(numbers, isLate: dice.number(below: 3) > 0)),
        (trial.list.allowsMultipleSelection ? 3 : 0, entry.map(Step.tap)),
      ]
    }
    let step: Step =
      dice.pick(options.flatMap { weight, step in step.map { Array(repeating: $0, count: weight) } ?? [] }) ?? .cancel
    switch step {
    case .dragIn(let numbers, _): (itemCount, hasMoved) = (itemCount + numbers.count, false)
    case .lift: hasMoved = false
    case .move: hasMoved = true
    default: break
    }
    return step
  }

  private mutating func change<Screen>(for trial: Trial<Screen>) -> Step? {
    guard let index = dice.pick(Array(trial.subject.changes.indices)) else { return nil }
    let choices: Int = trial.subject.changes[index].choices(trial.screen)
    return choices > 0 ? .change(index, choice: dice.number(below: choices)) : nil
  }

  private mutating func destination(near entry: EntryPath?, in list: ListView) -> Step.Destination {
    switch (dice.number(below: 16), entry) {
    case (0, _): .outside
    case (1...2, _): .blank
    case (3...5, let entry?): .on(entry)
    case (6...7, let entry?): .before(entry)
    default: dice.pick(Step.Destination.places(in: list)) ?? .blank
    }
  }
}
