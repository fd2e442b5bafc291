import HoistTesting
import Testing
import UIKit

@MainActor @Suite struct RichTextDropTests {
  private static let pixel = Data(
    base64Encoded: "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==")!

  @Test("Hoist's objects can be the attribute values of neighbouring runs") func attributeValues() throws {
    let field = UITextField()
    field.text = "ab"
    let values: [[Any]] = [
      [UIFont.systemFont(ofSize: 17), UIFont.boldSystemFont(ofSize: 17)], [UIColor.black, UIColor.blue],
      [UIImage(), UIImage()], [NSTextAttachment(), NSTextAttachment()], [UIView(), UIViewController()],
      [UITraitCollection(userInterfaceStyle: .light), UITraitCollection(userInterfaceStyle: .dark)],
      [field.beginningOfDocument, field.endOfDocument], [NSItemProvider(), NSItemProvider()],
      [UIMenu(children: []), UIAction { _ in }], [NSUnderlineStyle.single, NSUnderlineStyle()],
      [UIColor.black.cgColor, UIColor.blue.cgColor],
    ]
    let key = NSAttributedString.Key("value")
    for (first, second) in values.flatMap({ one in values.map { (one[0], $0[1]) } }) {
      let text = NSMutableAttributedString(string: "abc", attributes: [key: first])
      text.addAttribute(key, value: second, range: NSRange(location: 1, length: 1))
      var lengths: [Int] = []
      text.enumerateAttribute(key, in: NSRange(location: 0, length: 3)) { _, range, _ in lengths.append(range.length) }
      #expect(lengths == [1, 1, 1], "\(first), \(second)")
    }
  }

  @Test("Runs with equal fonts join") func equalFonts() {
    let text = NSMutableAttributedString(string: "a", attributes: [.font: UIFont.systemFont(ofSize: 9)])
    text.append(NSAttributedString(string: "b", attributes: [.font: UIFont.systemFont(ofSize: 9)]))
    var range = NSRange()
    _ = text.attributes(at: 0, longestEffectiveRange: &range, in: NSRange(location: 0, length: 2))
    #expect(range.length == 2)
  }

  @Test(
    "E1: a rich text view takes text or a picture, whichever the source lists first",
    arguments: [
      ([UTType.html, .png, .utf8PlainText], "plain <b>bold</b> <i>x</i>", "plain bold x"),
      ([.html, .png], "<td>a<td><td>c", "a\t\tc"), ([.png, .html], "a", "\u{FFFC}"),
      ([.html, .png], "<img src=cat.png>", "\u{FFFC}"),
    ]) func sourceOrder(types: [UTType], html: String, text: String) async throws
  {
    let provider = NSItemProvider()
    for type in types {
      let data = type == .png ? Self.pixel : Data(html.utf8)
      provider.registerDataRepresentation(for: type) {
        $0(data, nil)
        return nil
      }
    }
    let (screen, page) = (UIViewController(), UITextView())
    (screen.view, page.allowsEditingTextAttributes) = (page, true)
    let stage = Stage(screen)
    let drag = stage.dragIn([provider])
    try drag.move(to: .view(page))
    await drag.drop()
    try await stage.settle()
    #expect(page.text == text)
    page.attributedText.enumerateAttribute(.font, in: NSRange(location: 0, length: text.utf16.count)) { font, _, _ in
      #expect((font as? UIFont)?.pointSize == page.font?.pointSize)
    }
  }
}
