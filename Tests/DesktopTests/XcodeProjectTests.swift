import Foundation
import Testing

@Suite struct XcodeProjectTests {
  static let root = URL(fileURLWithPath: #filePath).resolvingSymlinksInPath().appending(path: "../../..").standardized
  let hoist = root.appending(path: "scripts/hoist").path
  let project = root.appending(path: "Examples/Meals").path

  @Test func anUneditedProjectOpensAndDragsBetweenTabs() async throws {
    // This builds all, which takes longer than the desktop waits, and then finds no display.
    let environment = ProcessInfo.processInfo.environment
    let build = Process()
    (build.executableURL, build.arguments) = (URL(fileURLWithPath: hoist), ["run", project])
    build.environment = environment.merging(["GDK_BACKEND": "none"]) { $1 }
    let status: Int32 = try await withCheckedThrowingContinuation { continuation in
      build.terminationHandler = { continuation.resume(returning: $0.terminationStatus) }
      do { try build.run() } catch { continuation.resume(throwing: error) }
    }
    #expect(status == 2)

    try await Desktop.run { desktop in
      desktop.environment["XDG_CACHE_HOME"] = environment["XDG_CACHE_HOME"] ?? "\(environment["HOME"] ?? "")/.cache"
      let app = try await desktop.launch(hoist, ["run", project])
      try await desktop.drag(
        from: app.view("Lentil soup").point(0.5, 0.5), to: app.view("Fish tacos").point(0.5, 0.8), in: app)
      try await app.waitForRows(["Risotto", "Fish tacos", "Lentil soup", "Ratatouille", "Pancakes"])

      let (plan, second) = (
        try await app.view("Plan").point(0.5, 0.5), try await app.view("Fish tacos").point(0.5, 0.2)
      )
      let recipes = try await app.view("Recipes").point(0.5, 0.5)
      try await desktop.click(recipes)
      try await desktop.lift(at: app.view("Curry").point(0.5, 0.5), in: app)
      try await desktop.move(to: CGPoint(x: plan.x - 60, y: recipes.y))
      _ = try await app.view("Risotto")
      try await desktop.drop(at: second, on: app)
      try await app.waitForRows(["Risotto", "Curry", "Fish tacos", "Lentil soup", "Ratatouille", "Pancakes"])
    }
  }
}
