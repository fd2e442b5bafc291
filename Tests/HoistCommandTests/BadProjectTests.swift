import Foundation
import Testing

private let project = "Meals.xcodeproj/project.pbxproj"
private let storyboard = "Meals/Base.lproj/Main.storyboard"

@Suite(.serialized) struct BadProjectTests {
  @Test func aSpoiltFileIsNamedWithTheCause() throws {
    let cases: [(file: String, old: String, new: String, message: String)] = [
      (project, "\tclasses", "<<<<<<< HEAD\n\tclasses", "project.pbxproj:4: The file holds a merge conflict"),
      (project, "objects = {", "objects = {{", "project.pbxproj: The file is not a property list"),
      (project, "objects = {", "objects = " + String(repeating: "(", count: 100_000), "limit of 500"),
      (project, "product-type.application", "product-type.framework", "builds no app"),
      (project, "objectVersion = 77", "object Version = 77", "after key at line 6"),
      (project, "iphoneos", "macosx", "builds no iOS app"),
      (project, "Meals/Info.plist", "Gone.plist", "Gone.plist: There is no such file"),
      (
        storyboard, "    <dependencies>", "<<<<<<< ours\n<dependencies>",
        "storyboard:3: The file holds a merge conflict"
      ),
      (storyboard, "</dependencies>", "", "not well-formed XML"),
      (storyboard, "<scenes>", String(repeating: "<a>", count: 100_000), "storyboard:6: Elements nest deeper"),
      (storyboard, "<document", #"<!DOCTYPE d [<!ENTITY e "e">]><document"#, "Remove its DOCTYPE"),
      (storyboard, "<scenes>", String(repeating: " ", count: 33 << 20), "larger than the limit of 32 MB"),
    ]
    for (file, old, new, message) in cases {
      let sandbox = try Sandbox()
      try sandbox.edit(file, old, new)
      let result = try sandbox.hoist("build", ".")
      #expect(result.status == 2 && result.output.contains(message), "\(message): \(result)")
    }
  }

  @Test func aWrongCommandLineSaysWhatToWrite() throws {
    let sandbox = try Sandbox()
    try sandbox.write("", to: "Meals/Legacy.m")
    let results = [
      (try sandbox.hoist(), "Say what to do"), (try sandbox.hoist("open", "."), "no command \"open\""),
      (try sandbox.hoist("build", "Absent"), "There is nothing at"),
      (try sandbox.hoist("build", "Tests"), "holds none"),
      (try sandbox.hoist("build", ".", "--target", "Snacks"), "Its apps are: Meals"),
      (try sandbox.hoist("build", ".", "--report", "x"), "build has no option --report"),
      (try sandbox.hoist("build", ".", "--screen", "a b"), "--screen takes the name of a type"),
      (try sandbox.hoist("build", ".", "--screen", "Plan"), "such as: PlanViewController."),
      (try sandbox.hoist("build", ".", "--stand-ins", "Absent"), "is no folder of stand-ins"),
      (try sandbox.hoist("build", ".", "--packages", "Absent"), "--packages takes a folder"),
      (try sandbox.hoist("test", "."), "Name the test files"),
      (try sandbox.hoist("build", ".", "--strict"), "Legacy.m: This is Objective-C"),
    ]
    for (result, message) in results { #expect(result.status == 2 && result.output.contains(message), "\(result)") }
  }
}
