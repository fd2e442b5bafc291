/// A view of text, which has baselines and grows taller when it is too narrow.
@MainActor protocol TextLayoutContent: UIView {
  /// Whether its height follows the width that constraints give it.
  var wrapsToSolvedWidth: Bool { get }
  /// The first baseline's distance from the top, and the last one's from the bottom.
  var baselineInsets: (first: CGFloat, last: CGFloat) { get }
}

extension UILabel: TextLayoutContent {
  var wrapsToSolvedWidth: Bool { numberOfLines != 1 && preferredMaxLayoutWidth <= 0 }

  /// Text measuring gives no ascent, so this takes the usual four fifths of a line.
  var baselineInsets: (first: CGFloat, last: CGFloat) { (font.lineHeight * 0.8, font.lineHeight * 0.2) }
}
