import Testing
import UIKit
import UniformTypeIdentifiers

// Run these with: scripts/hoist test Examples/Meals Examples/Meals/Tests/PlanTests.swift

@Test @MainActor func aMealMovesDown() async throws {
  let stage = try Stage.launch()
  let plan = try stage.list("Risotto")
  let drag = try stage.lift("Lentil soup")
  try drag.move(to: .after([0, 2], in: plan))
  await drag.drop()
  #expect(stage.texts(in: plan) == [["Risotto", "Fish tacos", "Lentil soup", "Ratatouille", "Pancakes"]])
}

@Test @MainActor func aMealIsAddedFromTheSheet() async throws {
  let stage = try Stage.launch()
  try stage.tap("Add")
  try await stage.settle()
  try stage.view("name", as: UITextField.self).text = "Pizza"
  try stage.tap("Save")
  try await stage.settle()
  #expect(try stage.texts(in: stage.list("Risotto")).first?.last == "Pizza")
}

@Test @MainActor func theAppHasItsStringsItsTypesAndAPhonesWindow() throws {
  let stage = try Stage.launch()
  _ = try stage.view("This week")
  #expect(UTType(filenameExtension: "dish")?.identifier == "org.example.Meals.dish")
  #expect(stage.window.bounds.size == CGSize(width: 393, height: 852))
}
