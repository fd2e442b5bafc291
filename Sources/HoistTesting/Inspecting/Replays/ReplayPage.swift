import Hoist

/// A web page in one file, with any number of replays in it. It loads nothing.
package struct ReplayPage {
  private struct Contents: Encodable {
    var replays: [[Replay.Frame]] = []
    /// Each image once. In a frame's `images`, an index here takes the place of the address.
    var images: [String] = []
  }

  package let title: String
  private var contents: Contents = Contents()
  private var imageIndices: [String: Int] = [:]

  package init(title: String) { self.title = title }

  /// The markup that plays `replay`.
  package mutating func player(for replay: Replay) -> String {
    guard !replay.frames.isEmpty else { return "" }
    var frames: [Replay.Frame] = replay.frames
    for index in frames.indices { frames[index].images = frames[index].images.mapValues { String(self.index(of: $0)) } }
    contents.replays.append(frames)
    return """
      <div class="player" data-replay="\(contents.replays.count - 1)">
      <div class="view"><div class="screen" role="img"></div>
      <div class="controls"><button type="button" class="play">Play</button>
      <input type="range" min="0" max="\(frames.count - 1)" aria-label="Step"><span class="count"></span></div>
      <p class="caption" aria-live="polite"></p></div>
      <ol class="steps" aria-label="Steps, and the calls into the app"></ol>
      <noscript>The replay needs JavaScript.</noscript></div>
      """
  }

  /// The whole page around `body`, in which the caller has escaped all text.
  package func html(body: String, style: String = "") -> String {
    let encoder = JSONEncoder()
    encoder.outputFormatting = [.withoutEscapingSlashes, .sortedKeys]
    // With no "<" in it, nothing in the data can end its element.
    let data: [UInt8] = Array(
      ((try? encoder.encode(contents)) ?? Data()).split(separator: UInt8(ascii: "<"), omittingEmptySubsequences: false)
        .joined(separator: "\\u003c".utf8))
    let nonce: String = UUID().uuidString
    return """
      <!doctype html>
      <html lang="en"><head><meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta http-equiv="Content-Security-Policy" \
      content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'nonce-\(nonce)'">
      <title>\(title.escapedForMarkup)</title>
      <style>\(Self.style)\(style)</style></head>
      <body><main>\(body)</main>
      <script type="application/json" id="replays">\(String(decoding: data, as: UTF8.self))</script>
      <script nonce="\(nonce)">\(Self.script)</script></body></html>

      """
  }

  private mutating func index(of address: String) -> Int {
    if let known = imageIndices[address] { return known }
    imageIndices[address] = contents.images.count
    contents.images.append(address)
    return contents.images.count - 1
  }
}
