import Foundation

extension Report {
  /// A failed case for each finding, a skipped one for each advisory, and a passed one for each sound screen.
  var junit: String {
    func element(_ controller: String, _ name: String, at location: Location? = nil, _ body: String = "") -> String {
      let place: String = location.map { " file=\"\($0.file.escaped)\" line=\"\($0.line)\"" } ?? ""
      return "    <testcase classname=\"\(controller.escaped)\" name=\"\(name.escaped)\"\(place)>\(body)</testcase>\n"
    }
    func element(_ finding: Finding, as tag: String) -> String {
      let name: String = "\(finding.mistake?.name ?? finding.check.rawValue) in \(finding.method ?? finding.controller)"
      let text: String = ([finding.message] + finding.details + ["", finding.test]).map(\.escaped).joined(
        separator: "\n")
      let type: String = tag == "failure" ? " type=\"\(finding.check.rawValue)\"" : ""
      let body: String = "<\(tag)\(type) message=\"\(finding.message.escaped)\">\(text)</\(tag)>"
      return element(finding.controller, name, at: finding.location, body)
    }
    let sound: [Screen] = screens.filter { screen in
      screen.drops > 0 && !findings.contains { $0.controller == screen.controller }
    }
    let errors: [String] = [obstacle].compactMap { $0 }.map {
      element(app, "check", "<error message=\"\($0.escaped)\"/>")
    }
    let cases: [String] =
      errors + findings.map { element($0, as: "failure") } + advisories.map { element($0, as: "skipped") }
      + sound.map { element($0.controller, "drag and drop") }
    let counts: String =
      "tests=\"\(cases.count)\" failures=\"\(findings.count)\" errors=\"\(errors.count)\" skipped=\"\(advisories.count)\""
    return """
      <?xml version="1.0" encoding="UTF-8"?>
      <testsuites>
        <testsuite name="\(app.escaped)" \(counts)>
      \(cases.joined())  </testsuite>
      </testsuites>

      """
  }
}

extension String {
  fileprivate var escaped: String {
    [("&", "&amp;"), ("<", "&lt;"), (">", "&gt;"), ("\"", "&quot;")].reduce(printable) {
      $0.replacingOccurrences(of: $1.0, with: $1.1, options: .literal)
    }
  }
}
