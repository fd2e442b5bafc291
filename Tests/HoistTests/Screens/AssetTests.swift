import Foundation
import HoistTesting
import Testing
import UIKit

@MainActor @Suite struct AssetTests {
  func withBundle(_ files: [String: Data], _ body: (Bundle?) -> Void) throws {
    let folder = FileManager.default.temporaryDirectory.appendingPathComponent("\(UUID()).resources")
    defer { try? FileManager.default.removeItem(at: folder) }
    for (path, data) in files {
      let file = folder.appendingPathComponent(path)
      try FileManager.default.createDirectory(at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
      try data.write(to: file)
    }
    body(Bundle(url: folder))
  }

  @Test func everySymbolNameGivesAnImageThatEqualsOnlyItself() {
    let star = UIImage(systemName: "star.fill")
    #expect(star == UIImage(systemName: "star.fill") && star != UIImage(systemName: "star"))
    #expect(UIImage(systemName: "no.such.symbol")?.isSymbolImage == true && UIImage(systemName: "") == nil)
    let large = UIImage.SymbolConfiguration(pointSize: 34, weight: .bold, scale: .large)
    #expect(star?.withConfiguration(large).size == CGSize(width: 40, height: 40))
    guard case .icon(let names) = UIImage(systemName: "folder.badge.plus.fill")?.source else {
      Issue.record("The symbol is not a themed icon.")
      return
    }
    #expect(names.first == "folder-new-symbolic")
  }

  @Test func imagesAreFoundLooseAndInCatalogues() throws {
    let set = """
      {"images": [{"filename": "a.png", "scale": "1x"}, {"filename": "b.png", "scale": "2x"}, {"scale": "3x"}],
       "properties": {"template-rendering-intent": "template"}}
      """
    let files: [String: Data] = [
      "Art/leaf@3x.png": png(width: 90, height: 90), "A.xcassets/Plain/pin.imageset/Contents.json": Data(set.utf8),
      "A.xcassets/Plain/pin.imageset/a.png": png(width: 21, height: 21),
      "A.xcassets/Plain/pin.imageset/b.png": png(width: 40, height: 40),
      "A.xcassets/Tools/Contents.json": Data(#"{"properties": {"provides-namespace": true}}"#.utf8),
      "A.xcassets/Tools/saw.imageset/Contents.json": Data("not JSON".utf8),
    ]
    try withBundle(files) { bundle in
      func image(_ name: String) -> UIImage? { UIImage(named: name, in: bundle, compatibleWith: nil) }
      let widths: [CGFloat?] = ["leaf", "leaf.png", "pin", "Tools/saw", "saw", "a", ""].map { image($0)?.size.width }
      #expect(widths == [30, 30, 20, 16, nil, nil, nil])
      #expect(image("pin") == image("pin") && image("pin")?.renderingMode == .alwaysTemplate)
    }
  }

  @Test func aColourSetFollowsTheTheme() throws {
    let set = """
      {"colors": [{"color": {"components": {"red": "0xFF", "green": "0", "blue": "255", "alpha": "1.000"}}},
        {"appearances": [{"appearance": "luminosity", "value": "dark"}],
         "color": {"components": {"white": "0.500", "alpha": "1"}}}]}
      """
    try withBundle(["A.xcassets/Brand.colorset/Contents.json": Data(set.utf8)]) { bundle in
      let color = UIColor(named: "Brand", in: bundle, compatibleWith: nil)
      let forms = [UIUserInterfaceStyle.light, .dark].map { color?.resolvedColor(with: .init(userInterfaceStyle: $0)) }
      #expect(forms == [.magenta, .gray])
      #expect(UIColor(named: "Other", in: bundle, compatibleWith: nil) == nil)
    }
  }

  @Test func aNibASegueOrAStoryboardThatIsMissingIsNamed() throws {
    let screen = UITableViewController()
    let stage = Stage(screen)
    screen.tableView.register(UINib(nibName: "TaskCell", bundle: nil), forCellReuseIdentifier: "task")
    screen.tableView.register(nil, forCellReuseIdentifier: "task")
    screen.performSegue(withIdentifier: "edit", sender: nil)
    let button = UIButton(
      primaryAction: UIAction { _ in _ = UIStoryboard(name: "Absent", bundle: nil).instantiateInitialViewController() })
    button.frame = CGRect(x: 0, y: 0, width: 50, height: 50)
    screen.view.addSubview(button)
    try stage.tap(button)
    let advice = ["no TaskCell.xib", "present(", "no Absent.storyboard"]
    #expect(stage.misuses.count == 3)
    for (misuse, words) in zip(stage.misuses, advice) { #expect(misuse.description.contains(words)) }
  }
}
