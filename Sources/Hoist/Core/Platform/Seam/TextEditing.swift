/// Everything that a platform's text widget shows. Offsets count UTF-16 units.
package struct EditorState: Equatable {
  package enum Kind: Equatable {
    case field(hasFrame: Bool, isSecure: Bool)
    case area(scrollOffset: CGFloat)
  }

  /// A picture that stands in the text for one object replacement character.
  package struct Picture: Equatable {
    package var offset: Int
    package var image: UIImage
    package var size: CGSize
  }

  package var kind: Kind
  package var text: StyledText
  package var pictures: [Picture] = []
  package var selection: Range<Int>
  package var placeholder: String?
  package var insets: UIEdgeInsets = .zero
  package var isEditable: Bool = true
  /// Whether it takes the focus and the pointer at all.
  package var isSelectable: Bool = true
}

/// Says where the characters of a text control are, in the control's own coordinates.
@MainActor package protocol TextGeometry: AnyObject {
  /// The boundary between characters that is nearest to `point`.
  func offset(nearest point: CGPoint) -> Int
  /// A rectangle of no width, as high as the line.
  func caretRect(at offset: Int) -> CGRect
}

/// A platform's text widget.
@MainActor package protocol NativeTextEditor: TextGeometry {
  /// Tells the editor now of any typing that it has not yet heard of.
  func reportPendingEdits()
}
