extension StyledText.Run {
  /// The stretches of `text` that have attributes, with their colours resolved.
  package static func all(in text: NSAttributedString, environment: Environment) -> [StyledText.Run] {
    var runs: [StyledText.Run] = []
    text.enumerateAttributes(in: NSRange(location: 0, length: text.length)) { attributes, range, _ in
      guard !attributes.isEmpty else { return }
      func hasLine(_ key: NSAttributedString.Key) -> Bool {
        (attributes[key] as? Int ?? (attributes[key] as? NSUnderlineStyle)?.rawValue ?? 0) != 0
      }
      let isLink: Bool = attributes[.link] != nil
      var run = StyledText.Run(range: range.lowerBound..<range.upperBound)
      run.font = attributes[.font] as? UIFont
      run.color = (attributes[.foregroundColor] as? UIColor ?? (isLink ? .link : nil))?.resolved(in: environment)
      run.background = (attributes[.backgroundColor] as? UIColor)?.resolved(in: environment)
      run.isUnderlined = isLink || hasLine(.underlineStyle)
      run.isStruckThrough = hasLine(.strikethroughStyle)
      run.underlineColor = (attributes[.underlineColor] as? UIColor)?.resolved(in: environment)
      run.strikethroughColor = (attributes[.strikethroughColor] as? UIColor)?.resolved(in: environment)
      func distance(_ key: NSAttributedString.Key) -> CGFloat {
        min(max(CGFloat(number: attributes[key]) ?? 0, -1e3), 1e3)
      }
      (run.kern, run.rise) = (distance(.kern), distance(.baselineOffset))
      runs.append(run)
    }
    return runs
  }
}
