/// Brings items into a text control: it gathers their text, joins it and puts it in.
@MainActor final class TextPaste {
  private weak var editor: TextEditor?
  private let range: Range<Int>
  /// Dropped text ends up selected, and pasted text behind the caret.
  private let isDrop: Bool
  /// The control's own text, which goes once its copy is in.
  private let moved: TextDragging.Lifted?
  private var results: [NSAttributedString?] = []
  private var pendingCount: Int = 0

  init(into editor: TextEditor, replacing range: Range<Int>, isDrop: Bool, moving moved: TextDragging.Lifted? = nil) {
    self.editor = editor
    self.range = range
    self.isDrop = isDrop
    self.moved = moved
  }

  static func joined(_ parts: [NSAttributedString]) -> NSAttributedString {
    parts.reduce(into: NSMutableAttributedString(string: "")) { $0.append($1) }
  }

  func start(_ offered: [(provider: NSItemProvider, localObject: Any?)]) {
    guard let editor, let owner = editor.owner else { return }
    let accepted: [(provider: NSItemProvider, localObject: Any?)] = offered.filter {
      owner.pasteConfiguration?.accepts($0.provider) == true
    }
    results = Array(repeating: nil, count: accepted.count)
    pendingCount = accepted.count
    for (index, entry) in accepted.enumerated() {
      let item = TextPasteItem(entry.provider, localObject: entry.localObject, for: editor) { [self] in
        results[index] = $0
        pendingCount -= 1
        guard pendingCount == 0 else { return }
        if let scene = self.editor?.owner?.scene { scene.run(finish) } else { finish() }
      }
      tell("transform") { $0.textPasteConfigurationSupporting($1, transform: item) } ?? item.setDefaultResult()
    }
  }

  /// Puts in text that needs no loading, without the paste delegate.
  func insertDirectly(_ text: NSAttributedString) {
    insert(text) { editor, range in editor.splice(range, with: text) }
  }

  private func finish() {
    let parts: [NSAttributedString] = results.compactMap { $0 }
    guard let editor, !parts.isEmpty else { return }
    let whole: NSAttributedString =
      tell("combineItemAttributedStrings") {
        $0.textPasteConfigurationSupporting(
          $1, combineItemAttributedStrings: parts, for: UITextRange(editor.valid(range)))
      } ?? Self.joined(parts)
    let text: NSAttributedString = editor.owner?.isMultiline == true ? whole : Self.onOneLine(whole)
    let inserted: Range<Int>? = insert(text) { editor, range in
      OptionalQuery.ask {
        tell("performPasteOf") { $0.textPasteConfigurationSupporting($1, performPasteOf: text, to: UITextRange(range)) }
      }?.offsets ?? editor.splice(range, with: text)
    }
    guard let inserted else { return }
    let animates: Bool? = tell("shouldAnimatePasteOf") {
      $0.textPasteConfigurationSupporting($1, shouldAnimatePasteOf: text, to: UITextRange(inserted))
    }
    if animates ?? true { light(inserted) }
  }

  @discardableResult private func insert(_ text: NSAttributedString, by place: (TextEditor, Range<Int>) -> Range<Int>)
    -> Range<Int>?
  {
    guard let editor, let owner = editor.owner, text.length > 0 else { return nil }
    let range: Range<Int> = editor.valid(range)
    // Should the text have changed meanwhile, the old range holds something else, which must stay.
    let source: Range<Int>? = moved.flatMap {
      editor.text(in: $0.range).string == $0.text.string && !$0.range.overlaps(range) ? $0.range : nil
    }
    guard owner.shouldChange(NSRange(range), to: text.string),
      source.map({ owner.shouldChange(NSRange($0), to: "") }) ?? true
    else { return nil }
    let length: Int = editor.all.count
    var inserted: Range<Int> = place(editor, range)
    if let source {
      let isBefore: Bool = source.upperBound <= range.lowerBound
      let shift: Int = isBefore ? 0 : editor.all.count - length
      editor.splice(source.lowerBound + shift..<source.upperBound + shift, with: NSAttributedString(string: ""))
      if isBefore { inserted = inserted.lowerBound - source.count..<inserted.upperBound - source.count }
    }
    if isDrop { owner.becomeFirstResponder() }
    editor.select(isDrop ? inserted : inserted.upperBound..<inserted.upperBound)
    owner.userDidChangeText()
    return editor.valid(inserted)
  }

  /// Fades a tint over the new text, once the platform has laid that out.
  private func light(_ range: Range<Int>) {
    editor?.owner?.scene?.timeline.afterAnimating(for: 0.05) { [weak editor] in
      guard let editor, let owner = editor.owner else { return }
      for rect in editor.rects(of: editor.valid(range)) {
        let glow = UIView(
          frame: rect.intersection(owner.bounds).isNull ? .zero : rect.intersection(owner.bounds))
        glow.isUserInteractionEnabled = false
        glow.backgroundColor = owner.tintColor.withAlphaComponent(0.35)
        glow.layer.cornerRadius = 3
        owner.addSubview(glow)
        AnimationBlock.run(.settle, { glow.alpha = 0 }, completion: glow.removeFromSuperview)
      }
    }
  }

  private static func onOneLine(_ text: NSAttributedString) -> NSAttributedString {
    var parts: [NSAttributedString] = []
    text.forEachRun { attributes, range in
      let run: String = text.attributedSubstring(from: NSRange(range)).string
      parts.append(NSAttributedString(string: String(run.map { $0.isNewline ? " " : $0 }), attributes: attributes))
    }
    return joined(parts)
  }

  /// Calls the paste delegate. Nil if there is none.
  private func tell<Answer>(
    _ name: String, _ body: (any UITextPasteDelegate, any UITextPasteConfigurationSupporting) -> Answer
  ) -> Answer? {
    guard let delegate = editor?.pasteDelegate, let owner = editor?.owner else { return nil }
    return owner.transcribe(name) { body(delegate, owner) }
  }
}
