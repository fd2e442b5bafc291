import HoistTesting

/// `index.html`: a report as one web page, with a replay of each finding.
struct ReportPage {
  private let report: Report
  private var page: ReplayPage

  static func html(of report: Report) -> String {
    var writer = ReportPage(report: report, page: ReplayPage(title: "Hoist check of \(report.app)"))
    let body: Markup = writer.body()
    return writer.page.html(body: body.html, style: style)
  }

  private mutating func body() -> Markup {
    let findings: [Markup] = report.findings.enumerated().map { card(for: $1, id: "finding-\($0 + 1)") }
    let advisories: [Markup] = report.advisories.enumerated().map { card(for: $1, id: "advisory-\($0 + 1)") }
    let advice: String =
      "These rest on a rule of Hoist's own or on left-out code, so iOS may differ. They do not fail the run."
    let warning: String = "This works here, but is reported not to on iOS."
    return """
      \(header)
      \(section("Findings", findings))
      \(section("Advisories", advisories, note: advice))
      \(section("Warnings", report.warnings.map(card), note: warning))
      \(table("Screens", ["Screen", "Reached by", "Drags", "Drops"], report.screens.map(row)))
      \(table("Not visited", ["Way there", "Why not"], report.unvisited.map { ["\(way($0.path))", "\($0.reason)"] }))
      \(table("Left out of the build", ["Code", "Why", "Reached"], report.leftOut.map(row)))
      """
  }

  private var header: Markup {
    let verdict: Markup =
      if let obstacle = report.obstacle {
        "<p class='verdict warn'>Nothing could be judged</p><pre class='failure' tabindex='0'>\(obstacle)</pre>"
      } else if report.findings.isEmpty {
        "<p class='verdict good'>Nothing was found</p>"
      } else {
        "<p class='verdict bad'>\(report.findings.count.counting("finding"))</p>"
      }
    let links: [Markup] = report.findings.enumerated().map {
      "<li><a href='#finding-\($0 + 1)'>\(title(of: $1))</a></li>"
    }
    let caveats: [Markup] = report.caveats.map { "<p class='warn'>\($0)</p>" }
    let totals: String =
      "\(report.drags.counting("drag")) and \(report.drops.counting("drop")) on "
      + "\(report.screens.count.counting("screen")), with seed \(report.seed)."
    return """
      <header><h1>\(page.title)</h1>\(verdict)\(caveats)<p class='dim'>\(totals)</p>
      \(links.count > 1 ? "<nav aria-label='Findings'><ol>\(links)</ol></nav>" : Markup.empty)</header>
      """
  }

  // MARK: Findings

  private mutating func card(for finding: Finding, id: String) -> Markup {
    let player = Markup(html: replay(of: finding).map { page.player(for: $0) } ?? "")
    let facts: [String] = [
      finding.check.rawValue, finding.count.counting("drag"), "rests on: \(finding.basis.rawValue)",
    ]
    let tags: [Markup] = (facts + [finding.leftOut.map { "passed over: \($0)" }].compactMap { $0 }).map {
      "<li>\($0)</li>"
    }
    let remedy: Markup? = finding.mistake.map { "<p class='remedy'><strong>To mend it:</strong> \($0.remedy)</p>" }
    return """
      <article id='\(id)'><h3>\(title(of: finding))</h3><ul class='tags'>\(tags)</ul>
      <p class='message'>\(finding.message)</p>\(remedy)\(comparison(of: finding))
      \(player)\(source(at: finding.location, in: finding.method))
      <p class='dim'>Reached by: \(way(finding.path))</p>\(list(of: finding.rules))
      <details><summary>A test to paste</summary><pre tabindex='0'>\(finding.test)</pre>
      <button type='button' class='copy'>Copy the test</button></details></article>
      """
  }

  /// A recording stops short of a trap or a hang, so that gets a step of its own.
  private func replay(of finding: Finding) -> Replay? {
    guard var replay = finding.replay.flatMap({ try? JSONDecoder().decode(Replay.self, from: $0) }) else { return nil }
    guard finding.check == .crash || finding.check == .hang, var last = replay.frames.last else { return replay }
    last.caption = finding.check == .crash ? "Then the app crashes" : "Then the app hangs"
    (last.calls, last.images, last.isHeld) = (finding.method.map { [$0] } ?? [], [:], false)
    replay.frames.append(last)
    return replay
  }

