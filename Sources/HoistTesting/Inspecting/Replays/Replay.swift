import Hoist

/// A drag that can be watched: the screen at each step, and the calls that led to it.
package struct Replay: Codable, Sendable {
  package struct Frame: Codable, Sendable {
    package var caption: String
    /// It names each of its images as `hoist-image:` and a key.
    package var svg: String
    /// The lines that the transcript has gained since the frame before.
    package var calls: [String]
    /// The `data:` addresses of the images that no earlier frame has shown, by their keys.
    package var images: [String: String] = [:]
    /// Whether something is being dragged.
    package var isHeld: Bool = false
  }

  package var version: Int = 1
  package var frames: [Frame]

  package init(frames: [Frame] = []) { self.frames = frames }
}

/// A step as it is kept until someone wants to watch it, which is much cheaper than its SVG.
struct Still: Sendable {
  let caption: String
  let picture: ScreenPicture
  let calls: [String]
  let isHeld: Bool
}

/// Turns the stills of one replay into frames.
final class FrameMaker {
  /// Images past this many bytes in all are left out, so that the page still opens.
  private static let mostImageBytes: Int = 24 << 20

  /// The bitmaps are held so that no other takes the same address.
  private var bitmaps: [any Bitmap] = []
  private var newImages: [String: String] = [:]
  private var imageBytes: Int = 0

  func frame(of still: Still) -> Replay.Frame {
    newImages = [:]
    let svg: String = still.picture.svg { [self] bitmap, embed in "hoist-image:\(key(of: bitmap, embed))" }
    return Replay.Frame(caption: still.caption, svg: svg, calls: still.calls, images: newImages, isHeld: still.isHeld)
  }

  private func key(of bitmap: any Bitmap, _ embed: () -> String) -> Int {
    if let known = bitmaps.firstIndex(where: { $0 === bitmap }) { return known }
    let address: String = embed()
    if imageBytes + address.utf8.count <= Self.mostImageBytes {
      imageBytes += address.utf8.count
      newImages[String(bitmaps.count)] = address
    }
    bitmaps.append(bitmap)
    return bitmaps.count - 1
  }
}
