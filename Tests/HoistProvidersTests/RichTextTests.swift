import HoistProviders
import Testing

@Suite struct RichTextTests {
  let link = NSAttributedString.Key(RichText.Key.link)

  private func read(_ html: String) throws -> NSAttributedString {
    try NSAttributedString.object(withItemProviderData: html.bytes, typeIdentifier: "public.html")
  }

  @Test("P14, P17: attributed text keeps its attributes, and also loads as and from plain text") func roundTrip()
    async throws
  {
    let text = NSMutableAttributedString(string: "a🙂b")
    let values: [NSAttributedString.Key: Any] = [
      link: URL(string: "https://example.com")!, .init("n"): 1, .init("r"): 1.5, .init("s"): "x", .init("b"): true,
    ]
    text.setAttributes(values, range: NSRange(location: 1, length: 2))
    let provider = NSItemProvider(object: text)
    #expect(provider.registeredTypeIdentifiers == ["org.hoist.attributed-text", "public.utf8-plain-text"])
    let loaded = await answer { provider.loadObject(ofClass: NSMutableAttributedString.self, completionHandler: $0) }
    let copy = try #require(loaded.value as? NSMutableAttributedString)
    #expect(RichText(copy) == RichText(text) && RichText(copy).runs.map(\.attributes.count) == [0, 5, 0])
    #expect(copy.attribute(.init("n"), at: 1, effectiveRange: nil) as? Int == 1)
    #expect(await provider.string().value == "a🙂b")
    let plain = NSItemProvider.of(["public.plain-text": "<b>"])
    let fromPlain = await answer { plain.loadObject(ofClass: NSAttributedString.self, completionHandler: $0) }
    #expect((fromPlain.value as? NSAttributedString)?.string == "<b>")
  }

  @Test("HTML is read as a browser would lay out its text") func layout() throws {
    let cases = [
      ("<p> a \n b </p>\n<p>c<br>d</p>", "a b\nc\nd"), ("<pre> a\n  b</pre>", " a\n  b"),
      ("<head><title>t</title><style>p{}</style></head><SCRIPT>if(a<b)x()</Script>a<!-- <b> -->", "a"),
      ("&lt;&eacute;&#x1F642;&#65;&nope;& &#xD800;", "<é🙂A&nope;& \u{FFFD}"), ("1 < 2 <i title='>'>x", "1 < 2 x"),
      ("<ol><li>a<li><p>b</p></ol><ul><li>c</ul>", "1. a\n2. b\n• c"),
      ("<table><tr><td>a</td> <td>b</td></tr><tr><td>c</table>", "a\tb\nc"),
      ("<img src='cat.png' alt='cat'><span style='display: none'>x</span>", "cat"),
      (String(repeating: "<b>", count: 5000) + "deep", "deep"),
      ("<ol><li hidden>x<li>a<br hidden>b<img hidden alt='x'><div hidden>x</div>c</ol>", "1. abc"),
      ("<p>a<svg viewBox='0 0 1 1'/>b<svg><title/><text>x</text></svg>c</p>", "abc"), ("a<!-->b<!--->c", "abc"),
      ("it&#146;s &#x80;5", "it’s €5"), ("<pre>\r\na\r\nb</pre>", "a\nb"),
    ]
    for (html, expected) in cases { #expect(try read(html).string == expected) }
  }

  @Test(
    "Each cell keeps its column, whatever it holds",
    arguments: [
      ("<td>a</td><td></td><td>c</td>", "a\t\tc"), ("<td><p>a</p></td> <td><br></td> <td><div>c<br></div>", "a\t\tc"),
      ("<table><tr><td><td>b<tr><td><br><td><p>d<tr><td>e<td></table>x", "\tb\n\td\ne\t\nx"),
      ("x<table><tr><td>a<tr><td><br><tr><td>c</table>", "x\na\n\nc"),
      ("<td><p>a<p>b<br>c<td><table><tr><td>d</table><td hidden>x<td>e", "a\u{2028}b\u{2028}c\td\te"),
      ("<table><tr><td rowspan=2>a<td colspan=2>b<td>c<tr><td>d<td>e<td>f</table>", "a\tb\t\tc\n\td\te\tf"),
    ]) func tables(html: String, text: String) throws
  {
    #expect(try read(html).string == text)
  }

  @Test(
    "Lists count, and references resolve, as the standard says",
    arguments: [
      ("<ol start=7><li>a<li value=-1>b<li>c</ol>", "7. a\n-1. b\n0. c"),
      ("<ol start=2 reversed><li>a<li>b", "2. a\n1. b"),
      ("<ol start=9223372036854775807><li>a", "1. a"),
      ("&alpha;&CounterClockwiseContourIntegral;&fjlig;&Afr;", "α∳fj𝔄"),
      ("&copy 1&notit; &notin; &amp", "© 1¬it; ∉ &"), ("&#945 &#99999999999;&#;&", "α \u{FFFD}&#;&"),
      ("<img alt='?a&copy=1&notit&lt;&gt'>", "?a&copy=1&notit<>"),
    ]) func numbersAndNames(html: String, text: String) throws
  {
    #expect(try read(html).string == text)
  }

  @Test("Links are kept unless they would run a script") func links() throws {
    let text = try read("<a href='https://example.com/?a&amp;b'>a</a><a href=' JavaScript:x()'>b</a>")
    #expect(
      RichText(text).runs.map(\.attributes) == [[link.rawValue: .url(URL(string: "https://example.com/?a&b")!)], [:]])
  }

  @Test("Any text written into HTML comes back as the same text") func escaping() async throws {
    var random = SeededGenerator(seed: 4)
    let pieces = [
      "<", ">", "&", "\"", "'", "<script>", "</span>", "&amp;", "<!--", " ", "\n", "\t", "\u{301}", "é", "a",
    ]
    for _ in 0..<200 {
      let (first, second) = (random.text(from: pieces, count: 1...8), random.text(from: pieces, count: 1...8))
      let rich = NSAttributedString(string: first, attributes: [link: "https://example.com/" + second])
      let html = try await OutgoingTransfer([NSItemProvider(object: rich), NSItemProvider(object: second)]).text(
        "text/html")
      try #require(try read(html).string == first + "\n" + second, "\(html)")
    }
  }

  @Test("Broken HTML never yields more text than it holds") func noise() throws {
    var random = SeededGenerator(seed: 5)
    let pieces = [
      "<", "</", ">", "<a ", "=", "'", "\"", "style=", "color:#", "font-size:", "1e999", "px", "&#", ";", "/", "<!",
      "b",
    ]
    for _ in 0..<2000 {
      let html = random.text(from: pieces, count: 0...14)
      try #require(try read(html).length <= html.utf16.count, "\(html)")
    }
  }
}
