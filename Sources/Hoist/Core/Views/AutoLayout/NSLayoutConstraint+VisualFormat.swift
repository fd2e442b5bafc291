extension NSLayoutConstraint {
  /// How the views of a visual format line up across it, and which way it reads.
  public struct FormatOptions: OptionSet, Sendable {
    /// The bits of the set. An alignment's bit is numbered by its attribute.
    public let rawValue: UInt

    /// Creates a set from its bits.
    public init(rawValue: UInt) { self.rawValue = rawValue }

    init(aligning attribute: Attribute) { rawValue = 1 << UInt(attribute.rawValue) }

    /// Their left edges line up.
    public static let alignAllLeft: FormatOptions = FormatOptions(aligning: .left)
    /// Their right edges line up.
    public static let alignAllRight: FormatOptions = FormatOptions(aligning: .right)
    /// Their tops line up.
    public static let alignAllTop: FormatOptions = FormatOptions(aligning: .top)
    /// Their bottoms line up.
    public static let alignAllBottom: FormatOptions = FormatOptions(aligning: .bottom)
    /// Their leading edges line up.
    public static let alignAllLeading: FormatOptions = FormatOptions(aligning: .leading)
    /// Their trailing edges line up.
    public static let alignAllTrailing: FormatOptions = FormatOptions(aligning: .trailing)
    /// The middles of their widths line up.
    public static let alignAllCenterX: FormatOptions = FormatOptions(aligning: .centerX)
    /// The middles of their heights line up.
    public static let alignAllCenterY: FormatOptions = FormatOptions(aligning: .centerY)
    /// Their last baselines line up.
    public static let alignAllLastBaseline: FormatOptions = FormatOptions(aligning: .lastBaseline)
    /// Their first baselines line up.
    public static let alignAllFirstBaseline: FormatOptions = FormatOptions(aligning: .firstBaseline)
    /// A horizontal format follows the reading direction, as it does with no option.
    public static let directionLeadingToTrailing: FormatOptions = []
    /// A horizontal format runs from the left whatever the reading direction.
    public static let directionLeftToRight: FormatOptions = FormatOptions(rawValue: 1 << 16)
  }

  /// The constraints that a format such as `H:|-[icon(40)]-[title]-(>=8)-|` draws. A malformed one is misuse.
  public class func constraints(
    withVisualFormat format: String, options: FormatOptions = [], metrics: [String: Any]?, views: [String: Any]
  ) -> [NSLayoutConstraint] {
    var reader = VisualFormatReader(
      rest: format[...], options: options, metrics: metrics ?? [:], views: views)
    do {
      return try reader.read()
    } catch {
      let column: Int = format.count - reader.rest.count + 1
      Misuse.report("The visual format \"\(format)\" needs \(error.expected) at character \(column).")
      return []
    }
  }
}

@MainActor private struct VisualFormatReader {
  struct Failure: Error {
    let expected: String
  }

  /// One term of a list such as `(>=20@750, ==other)`.
  struct Predicate {
    var relation: NSLayoutConstraint.Relation = .equal
    var constant: CGFloat = 0
    var item: (any _LayoutItem)?
    var priority: UILayoutPriority = .required
  }

  typealias Edge = (item: any _LayoutItem, attribute: NSLayoutConstraint.Attribute)

  var rest: Substring
  let options: NSLayoutConstraint.FormatOptions
  let metrics: [String: Any]
  let views: [String: Any]
  var made: [NSLayoutConstraint] = []

