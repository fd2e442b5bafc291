import Hoist

extension Stage {
  /// Types into the text control that has the focus, one character at a time. A newline is the Return key.
  public func typeText(_ text: String) throws {
    try run {
      guard let editor = ((keyWindow ?? window).firstResponder as? UIView)?.editor else {
        throw StageError("No text field or text view has the focus. Tap one first.")
      }
      editor.type(text)
    }
  }

  /// Where to press to lift from a view: on its selected text if it has any, else in its middle.
  func grip(of view: UIView) throws -> Place {
    let middle: Place = try locate(view)
    guard let rect = view.editor?.selectionGrip else { return middle }
    (view as? UIScrollView)?.scrollRectToVisible(rect, animated: false)
    let visible: CGRect = rect.intersection(view.bounds)
    return visible.isNull ? middle : try place(of: visible.center, in: view)
  }
}

extension Spot {
  /// The place in a text field or a text view that is `offset` UTF-16 units into its text.
  @MainActor public static func text(_ offset: Int, in control: some UIView & UITextInput) -> Spot {
    let position: UITextPosition? = control.position(from: control.beginningOfDocument, offset: max(offset, 0))
    return .point(control.caretRect(for: position ?? control.endOfDocument).center, in: control)
  }
}
