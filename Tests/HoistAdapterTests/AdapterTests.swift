import Testing

private func adapt(_ files: String..., options: [String] = []) throws -> [String] {
  try ToolRun(files: files.enumerated().map { ("File\($0).swift", $1) }, options: options).copies
}

private func squeezed(_ text: String) -> String { text.filter { !$0.isWhitespace } }

/// Where the compiler will say that the first line holding `marker` is.
private func place(of marker: String, in adapted: String) -> String? {
  var file = ""
  var line = 0
  for text in adapted.split(separator: "\n", omittingEmptySubsequences: false) {
    if text.contains(marker) { return "\(file):\(line)" }
    line += 1
    guard text.hasPrefix("#sourceLocation") else { continue }
    file = String(text.split(separator: "\"")[1])
    line = text.split(separator: " ").last.flatMap { Int($0.dropLast()) } ?? 0
  }
  return nil
}

/// The fixture app shows that adapted code compiles and runs. These cover the spellings and the diagnostics.
@Suite struct AdapterTests {
  @Test func refusesAFileThatIsNotUTF8AtItsLine() throws {
    let run = try ToolRun(files: [("Old.swift", "let a = 1\nlet name = \"Zoë\"")], encoding: .isoLatin1)
    #expect(run.status == 1 && run.errors.contains("Old.swift:2:1: error: The file is not UTF-8"))
  }

