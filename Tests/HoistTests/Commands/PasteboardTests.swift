import HoistTesting
import Testing
import UIKit

@MainActor @Suite struct PasteboardTests {
  let stage = Stage(UIViewController())

  @Test("An action that a responder refuses goes to the next, or to none") func refusals() {
    final class Field: UITextField {
      override func canPerformAction(_ action: Selector, withSender sender: Any?) -> Bool {
        action != Selector(Field.copy(_:)).named("copy") && super.canPerformAction(action, withSender: sender)
      }
    }
    final class Screen: UIViewController {
      var (calls, isReady) = ([String](), false)
      override var keyCommands: [UIKeyCommand]? {
        [UIKeyCommand(input: "r", modifierFlags: .command, action: Selector(Screen.run))]
      }
      override func canPerformAction(_ action: Selector, withSender sender: Any?) -> Bool { isReady }
      override func copy(_ sender: Any?) { calls.append("copy") }
      func run() { calls.append("run") }
    }
    let (screen, field) = (Screen(), Field(frame: CGRect(x: 0, y: 0, width: 200, height: 40)))
    screen.view.addSubview(field)
    let stage = Stage(screen)
    field.text = "secret"
    field.becomeFirstResponder()
    for isReady in [false, true] {
      screen.isReady = isReady
      for key in "acr" { stage.press(.character(key), modifiers: .control) }
      #expect(screen.calls == (isReady ? ["copy", "run"] : []) && stage.pasteboard.string == nil)
    }
    stage.press(.character("x"), modifiers: .control)
    #expect(stage.pasteboard.string == "secret")
  }

  @Test("What is set can be read at once, as each kind that it loads as") func values() throws {
    let board = stage.pasteboard
    #expect(board.string == nil && board.strings == nil)
    board.strings = ["a", "東"]
    #expect(board.string == "a" && board.strings == ["a", "東"] && board.url == nil && board.image == nil)
    board.url = URL(string: "https://example.com")
    #expect(board.urls?.count == 1 && board.string == "https://example.com")
    board.color = .blue
    #expect(board.hasColors && board.color == .blue && board.string == nil)
    board.setData(Data([1]), forPasteboardType: "com.example.card")
    #expect(board.types == ["com.example.card"] && board.data(forPasteboardType: "com.example.card") == Data([1]))
    stage.copyElsewhere([NSItemProvider(object: UIColor.red), NSItemProvider(object: "b")])
    #expect(board.string == "b")
  }
}
