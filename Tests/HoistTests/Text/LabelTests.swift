import Testing

// What a label draws reaches only its peer, and a stage has none.
@testable import Hoist

@MainActor @Suite struct LabelTests {
  @Test func aLabelShrinksItsTextAsFarAsItMay() {
    let label = UILabel()
    (label.text, label.font, label.adjustsFontSizeToFitWidth) = ("A long title", .systemFont(ofSize: 20), true)
    let cases: [(share: CGFloat, least: CGFloat, size: CGFloat)] = [(2, 0, 20), (0.53, 0, 10), (0.2, 0.75, 15)]
    for (share, least, size) in cases {
      (label.frame.size.width, label.minimumScaleFactor) = (label.intrinsicContentSize.width * share, least)
      guard case .text(let text) = label.content(in: Environment()) else {
        Issue.record("The label shows no text.")
        return
      }
      #expect(text.font.pointSize == size)
    }
  }
}
