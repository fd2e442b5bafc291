import SwiftParser

/// Rewrites the files of one module, written for a compiler with Objective-C, so that they compile without it.
struct Adapter {
  /// The text of Hoist's own sources, which is where the adapter learns the delegate protocols.
  var framework: [String] = []
  /// Whether the module is a program that the app delegate starts.
  var keepsEntryPoint: Bool = false

  /// The adapted text of each file. What cannot be adapted becomes an `#error` at its original line.
  func adapt(_ originals: [(path: String, text: String)]) -> (texts: [String], index: AppIndex) {
    let files: [SourceFile] = originals.map { SourceFile(path: $0.path, text: $0.text) }
    let index = TypeIndex(app: files, framework: framework.map(Parser.parse(source:)))
    // Generated code copies the conditions that it stands under.
    for file in files { PlatformConditions(file: file).rewrite() }
    for file in files {
      Imports(file: file).rewrite()
      Annotations(file: file, keepsEntryPoint: keepsEntryPoint).rewrite()
      Existentials(file: file, index: index).rewrite()
      Selectors(file: file, index: index).rewrite()
      OptionalCalls(file: file, index: index).rewrite()
      RuntimeFeatures(file: file).rewrite()
      KindTests(file: file).rewrite()
      Delays(file: file, index: index).rewrite()
      GenericInitializers(file: file).rewrite()
      XCTestSuites.importUIKit(into: file)
      XCTestSuites.wrapFulfillments(in: file)
    }
    XCTestSuites(index: index).rewrite()
    InheritedPreconcurrency(files: files, index: index).rewrite()
    // These copy signatures, so they come after everything that edits one.
    for file in files { OptionalRequirements(file: file).rewrite() }
    let newOverrides: Set<Member> = InheritedConformances(index: index).rewrite()
    ExtensionOverrides(index: index, newOverrides: newOverrides).rewrite()
    let appIndex = AppIndex(index)
    return (files.map { $0.adaptedText() }, appIndex)
  }
}
