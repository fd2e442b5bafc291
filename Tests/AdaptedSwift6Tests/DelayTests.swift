import HoistTesting
import Testing
import UIKit

@MainActor @Suite struct DelayTests {
  private let stage = Stage(UIViewController())
  private let reminders = Reminders()

  @Test func delaysFollowTheStagesClockInOrder() async throws {
    reminders.start()
    defer { reminders.stop() }
    try await stage.wait(for: .seconds(99))
    #expect(reminders.notes == [])
    try await stage.wait(for: .seconds(201))
    #expect(reminders.notes == ["block", "nap", "tick", "ring", "second nap", "snooze", "tick"])
  }

  @Test func aTaskThatHasNotBegunLosesNoTime() async throws {
    reminders.start()
    defer { reminders.stop() }
    stage.advance(by: .seconds(250))
    #expect(reminders.notes == ["block", "tick", "ring"])
    try await stage.settle()
    #expect(reminders.notes.suffix(2) == ["nap", "second nap"])
  }

  @Test func whatIsCancelledNeverRuns() async throws {
    reminders.start()
    try await stage.wait(for: .seconds(110))
    reminders.stop()
    try await stage.wait(for: .seconds(400))
    #expect(reminders.notes == ["block", "ring"])
  }

  @Test func realTimeCountsWhileTheTestWaitsForSomethingElse() async throws {
    await withCheckedContinuation { done in soon { done.resume() } }
    #expect(stage.misuses == [])
  }
}