  private func card(for warning: Report.Warning) -> Markup {
    """
    <article><h3>\(warning.controller)</h3><p class='message'>\(warning.message)</p>
    \(source(at: warning.location, in: nil))\(list(of: warning.rules))</article>
    """
  }

  private func title(of finding: Finding) -> String {
    let symptom: String =
      switch finding.check {
      case .misuse: "A list is misused"
      case .agreement: "The screen and the model disagree"
      case .conservation: "Entries are lost or doubled"
      case .landing: "An entry lands in the wrong place"
      case .crash: "The app crashes"
      case .hang: "The app hangs"
      }
    let name: String = finding.mistake?.name ?? symptom
    return "\(finding.controller): \(name.prefix(1).uppercased())\(name.dropFirst())"
  }

  /// Both states of the list, with each entry marked that the other does not have in that place.
  private func comparison(of finding: Finding) -> Markup {
    guard let expected = finding.expected, let actual = finding.actual else { return .empty }
    func row(_ name: String, _ sections: [[String]], against other: [[String]]) -> Markup {
      let lists: [Markup] = sections.enumerated().map { section, entries in
        let others: [String] = other.dropFirst(section).first ?? []
        let items: [Markup] = entries.enumerated().map {
          others.dropFirst($0).first == $1 ? "<li>\($1)</li>" : "<li><mark>\($1)</mark></li>"
        }
        return "<ol>\(entries.isEmpty ? ["<li class='dim'>empty</li>"] : items)</ol>"
      }
      return "<dt>\(name)</dt><dd class='\(name.lowercased())'>\(lists)</dd>"
    }
    return "<dl>\(row("Expected", expected, against: actual))\(row("Actual", actual, against: expected))</dl>"
  }

  private func source(at location: Location?, in method: String?) -> Markup {
    let names: [Markup] = [location?.description, method].compactMap { $0 }.map { "<code>\($0)</code> " }
    let lines: [Markup] = (location?.excerpt ?? []).map { line in
      let text: Markup = "<span class='number'>\(line.number)</span>\(line.text)"
      return line.number == location?.line ? "<mark>\(text)</mark>" : "<span>\(text)</span>"
    }
    guard !names.isEmpty else { return .empty }
    return
      "<p class='place'>\(names)</p>\(lines.isEmpty ? Markup.empty : "<pre class='source' tabindex='0'>\(lines)</pre>")"
  }

  private func list(of rules: [Rule]) -> Markup {
    let items: [Markup] = rules.map { "<li><strong>\($0.id)</strong> (\($0.basis.rawValue)) \($0.summary)</li>" }
    return items.isEmpty ? .empty : "<ul class='rules' aria-label='The rules that it rests on'>\(items)</ul>"
  }

  // MARK: The walk

  private func row(for screen: Report.Screen) -> [Markup] {
    let notes: [Markup] = screen.notes.map { "<br><span class='dim'>\($0)</span>" }
    return ["\(screen.controller)\(notes)", "\(way(screen.path))", "\(screen.drags)", "\(screen.drops)"]
  }

  private func row(for code: Report.LeftOut) -> [Markup] {
    ["<code>\(code.location)</code>", "\(code.reason)", code.wasReached ? "Yes" : "No"]
  }

  private func table(_ heading: String, _ columns: [String], _ rows: [[Markup]]) -> Markup {
    let head: [Markup] = columns.map { "<th scope='col'>\($0)</th>" }
    let body: [Markup] = rows.map { cells in "<tr>\(cells.map { cell -> Markup in "<td>\(cell)</td>" })</tr>" }
    return section(heading, rows.isEmpty ? [] : ["<table><tr>\(head)</tr>\(body)</table>"])
  }

  private func section(_ heading: String, _ parts: [Markup], note: String? = nil) -> Markup {
    let note: Markup? = note.map { "<p class='dim'>\($0)</p>" }
    return parts.isEmpty ? .empty : "<section><h2>\(heading)</h2>\(note)\(parts)</section>"
  }

  private func way(_ path: [String]) -> String { (["launch"] + path).joined(separator: " → ") }
}
