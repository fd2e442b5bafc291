import SwiftSyntax

/// The names that some code uses.
struct References {
  private static let referring: Set<SyntaxKind> = [
    .declReferenceExpr, .identifierType, .memberType, .binaryOperatorExpr, .prefixOperatorExpr, .postfixOperatorExpr,
    .operatorPrecedenceAndTypes,
  ]

  /// An argument's label ends with a colon.
  private(set) var names: Set<String> = []
  /// The types that it may make an instance of, and the strings that may name a nib or a storyboard's scene.
  private(set) var made: Set<String> = []

  /// Those of the part of `node` that is in `range`.
  init(in node: some SyntaxProtocol, range: Range<Int>? = nil) {
    let end: Int = range?.upperBound ?? .max
    let tokens = [TokenSyntax](node.tokens(viewMode: .sourceAccurate).prefix { $0.position.utf8Offset < end })
    let texts: [String] = tokens.map(\.bareText) + ["", ""]
    for (index, token) in tokens.enumerated() {
      guard let parent = token.parent else { continue }
      let text: String = texts[index]
      switch parent.kind {
      case .stringSegment where index > 2:
        // A storyboard's own name leads to its first scene only if that is asked for.
        let label: String = texts[index - 3].lowercased()
        if ["nib", "identifier"].contains(where: label.holds)
          || label == "name" && texts.contains("instantiateInitialViewController")
        {
          made.insert(text)
        }
      case .labeledExpr: names.insert(text + ":")
      case .identifierPattern where parent.parent?.kind == .optionalBindingCondition: names.insert(text)
      case let kind where Self.referring.contains(kind):
        names.formUnion([text, String(text.trimmingPrefix { $0 == "_" || $0 == "$" })])
        let isCalled: Bool =
          ["(", "{", "<"].contains(texts[index + 1])
          || texts[index + 1] == "." && ["self", "init"].contains(texts[index + 2])
        if kind == .declReferenceExpr && isCalled || parent.parent?.kind == .attribute { made.insert(text) }
      default: break
      }
    }
  }

  /// Whether it makes something without naming the type, as in `.init()`.
  var makesUnnamedType: Bool { made.contains("init") || made.contains("Self") || made.contains("self") }
}
