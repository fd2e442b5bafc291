extension Report {
  /// The report as a terminal shows it. Lines that start with a location are in the form that editors and CI link.
  var summary: String {
    var parts: [String] = findings.map { $0.summary(as: "error") }
    if !advisories.isEmpty {
      parts.append("These rest on a rule that Hoist chose or on left-out code, so iOS may differ. See --strict-rules.")
      parts += advisories.map { $0.summary(as: "note") }
    }
    parts += warnings.map { "\($0.location?.description ?? $0.controller): warning: \($0.message)" }
    let rows: [String] = screens.flatMap { screen in
      let tried: String = "\(screen.drags.counting("drag")), \(screen.drops.counting("drop"))"
      return ["\(screen.controller): \(screen.drags == 0 ? "nothing to drag" : tried)"] + screen.notes.map { "  " + $0 }
    }
    let missed: [String] =
      unvisited.isEmpty ? [] : ["Not followed: \(unvisited.count.counting("tap")). See the report."]
    parts.append((rows + missed).joined(separator: "\n"))
    if obstacle == nil {
      let verdict: String = findings.isEmpty ? "Nothing found" : findings.count.counting("finding")
      parts.append((["\(verdict) in \(drags.counting("drag")), with seed \(seed)."] + caveats).joined(separator: "\n"))
    }
    return parts.filter { !$0.isEmpty }.joined(separator: "\n\n").printable
  }
}

extension Finding {
  /// What follows the message, a line each.
  var details: [String] {
    let way: String = path.isEmpty ? "" : ", after tapping \(path.joined(separator: " > "))"
    let cited: String = rules.map { "\($0.id) (\($0.basis.rawValue))" }.joined(separator: ", ")
    return [
      "In \(method ?? controller)\(way). Seen \(count == 1 ? "once" : "\(count) times").",
      mistake.map { "Likely cause: \($0.name). \($0.remedy)" }, rules.isEmpty ? nil : "Rests on \(cited).",
      leftOut.map { "The code at \($0) was left out, which may be the cause." },
    ].compactMap { $0 }
  }

  fileprivate func summary(as severity: String) -> String {
    let heading: String = "\(location?.description ?? controller): \(severity): \(message) [\(check.rawValue)]"
    return ([heading] + details).joined(separator: "\n  ")
  }
}

extension Int {
  func counting(_ noun: String) -> String { "\(self) \(noun)\(self == 1 ? "" : "s")" }
}

extension String {
  /// Without the characters that a terminal would obey and that XML forbids. An app's text may hold any.
  var printable: String {
    let kept: [Unicode.Scalar] = unicodeScalars.map { scalar in
      let isBarred: Bool = scalar.properties.generalCategory == .control || scalar.properties.isNoncharacterCodePoint
      return isBarred && scalar != "\n" ? " " : scalar
    }
    return String(UnicodeScalarView(kept))
  }
}