  mutating func read() throws(Failure) -> [NSLayoutConstraint] {
    let isVertical: Bool = !take("H:") && take("V:")
    let parts: [NSLayoutConstraint.Attribute] =
      isVertical
      ? [.top, .bottom, .topMargin, .bottomMargin]
      : options.contains(.directionLeftToRight)
        ? [.left, .right, .leftMargin, .rightMargin] : [.leading, .trailing, .leadingMargin, .trailingMargin]
    let length: NSLayoutConstraint.Attribute = isVertical ? .height : .width

    let opensAtSuperview: Bool = take("|")
    var gap: [Predicate]? = opensAtSuperview ? try connection() : nil
    var item: any _LayoutItem = try view(sizedAlong: length)
    if opensAtSuperview { relate((item, parts[0]), to: (try superview(of: item), parts[gap == nil ? 2 : 0]), by: gap) }
    while !rest.isEmpty {
      gap = try connection()
      if take("|") {
        relate((try superview(of: item), parts[gap == nil ? 3 : 1]), to: (item, parts[1]), by: gap)
        guard rest.isEmpty else { throw Failure(expected: "to end") }
        break
      }
      let next: any _LayoutItem = try view(sizedAlong: length)
      relate((next, parts[0]), to: (item, parts[1]), by: gap ?? [Predicate(constant: systemSpacing)])
      for attribute in (1...12).compactMap(NSLayoutConstraint.Attribute.init)
      where options.contains(NSLayoutConstraint.FormatOptions(aligning: attribute)) {
        relate((item, attribute), to: (next, attribute), by: nil)
      }
      item = next
    }
    return made
  }

  /// What lies between two views; nil for a lone dash, which is the standard distance.
  private mutating func connection() throws(Failure) -> [Predicate]? {
    guard take("-") else { return [Predicate()] }
    if rest.first == "[" || rest.first == "|" { return nil }
    let list: [Predicate] = take("(") ? try predicates(allowingViews: false) : [try predicate(allowingViews: false)]
    try expect("-")
    return list
  }

  private mutating func view(sizedAlong length: NSLayoutConstraint.Attribute) throws(Failure) -> any _LayoutItem {
    try expect("[")
    guard let item: any _LayoutItem = takeView() else { throw Failure(expected: "a name from the views dictionary") }
    for size in take("(") ? try predicates(allowingViews: true) : [] {
      relate((item, length), to: size.item.map { ($0, length) }, by: [size])
    }
    try expect("]")
    return item
  }

  private mutating func predicates(allowingViews: Bool) throws(Failure) -> [Predicate] {
    var list: [Predicate] = []
    repeat { list.append(try predicate(allowingViews: allowingViews)) } while take(",")
    try expect(")")
    return list
  }

  private mutating func predicate(allowingViews: Bool) throws(Failure) -> Predicate {
    var predicate = Predicate()
    predicate.relation = [.equal, .lessThanOrEqual, .greaterThanOrEqual].first { take($0.symbol) } ?? .equal
    predicate.item = allowingViews ? takeView() : nil
    if predicate.item == nil { predicate.constant = try number() }
    if take("@") { predicate.priority = UILayoutPriority(Float(try number())) }
    return predicate
  }

  private mutating func number() throws(Failure) -> CGFloat {
    let sign: CGFloat = take("-") ? -1 : 1
    let word: String = nextWord
    guard let value = Double(metrics[word].map { "\($0)" } ?? word) else {
      throw Failure(expected: "a number, or a name from the metrics dictionary,")
    }
    rest = rest.dropFirst(word.count)
    return sign * value
  }

  private mutating func takeView() -> (any _LayoutItem)? {
    guard let item = views[nextWord] as? any _LayoutItem else { return nil }
    rest = rest.dropFirst(nextWord.count)
    return item
  }

  private var nextWord: String { String(rest.prefix { $0.isLetter || $0.isNumber || $0 == "_" || $0 == "." }) }

  private func superview(of item: any _LayoutItem) throws(Failure) -> UIView {
    guard let parent: UIView = (item as? UIView)?.superview ?? (item as? UILayoutGuide)?.owningView else {
      throw Failure(expected: "a view that has been added to a superview")
    }
    return parent
  }

  private mutating func relate(_ first: Edge, to second: Edge?, by predicates: [Predicate]?) {
    for predicate in predicates ?? [Predicate()] {
      let constraint = NSLayoutConstraint(
        item: first.item, attribute: first.attribute, relatedBy: predicate.relation, toItem: second?.item,
        attribute: second?.attribute ?? .notAnAttribute, multiplier: 1, constant: predicate.constant)
      constraint.priority = predicate.priority
      made.append(constraint)
    }
  }

  private mutating func take(_ text: String) -> Bool {
    guard rest.hasPrefix(text) else { return false }
    rest = rest.dropFirst(text.count)
    return true
  }

  private mutating func expect(_ text: String) throws(Failure) {
    if !take(text) { throw Failure(expected: "'\(text)'") }
  }
}
