import Foundation
import FoundationXML

/// A storyboard or a nib, as Xcode saves it.
package struct InterfaceDocument: Sendable {
  /// How deep elements may nest. A view inside another takes two levels.
  package static let depthLimit: Int = 200

  package let file: URL
  package let root: InterfaceElement

  /// A workspace has the same form, with another `rootName`.
  package init(contentsOf file: URL, rootName: String = "document") throws(FileProblem) {
    let bytes = try Data(xcodeFile: file)
    // FoundationXML does not tell its delegate of these declarations.
    guard bytes.range(of: Data("<!ENTITY".utf8)) == nil else {
      throw FileProblem(file, "The file declares an XML entity, which Xcode never does. Remove its DOCTYPE.")
    }
    let (parser, reader): (XMLParser, Reader) = (XMLParser(data: bytes), Reader())
    parser.shouldResolveExternalEntities = false
    parser.delegate = reader
    let isWhole: Bool = parser.parse()
    if let refusal = reader.refusal { throw FileProblem(file, line: refusal.line, refusal.message) }
    guard isWhole, parser.parserError == nil, let root = reader.root else {
      throw FileProblem(
        file, line: max(parser.lineNumber, 1),
        "The file is not well-formed XML. Mend it, or restore an earlier version.")
    }
    guard root.name == rootName else {
      throw FileProblem(file, line: root.line, "This is not a format that today's Xcode saves. Open and save it there.")
    }
    (self.file, self.root) = (file, root)
  }

  /// Whether it was laid out on an iPad's canvas, or has a split view, which a phone has no room for.
  package var isDesignedForTablet: Bool {
    root.descendants.contains {
      $0.kind == .splitViewController || $0.name == "device" && $0.id?.hasPrefix("ipad") == true
    }
  }

  package func problem(at element: InterfaceElement, _ message: String) -> FileProblem {
    FileProblem(file, line: element.line, message)
  }

  package func unknownClass(of element: InterfaceElement) -> FileProblem {
    problem(
      at: element,
      "The app has no class \(element.title), so a plain \(element.name) stands in. Add the class's file to the target, "
        + "or correct the name in the Identity inspector.")
  }

  package func missingMember(of owner: InterfaceElement, for connection: InterfaceElement) -> FileProblem {
    let (mark, name): (String, String?) =
      connection.name == "action" ? ("@IBAction", connection["selector"]) : ("@IBOutlet", connection["property"])
    return problem(
      at: connection,
      "\(owner.title) has no \(mark) \"\(name ?? "")\". Declare it, or remove the connection in the Connections inspector."
    )
  }

  package func lacking(_ element: InterfaceElement) -> FileProblem {
    let outcome: String = element.name.hasSuffix("Recognizer") ? "it is left out" : "a labelled blank stands in"
    return problem(at: element, "Hoist has no \(element.name) (object \(element.id ?? "")), so \(outcome).")
  }
}

private final class Reader: NSObject, XMLParserDelegate {
  private var open: [InterfaceElement] = []
  private(set) var root: InterfaceElement?
  private(set) var refusal: (line: Int, message: String)?

  func parser(
    _ parser: XMLParser, didStartElement name: String, namespaceURI: String?, qualifiedName: String?,
    attributes: [String: String]
  ) {
    guard open.count < InterfaceDocument.depthLimit else {
      return refuse(
        parser, "Elements nest deeper than the limit of \(InterfaceDocument.depthLimit). Flatten the views.")
    }
    open.append(InterfaceElement(name: name, attributes: attributes, line: parser.lineNumber))
  }

  func parser(_ parser: XMLParser, didEndElement name: String, namespaceURI: String?, qualifiedName: String?) {
    guard refusal == nil, let element = open.popLast() else { return }
    if open.isEmpty { root = element } else { open[open.count - 1].children.append(element) }
  }

  func parser(_ parser: XMLParser, foundCharacters string: String) {
    if open.last?.name.hasSuffix("tring") == true { open[open.count - 1].text += string }
  }

  private func refuse(_ parser: XMLParser, _ message: String) {
    refusal = refusal ?? (parser.lineNumber, message)
    parser.abortParsing()
  }
}