  @Test func rewritesEachSpelling() throws {
    let cases: [(original: String, adapted: String)] = [
      ("@objc(tap:) private dynamic func tap() {}", "private func tap() {}"),
      ("@IBOutlet weak var label: Label!", "weak var label: Label!"),
      ("let a = #selector(go)", #"let a = Selector(A.go).named("go")"#),
      ("let a = #selector(self.go(_:))", #"let a = Selector(A.go(_:)).named("go")"#),
      (
        "let a = #selector(UIResponderStandardEditActions.paste(_:))",
        #"let a = Selector(UIResponder.paste(_:)).named("paste")"#
      ),
      ("let a = #selector(Self.go)", #"let a = Selector(A.go).named("go")"#),
      ("let a = #selector(B.C.go(with:))", #"let a = Selector(B.C.go(with:)).named("go")"#),
      ("let a = #selector(other.go)", #"let a = Selector(Swift.type(of: other).go).named("go")"#),
      ("let a = #selector(x?.go); func go() {}", #"let a = Selector(A.go).named("go"); func go() {}"#),
      ("let a = #selector(go as (Int) -> Void)", #"let a = Selector(A.go as (A) -> (Int) -> Void).named("go")"#),
      ("struct B { let a = #selector(go) }", #"struct B { let a = Selector(A.B.go).named("go") }"#),
      (
        "let a = #selector(go); func go() {}; @objc func go(_ x: X) {}",
        #"let a = Selector(A.go(_:)).named("go"); func go() {}; func go(_ x: X) {}"#
      ),
      (
        "let a = #selector(go as () -> Void); @objc func go(_ x: X) {}; @objc func go() {}",
        #"let a = Selector({ (target: A) in { target.go() } }).named("go"); func go(_ x: X) {}; func go() {}"#
      ),
      ("func f() { d?.didScroll?(1) }", "func f() { d?.didScroll(1) }"),
      ("let a = d?.height?(of: 1) ?? 2", "let a = d?.height(of: 1) ?? 2"),
      ("let a = d.height?(of: 1) ?? 2", "let a = Optional(d)?.height(of: 1) ?? 2"),
      ("let a = c?.d().height?(of: 1)", "let a = c?.d().height(of: 1)"),
      ("let a = Task.sleep(for: b); struct Task {}", "let a = Task.sleep(for: b); struct Task {}"),
      (
        "let a = b.asyncAfter(deadline: c); func asyncAfter(deadline: D) {}",
        "let a = b.asyncAfter(deadline: c); func asyncAfter(deadline: D) {}"
      ),
      (
        "var a: Source?, b: [Source], c: Screen & Source",
        "var a: (any Source)?, b: [any Source], c: any Screen & Source"
      ),
      ("let a = b as? Source, c = [Source]()", "let a = b as? any Source, c = [any Source]()"),
      ("let a = !b[0].isKind(of: C.self)", "let a = !(b[0] is C)"),
      ("\n#if os(iOS) && !os(tvOS)\n#endif\n", "#if true && !os(tvOS) #endif"),
      ("let a = #colorLiteral(red: 1)", "let a = UIColor(red: 1)"),
      (#"let a = #imageLiteral(resourceName: "b")"#, #"let a = UIImage(named: "b")!"#),
    ]
    for (original, expected) in cases {
      let body = try adapt("class A { \(original) }")[0].drop { $0 != "\n" }
      #expect(squeezed(String(body)) == squeezed("class A { \(expected) }"))
    }
  }

  @Test func leavesOrdinarySwiftAlone() throws {
    let original = """
      // @objc #selector(a) é
      typealias Both = Screen & Source
      class A: Screen, @preconcurrency Source {
        let text = "@objc d?.height?(of: 1)", dynamic = 1
        var didScroll: ((Int) -> Void)?
        func f<T: Source>(_ a: T, b: (any Source)?, c: some Source) { self.didScroll?(1); cell.done?() }
      }
      extension Source where Self: Screen {}
      """
    #expect(try adapt(original)[0] == "#sourceLocation(file: \"/App/File0.swift\", line: 1)\n\(original)\n")
  }

  @Test func onlyAProgramKeepsItsEntryPoint() throws {
    for original in ["@UIApplicationMain class A {}", "@main class A {}"] {
      let program = try adapt(original, options: ["--entry-point"])[0]
      #expect(program.contains("@main class A") && program.contains("import HoistGTK"))
      #expect(try !adapt(original)[0].contains("@"))
    }
  }

  @Test func everyLineKeepsItsPlace() throws {
    let adapted = try adapt(
      "class A: Screen {\n  let a = #selector(\n    go\n  )\n  let first = 1\n}\nlet second = 2",
      "import Extra\nextension A {\n  override\n  func load() {\n    third()\n  }\n}")
    #expect(place(of: "first", in: adapted[0]) == "/App/File0.swift:5")
    #expect(place(of: "second", in: adapted[0]) == "/App/File0.swift:7")
    #expect(place(of: "func load", in: adapted[0]) == "/App/File1.swift:3")
    #expect(place(of: "import Extra", in: adapted[0]) == "/App/File1.swift:1")
    #expect(place(of: "third", in: adapted[1]) == "/App/File1.swift:5")
  }

  @Test func saysWhatItCannotAdaptAndWhatToDo() throws {
    let cases: [(code: String, advice: String)] = [
      ("let a = #selector(getter: A.b)", "Name a method"),
      ("let a = #selector(go)", "#selector(Type.go)"),
      ("class A { let a = #selector(go); @objc static func go() {} }", "instance method"),
      (#"let a = Selector(("go:"))"#, "Write #selector"),
      ("let a = #keyPath(A.b)", "Swift key path"),
      ("let a = method_exchangeImplementations(b, c)", "Override the method"),
      ("class A { @NSManaged var b: Int }", "Core Data"),
      ("@objc protocol P { @objc optional var a: Int { get } }", "default in an extension"),
      ("extension Screen { override func load() {} }", "subclass of your own"),
    ]
    for (code, advice) in cases {
      let adapted = try adapt("\n\n" + code)[0]
      #expect(place(of: "#error", in: adapted) == "/App/File0.swift:3", "\(code)")
      #expect(adapted.contains(advice), "\(code)")
    }
  }

  @Test func aListPicksFiles() throws {
    let files = ["App.swift", "Lists/Cell.swift", "Lists/Old/Cell.swift", "Listing.swift"]
    let cases: [(list: String, picked: [Int])] = [
      ("# nothing yet", [0, 1, 2, 3]), ("Lists/\r\n ./App.swift ", [0, 1, 2]), ("Lists\n!Lists/Old", [1]),
      ("!*Cell.swift", [0, 3]),
    ]
    let texts = files.map { ($0, "\u{FEFF}class A {}") }
    for (list, picked) in cases {
      let copies = try ToolRun(files: texts, list: list).copies
      #expect(copies.indices.filter { copies[$0].hasSuffix("\nclass A {}\n") } == picked)
    }
    let mistaken = try ToolRun(files: texts, list: "Lists\n\nList")
    #expect(mistaken.status == 1)
    #expect(mistaken.errors.hasPrefix("/App/iOS.files:3:1: error: no Swift file matches 'List'"))
  }

  @Test func aRefusalKeepsItsConditions() throws {
    let adapted = try adapt("#if os(Linux)\n#else\nlet a = #keyPath(A.b)\n#endif")[0]
    #expect(squeezed(adapted).contains("#ifos(Linux)#else#sourceLocation"))
  }
}
