import Foundation
import Testing

/// A screen that no storyboard has, with a store that Hoist cannot compile.
private let shopping = """
  import UIKit
  final class Store {
    func load() -> [String] { CloudDatabase.shared.names }
    func save(_ names: [String]) {}
  }
  final class ShoppingViewController: UITableViewController {
    private let store = Store()
    private var names: [String]
    init() {
      names = store.load()
      super.init(style: .plain)
      isEditing = true
    }
    required init?(coder: NSCoder) { fatalError() }
    override func tableView(_ table: UITableView, numberOfRowsInSection section: Int) -> Int { names.count }
    override func tableView(_ table: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell {
      let cell = UITableViewCell()
      cell.textLabel?.text = names[path.row]
      return cell
    }
    override func tableView(_ table: UITableView, moveRowAt from: IndexPath, to: IndexPath) {
      names.insert(names.remove(at: from.row), at: to.row)
      store.save(names)
    }
  }
  """

@Suite(.serialized) struct ScreenTests {
  @Test func aSceneStartsAloneAndTheRestOfTheAppIsNotBuilt() throws {
    let sandbox = try Sandbox()
    try sandbox.write("import CloudKit\nfinal class Sync: CKRecord {}", to: "Meals/Sync.swift")
    try sandbox.write(#""CFBundleName" = "Repas";"#, to: "Meals/en.lproj/InfoPlist.strings")
    try sandbox.write(
      #"{ dishes = { NSStringLocalizedFormatKey = "%#@n@ today"; n = { one = "A dish"; other = "%d dishes"; }; }; }"#,
      to: "Meals/en.lproj/Localizable.stringsdict")
    try sandbox.write(
      """
      import Foundation
      import Testing
      @Test @MainActor func starts() throws {
        let stage = try Stage.launch()
        let screen = try stage.controller(RecipesViewController.self)
        #expect(screen.navigationController === stage.window.rootViewController)
        #expect(stage.texts(in: screen.collectionView)[0].first == "Omelette")
        #expect(Bundle.main.object(forInfoDictionaryKey: "CFBundleVersion") != nil)
        #expect(String(localized: "dishes", defaultValue: "\\(3) today") == "3 dishes today")
        #expect(String(localized: "\\(3)% of \\("tea")", comment: "Not in the table") == "3% of tea")
        #expect(NSLocalizedString("dishes", comment: "") == "%d dishes today")
        #expect(NSLocalizedString("plan.header", comment: "") != "plan.header")
      }
      """, to: "Tests/Start.swift")
    let result = try sandbox.hoist("test", ".", "Tests/Start.swift", "--screen", "RecipesViewController", "--strict")
    #expect(result.status == 0 && result.output.contains("1 test") && !result.output.contains("warning"), "\(result)")
  }

  @Test func initOutlinesWhatTheDragsNeedAndAStandInReplacesIt() throws {
    let sandbox = try Sandbox()
    try sandbox.write(shopping, to: "Meals/Shopping.swift")
    let (files, screen, folder) = (sandbox.files, "--screen=ShoppingViewController", "../hoist-ShoppingViewController")
    let written = try sandbox.hoist("init", ".", screen)
    #expect(written.status == 0 && written.output.contains("Write a stand-in for Store.load()"), "\(written)")
    #expect(sandbox.files == files)
    let outlines = try sandbox.read("\(folder)/StandIns.swift")
    #expect(outlines.contains("// extension Store {\n//   func load() -> [String] { <#code#> }"))

    try sandbox.write(
      #"final class Store { func load() -> [String] { ["Tea", "Jam", "Oats"] }; func save(_: [String]) {} }"#,
      to: "\(folder)/Store.swift")
    let checked = try sandbox.hoist("check", ".", screen, "--stand-ins", folder, "--report", "../report")
    #expect(checked.status == 0 && !checked.output.contains("left"), "\(checked)")
    let tested = try sandbox.hoist("test", ".", screen, "--stand-ins", folder)
    #expect(tested.status == 0 && tested.output.contains("theScreenOpens"), "\(tested)")

    try sandbox.write("func makeScreen() -> UIViewController { Mistyped() }", to: "\(folder)/Screen.swift")
    let broken = try sandbox.hoist("build", ".", screen, "--stand-ins", folder)
    #expect(broken.status == 2 && broken.output.contains("The stand-ins do not compile"), "\(broken)")
  }

  /// Each body of the move method meets left-out code in another way. Only the last is sound and can be judged.
  @Test func leftOutCodeCannotTurnABugIntoACleanPass() throws {
    let sandbox = try Sandbox()
    try sandbox.write(
      """
      protocol Makeable { init() }
      func make<Thing: Makeable>() -> Thing { Thing() }
      final class Mover: Makeable { init() { print("made") }; func move() {} }
      """, to: "Meals/Mover.swift")
    let move = "names.insert(names.remove(at: from.row), at: to.row)"
    func check(_ body: String) throws -> (status: Int32, output: String) {
      let sound = shopping.replacing("CloudDatabase.shared.names", with: #"["Tea", "Jam", "Oats", "Rice"]"#)
      try sandbox.write(sound.replacing(move, with: body), to: "Meals/Shopping.swift")
      return try sandbox.hoist("check", ".", "--screen", "ShoppingViewController", "--report", "../report")
    }
    let swap = "names.swapAt(from.row, to.row)"
    let cases: [(body: String, status: Int32, words: String)] = [
      ("Cloud.write { \(swap) }", 2, "after passing over Meals/Shopping.swift:22, which was left out"),
      (
        "if abs(from.row - to.row) > 1 { guard Cloud.isOn else { return } }; \(swap)", 2,
        "Write a stand-in for ShoppingViewController.tableView(_:moveRowAt:to:)"
      ),
      // The local name must not come to mean the property.
      ("var names = Cloud.copy(); \(move)", 2, "it needs names, which is left out"),
      // Nothing shows that a mover is made, so its bodies are not built.
      ("let mover: Mover = make(); mover.move(); \(move)", 2, "Write a stand-in for Mover.init()"),
      ("Cloud.log(); \(move)", 0, "The app went through left-out code, at Meals/Shopping.swift:22."),
    ]
    for (body, status, words) in cases {
      let result = try check(body)
      #expect(result.status == status && result.output.contains(words), "\(result)")
      #expect(try sandbox.read("../report/index.html").contains("The app went through left-out code"))
    }
  }

  @Test func aWorkspaceAndACheckoutGiveModulesAndWhatWasLeftOutComesBack() throws {
    let sandbox = try Sandbox()
    try sandbox.write(
      """
      <Workspace version="1.0"><FileRef location="group:Meals.xcodeproj"/>
      <Group location="container:../Shared"><FileRef location="group:Spices"/></Group></Workspace>
      """, to: "All.xcworkspace/contents.xcworkspacedata")
    try sandbox.write("", to: "../Shared/Spices/Package.swift")
    try sandbox.write("public func heat() -> Int { Scoville.top }", to: "../Shared/Spices/Sources/Spices/Heat.swift")
    try sandbox.write(#".target(name: "Herbs", path: "Code")"#, to: "../store/checkouts/herbs/Package.swift")
    try sandbox.write(
      #"public let basil = String(localized: "Basil", bundle: .module)"#,
      to: "../store/checkouts/herbs/Code/Basil.swift")
    try sandbox.write("import Herbs\nimport Spices\nlet taste = (basil, heat(), Salt.pinch)", to: "Meals/Taste.swift")
    try sandbox.write("", to: "Meals/Legacy.m")
    try sandbox.write(
      sandbox.read("Meals/DishCell.xib").replacing("DialView", with: "Sprig"),
      to: "../store/checkouts/herbs/Code/Herb.xib")
    try sandbox.edit(
      "Meals.xcodeproj/project.pbxproj", "PBXSourcesBuildPhase; files = (); };",
      "PBXSourcesBuildPhase; files = (B1); }; B1 = {fileRef = B2; }; B2 = {path = Made.swift; sourceTree = SOURCE_ROOT; };"
    )
    try sandbox.edit("Meals.xcodeproj/project.pbxproj", "children = (", "children = (B2, ")
    try sandbox.write("enum Unused {}", to: "../Mine/StandIns.swift")
    func build() throws -> (status: Int32, output: String) {
      try sandbox.hoist("build", "All.xcworkspace", "--packages", "../store", "--stand-ins", "../Mine")
    }
    let first = try build()
    for words in [
      "Heat.swift:1: a value", "Taste.swift:3: the member taste", "Legacy.m:1: a file in Objective-C", "no class Sprig",
      "Made.swift:1: a file: There is no such file",
    ] {
      #expect(first.status == 0 && first.output.contains(words) && !first.output.contains("module "), "\(first)")
    }
    try sandbox.write(
      "enum Scoville { static let top = 9 }\nenum Salt { static let pinch = 1 }", to: "../Mine/StandIns.swift")
    let second = try build()
    #expect(second.output.contains("with 2 pieces left out"), "\(second)")
  }
}
