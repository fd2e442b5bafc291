import Hoist
import Testing

@Suite struct StyledItemTests {
  private func load<Object: NSItemProviderReading>(_: Object.Type, from provider: NSItemProvider) async throws -> Object
  {
    let type = try #require(provider.registeredTypeIdentifiers.first)
    let data = try #require(try await provider.loadItem(forTypeIdentifier: type) as? Data)
    #expect(provider.canLoadObject(ofClass: Object.self))
    return try Object.object(withItemProviderData: data, typeIdentifier: type)
  }

  @Test("P14, P17: a colour reads and writes a private type") func color() async throws {
    let color = UIColor(red: 0.1, green: 0.2, blue: 1 / 3, alpha: 0.4)
    #expect(try await load(UIColor.self, from: NSItemProvider(object: color)) == color)
  }

  @Test("P17: fonts and colours in attributed text are not changed by the journey") func lossless() async throws {
    let font = try #require(UIFont(name: "DejaVu Serif-LightItalic", size: 13.5))
    let text = NSAttributedString(
      string: "a", attributes: [.font: font, .foregroundColor: UIColor.systemRed, .backgroundColor: UIColor.brown])
    let loaded = try await load(NSAttributedString.self, from: NSItemProvider(object: text))
    let attributes = loaded.attributes(at: 0, effectiveRange: nil)
    #expect(attributes[.font] as? UIFont == font)
    #expect(attributes[.foregroundColor] as? UIColor == .systemRed)
    #expect(attributes[.backgroundColor] as? UIColor == .brown)
  }

  @Test("Styles go out as HTML and come back as the same runs") func html() async throws {
    let text = NSMutableAttributedString(string: "🙂 bold")
    let styles: [NSAttributedString.Key: Any] = [
      .font: UIFont.boldSystemFont(ofSize: 20), .foregroundColor: UIColor.red, .backgroundColor: UIColor.yellow,
      .underlineStyle: NSUnderlineStyle.single.rawValue, .strikethroughStyle: NSUnderlineStyle.single,
    ]
    text.setAttributes(styles, range: NSRange(location: 3, length: 4))
    let html = try #require(
      try await OutgoingTransfer([NSItemProvider(object: text)]).content(for: "text/html").nextChunk())
    let back = try NSAttributedString.object(withItemProviderData: html, typeIdentifier: "public.html")
    let runs = StyledText.Run.all(in: back, environment: Environment())
    #expect(runs == StyledText.Run.all(in: text, environment: Environment()))
    #expect(runs.map(\.range) == [3..<7] && runs[0].isUnderlined && runs[0].font?.pointSize == 20)
  }

  @Test("A browser's inline styles become fonts and colours") func browserStyles() throws {
    let html = """
      <h1 style="font: inherit; color: rgb(0, 0, 255); font-family: &quot;Noto Sans&quot;, sans; font-size: 18pt">\
      <em style="font-weight: 400; font-size: 50%; background-color: transparent">a</em></h1>
      """
    let text = try NSAttributedString.object(withItemProviderData: Data(html.utf8), typeIdentifier: "public.html")
    let attributes = text.attributes(at: 0, effectiveRange: nil)
    #expect(attributes[.font] as? UIFont == UIFont(name: "Noto Sans-Italic", size: 12))
    #expect(attributes[.foregroundColor] as? UIColor == .blue && attributes[.backgroundColor] == nil)
  }

  @Test("P14, P17: an image travels as the type it was decoded from, with its size")
  @MainActor func images() async throws {
    let file = png(width: 3, height: 2)
    #expect(UIImage(data: Data("no picture".utf8)) == nil)
    let provider = NSItemProvider(object: try #require(UIImage(data: file)))
    #expect(provider.registeredTypeIdentifiers.first == "public.png")
    #expect(provider.preferredPresentationSize == CGSize(width: 3, height: 2))
    let bytes: Data? = await withCheckedContinuation { result in
      provider.loadObject(ofClass: UIImage.self) { image, _ in result.resume(returning: (image as? UIImage)?.pngData())
      }
    }
    #expect(bytes == file)
  }
}
