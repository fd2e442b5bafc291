extension TextEditor {
  /// Does what Ctrl and `key` (x, c or v) stand for, and says so, unless a widget's plain text would do as well.
  package func takesOverClipboard(key: Character) -> Bool {
    let isRefused: Bool =
      owner?.canPerformAction(key == "x" ? .cut : key == "c" ? .copy : .paste, withSender: nil) == false
    guard isRefused || isRich || key == "v" && pasteDelegate != nil else { return false }
    return owner?.performEditAction(for: KeyEvent(.character(key), modifiers: .control)) == true || isRefused
  }

  /// Puts on the clipboard the items that a drag of the selection would hold.
  func copySelection(removing: Bool) {
    guard !selection.isEmpty, owner?.revealsText == true else { return }
    UIPasteboard.general.itemProviders = parts(of: selection).map(\.provider)
    if removing { userReplaces(selection, with: "") }
  }

  func paste(_ providers: [NSItemProvider]) {
    guard owner?.acceptsEdits == true else { return }
    TextPaste(into: self, replacing: selection, isDrop: false).start(providers.map { ($0, nil) })
  }

  /// A range as items: one for each picture, and one for each stretch of text between them.
  func parts(of range: Range<Int>) -> [(range: Range<Int>, provider: NSItemProvider)] {
    var parts: [(range: Range<Int>, provider: NSItemProvider)] = []
    var start: Int = range.lowerBound
    func add(_ object: any NSItemProviderWriting, until end: Int) {
      parts.append((start..<end, NSItemProvider(object: object)))
      start = end
    }
    func addText(until end: Int) {
      let text: NSAttributedString = text(in: start..<end)
      if start < end { add(isRich ? text : NSString(string: text.string), until: end) }
    }
    for picture in pictures where range.contains(picture.offset) {
      addText(until: picture.offset)
      add(picture.image, until: picture.offset + 1)
    }
    addText(until: range.upperBound)
    return parts
  }
}
