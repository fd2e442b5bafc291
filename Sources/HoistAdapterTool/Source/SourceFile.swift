import SwiftParser
import SwiftSyntax

/// An original file and the edits planned for it. No edit moves a line, so diagnostics still match the original.
final class SourceFile {
  private struct Edit {
    let range: Range<Int>
    let text: String
  }

  let tree: SourceFileSyntax
  private let path: String
  private let bytes: [UInt8]
  private let lines: SourceLocationConverter
  private let collector: NodeCollector = NodeCollector(viewMode: .sourceAccurate)
  private var edits: [Edit] = []
  private var appendix: [String] = []

  init(path: String, text: String) {
    self.path = path
    bytes = Array(text.utf8)
    tree = Parser.parse(source: text)
    lines = SourceLocationConverter(fileName: path, tree: tree)
    collector.walk(tree)
  }

  /// Every node of one kind, in source order.
  func nodes<Node: SyntaxProtocol>(_ type: Node.Type) -> [Node] {
    collector.nodes[ObjectIdentifier(type), default: []].compactMap { $0.as(type) }
  }

  // MARK: Editing in place

  /// Replaces the text from one node to another, and with it any edit that lies inside.
  func replace(_ first: some SyntaxProtocol, through last: (any SyntaxProtocol)? = nil, with text: String) {
    let range: Range<Int> = first.byteRange.lowerBound..<(last ?? first).byteRange.upperBound
    let lostLines: Int = bytes[range].count { $0 == UInt8(ascii: "\n") } - text.utf8.count { $0 == UInt8(ascii: "\n") }
    edits.removeAll { $0.range.lowerBound > range.lowerBound && $0.range.lowerBound < range.upperBound }
    edits.removeAll { $0.range.lowerBound == range.lowerBound && !$0.range.isEmpty }
    edits.append(Edit(range: range, text: text + String(repeating: "\n", count: max(0, lostLines))))
  }

  /// Overwrites a node with spaces, which keeps the columns of what follows.
  func erase(_ node: some SyntaxProtocol) {
    let blanks: [UInt8] = bytes[node.byteRange].map { $0 == UInt8(ascii: "\n") ? $0 : UInt8(ascii: " ") }
    replace(node, with: String(decoding: blanks, as: UTF8.self))
  }

  func insert(_ text: String, before node: some SyntaxProtocol) { insert(text, at: node.byteRange.lowerBound) }

  func insert(_ text: String, after node: some SyntaxProtocol) { insert(text, at: node.byteRange.upperBound) }

  // MARK: Adding declarations

  /// Adds a member, made by `attribute(_:to:)`, to the end of a type's body.
  func add(_ member: String, to body: MemberBlockSyntax) {
    insert("\n\(member)\n\(location(of: body.rightBrace))\n", before: body.rightBrace)
  }

  /// Adds a declaration to the end of the file, once.
  func append(_ declaration: String) {
    if !appendix.contains(declaration) { appendix.append(declaration) }
  }

  /// Imports what another file imports, so that a signature copied from there means the same here.
  func adoptImports(of other: SourceFile) {
    let own = Set<String>(nodes(ImportDeclSyntax.self).map(\.path.trimmedDescription))
    for node in other.nodes(ImportDeclSyntax.self) where !own.contains(node.path.trimmedDescription) {
      append(other.attribute(node.trimmedDescription, to: node))
    }
  }

  /// Makes the compiler stop at a node, unless `#if` leaves that node out.
  func refuse(_ node: some SyntaxProtocol, _ message: String) {
    append(attribute("#error(\(("HoistAdapter: " + message).debugDescription))", to: node))
  }

  /// Gives generated code the line of the node that it stands for, and the same `#if` conditions.
  func attribute(_ code: String, to node: some SyntaxProtocol) -> String {
    var text: String = "\(location(of: node))\n\(code)"
    for clause in node.ancestors.compactMap({ $0.as(IfConfigClauseSyntax.self) }) {
      let clauses: [IfConfigClauseSyntax] = clause.parent?.as(IfConfigClauseListSyntax.self).map(Array.init) ?? []
      let heads: [String] = (clauses.prefix { $0.id != clause.id } + [clause]).map {
        "\($0.poundKeyword.text) \(adaptedText(of: $0.condition))"
      }
      text = (heads + [text, "#endif"]).joined(separator: "\n")
    }
    return text
  }

  // MARK: Reading the result

  /// A node's text with the edits so far.
  func adaptedText(of node: (some SyntaxProtocol)?) -> String { node.map { adaptedText(in: $0.byteRange) } ?? "" }

  func adaptedText() -> String {
    ([location(line: 1), adaptedText(in: 0..<bytes.count)] + appendix).joined(separator: "\n") + "\n"
  }

  private func adaptedText(in range: Range<Int>) -> String {
    var result: [UInt8] = []
    var offset: Int = range.lowerBound
    let inOrder: [Edit] = edits.sorted {
      ($0.range.lowerBound, $0.range.upperBound) < ($1.range.lowerBound, $1.range.upperBound)
    }
    for edit in inOrder where edit.range.lowerBound >= offset && edit.range.upperBound <= range.upperBound {
      result += bytes[offset..<edit.range.lowerBound]
      result += edit.text.utf8
      offset = edit.range.upperBound
    }
    return String(decoding: result + bytes[offset..<range.upperBound], as: UTF8.self)
  }

  private func insert(_ text: String, at offset: Int) { edits.append(Edit(range: offset..<offset, text: text)) }

  private func location(of node: some SyntaxProtocol) -> String {
    location(line: lines.location(for: node.positionAfterSkippingLeadingTrivia).line)
  }

  /// The compiler takes the name as it is written, so an apostrophe must not be escaped.
  private func location(line: Int) -> String {
    "#sourceLocation(file: \(path.debugDescription.replacing("\\'", with: "'")), line: \(line))"
  }
}

private final class NodeCollector: SyntaxAnyVisitor {
  var nodes: [ObjectIdentifier: [Syntax]] = [:]

  override func visitAny(_ node: Syntax) -> SyntaxVisitorContinueKind {
    nodes[ObjectIdentifier(node.syntaxNodeType), default: []].append(node)
    return .visitChildren
  }
}
