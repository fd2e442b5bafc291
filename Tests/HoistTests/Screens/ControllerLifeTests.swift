import HoistTesting
import Testing
import UIKit

private final class Witness: UIViewController {
  var log: [String] = []

  convenience init(_ title: String) {
    self.init(nibName: nil, bundle: nil)
    self.title = title
  }

  override func viewDidLoad() { log.append("load") }
  override func viewWillAppear(_ animated: Bool) { log.append("willAppear") }
  override func viewDidAppear(_ animated: Bool) { log.append("didAppear") }
  override func viewWillDisappear(_ animated: Bool) { log.append("willDisappear") }
  override func viewDidDisappear(_ animated: Bool) { log.append("didDisappear") }
  override func willMove(toParent parent: UIViewController?) { log.append(parent == nil ? "willLeave" : "willJoin") }
  override func didMove(toParent parent: UIViewController?) { log.append(parent == nil ? "didLeave" : "didJoin") }
}

@MainActor @Suite struct ControllerLifeTests {
  @Test("A controller loads once, appears, and disappears when it is replaced")
  func lifeCycle() async throws {
    let screen = Witness("One")
    #expect(!screen.isViewLoaded)
    let stage = Stage(screen, size: CGSize(width: 300, height: 200))
    #expect(screen.log == ["load", "willAppear", "didAppear"] && screen.view.bounds.width == 300)
    stage.window.rootViewController = Witness("Two")
    try await stage.settle()
    #expect(screen.log.dropFirst(3) == ["willDisappear", "didDisappear"] && stage.windowTitle == "Two")
  }

  @Test("A child appears and disappears with its view")
  func containment() async throws {
    let (parent, child) = (Witness("Parent"), Witness("Child"))
    let stage = Stage(parent)
    parent.addChild(child)
    parent.view.addSubview(child.view)
    child.didMove(toParent: parent)
    try await stage.settle()
    #expect(child.log.filter { $0 != "didJoin" } == ["willJoin", "load", "willAppear", "didAppear"])
    #expect(child.parent === parent && child.view.next === child)
    child.log = []
    child.willMove(toParent: nil)
    child.view.removeFromSuperview()
    child.removeFromParent()
    try await stage.settle()
    #expect(child.log == ["willLeave", "willDisappear", "didDisappear", "didLeave"] && parent.children.isEmpty)
  }

  @Test("Pushing and popping change the screen and the window's title", arguments: [true, false])
  func navigation(animated: Bool) async throws {
    let (first, second) = (Witness("First"), Witness("Second"))
    let navigation = UINavigationController(rootViewController: first)
    let stage = Stage(navigation)
    navigation.pushViewController(second, animated: animated)
    try await stage.settle()
    #expect(stage.windowTitle == "Second" && second.navigationController === navigation)
    #expect(first.log.last == "didDisappear" && second.log.contains("didAppear") && first.view.window == nil)
    #expect(navigation.popViewController(animated: animated) === second)
    #expect(navigation.popViewController(animated: animated) == nil)
    try await stage.settle()
    first.title = "Renamed"
    #expect(stage.windowTitle == "Renamed" && first.log.last == "didAppear" && second.parent == nil)
  }
}
