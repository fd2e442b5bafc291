import HoistTesting
import Testing
import UIKit

@MainActor @Suite struct DrawingTests {
  final class Swatch: UIView {
    var drawn: [CGSize] = []
    var color = UIColor.red

    override func draw(_ rect: CGRect) {
      drawn.append(rect.size)
      backgroundColor = .clear
      color.setFill()
      UIBezierPath(rect: rect).fill()
    }
  }

  let screen = UIViewController()
  let swatch = Swatch(frame: CGRect(x: 0, y: 0, width: 40, height: 20))

  @Test("A view draws once in a window, and again only when it asks", arguments: [false, true])
  func redraws(onResize: Bool) {
    swatch.contentMode = onResize ? .redraw : .scaleToFill
    screen.view.addSubview(swatch)
    #expect(swatch.drawn == [])
    let stage = Stage(screen)
    swatch.layer.cornerRadius = 3
    swatch.center.x += 5
    stage.advance(by: .seconds(0.1))
    #expect(swatch.drawn.map(\.width) == [40])
    swatch.frame.size.width = 80
    stage.advance(by: .seconds(0.1))
    #expect(swatch.drawn.map(\.width) == (onResize ? [40, 80] : [40]))
    #expect(stage.screenshot().contains("matrix(2 0 0 1") != onResize)
    swatch.color = .blue
    #expect(stage.screenshot().contains("#ff0000"))
    swatch.setNeedsDisplay()
    #expect(stage.screenshot().contains("#0000ff"))
    #expect(UIGraphicsGetCurrentContext()?.isPathEmpty == nil)
  }

  final class Padded: UILabel {
    override func drawText(in rect: CGRect) { super.drawText(in: rect.insetBy(dx: 7, dy: 0)) }
  }

  @Test("A label's subclass places its text, and a text layer shows its own") func placedText() {
    let (label, layer) = (Padded(frame: swatch.bounds), CATextLayer())
    (label.text, layer.string, layer.frame) = ("A", "C", swatch.bounds)
    screen.view.addSubview(label)
    screen.view.layer.addSublayer(layer)
    let stage = Stage(screen)
    label.text = "B"
    let texts = stage.screenshot().components(separatedBy: "<text ").dropFirst()
    #expect(texts.map { $0.prefix(5) + $0.drop { $0 != ">" }.prefix(2) } == ["x='7'>B", "x='0'>C"])
    #expect(stage.accessibleDescription(of: label).name == "B")
  }

  @Test("A snapshot keeps what was drawn") func snapshot() throws {
    screen.view.addSubview(try #require(swatch.snapshotView(afterScreenUpdates: true)))
    swatch.color = .blue
    swatch.setNeedsDisplay()
    #expect(Stage(screen).screenshot().contains("#ff0000"))
  }

  @Test("A drawn image has a size, and comes back from its own file", arguments: [false, true])
  func imageData(asJPEG: Bool) throws {
    let format = UIGraphicsImageRendererFormat.default()
    format.scale = 2
    let files = try [UIColor.red, .green].map { color in
      let image = UIGraphicsImageRenderer(size: CGSize(width: 300, height: 7), format: format).image { context in
        color.setFill()
        context.fill(context.format.bounds)
      }
      #expect(image.size == CGSize(width: 300, height: 7) && image.cgImage?.width == 600)
      #expect(NSItemProvider(object: image).hasItemConformingToTypeIdentifier("public.png"))
      return try #require(asJPEG ? image.jpegData(compressionQuality: 0.8) : image.pngData())
    }
    #expect(UIImage(data: files[0])?.size == CGSize(width: 600, height: 14))
    #expect(files[0] != files[1])
  }

  @Test("Image contexts nest, and one with no area or too much gives no image") func contexts() {
    UIGraphicsBeginImageContext(.zero)
    #expect(UIGraphicsGetCurrentContext()?.isPathEmpty == nil)
    UIGraphicsBeginImageContextWithOptions(CGSize(width: 10, height: 20), false, 3)
    UIGraphicsBeginImageContext(CGSize(width: 1e9, height: .infinity))
    #expect(UIGraphicsGetImageFromCurrentImageContext() == nil)
    UIGraphicsEndImageContext()
    let image = UIGraphicsGetImageFromCurrentImageContext()
    UIGraphicsEndImageContext()
    #expect(image?.scale == 3 && image?.cgImage?.cropping(to: CGRect(x: 25, y: 0, width: 9, height: 9))?.width == 5)
    #expect(image?.cgImage.map { UIImage(cgImage: $0, scale: 3, orientation: .left).size.width } == 20)
    #expect(UIGraphicsGetImageFromCurrentImageContext() == nil)
  }

  @Test("Drawing on the last image, again and again, keeps a bounded past") func endlessChain() {
    let renderer = UIGraphicsImageRenderer(size: CGSize(width: 9, height: 9))
    let image = (0..<500).reduce(UIImage()) { last, _ in
      renderer.image {
        last.draw(at: .zero)
        $0.fill(CGRect(x: 0, y: 0, width: 1, height: 1))
      }
    }
    #expect((1..<20_000).contains(image.pngData()?.count ?? 0))
  }

  @Test("A view is drawn into an image with its sublayers and text", arguments: [false, true])
  func hierarchy(byLayer: Bool) {
    let label = UILabel(frame: swatch.bounds)
    label.text = "a<b"
    swatch.addSubview(label)
    let image = UIGraphicsImageRenderer(bounds: swatch.bounds).image {
      if byLayer { return swatch.layer.render(in: $0.cgContext) }
      swatch.drawHierarchy(in: swatch.bounds, afterScreenUpdates: true)
    }
    screen.view.addSubview(UIImageView(image: image))
    let picture = Stage(screen).screenshot()
    #expect(picture.contains("#ff0000") && picture.contains(">a&#60;b<"))
  }

  @Test("Text is measured by the headless metric, on any thread") nonisolated func measuring() {
    let style = NSMutableParagraphStyle()
    style.lineSpacing = 5
    let attributes: [NSAttributedString.Key: Any] = [.font: UIFont.systemFont(ofSize: 20), .paragraphStyle: style]
    #expect("abcd".size(withAttributes: attributes) == CGSize(width: 40, height: 24))
    let room = CGSize(width: 20, height: CGFloat.greatestFiniteMagnitude)
    let area = NSString("abcd").boundingRect(
      with: room, options: .usesLineFragmentOrigin, attributes: attributes, context: nil)
    #expect(area.size == CGSize(width: 20, height: 53))
    let text = NSMutableAttributedString(string: "abcd", attributes: [.paragraphStyle: NSParagraphStyle.default])
    text.addAttributes([.paragraphStyle: style, .shadow: NSShadow()], range: NSRange(location: 1, length: 2))
    #expect(text.size().width == 24)
  }

  @Test("A path knows its inside and its extent") func paths() {
    let ring = UIBezierPath(ovalIn: CGRect(x: 0, y: 0, width: 100, height: 100))
    let hole = UIBezierPath(rect: CGRect(x: 40, y: 40, width: 20, height: 20))
    ring.append(hole.reversing())
    #expect([2, 30, 50].map { ring.contains(CGPoint(x: $0, y: $0)) } == [false, true, false])
    let corner = CGMutablePath()
    corner.move(to: .zero)
    corner.addArc(tangent1End: CGPoint(x: 50, y: 0), tangent2End: CGPoint(x: 50, y: 90), radius: 10)
    corner.addLine(to: CGPoint(x: CGFloat.nan, y: 0))
    #expect(abs(corner.currentPoint.x - 50) + abs(corner.currentPoint.y - 10) < 1e-6)
    #expect(abs(corner.boundingBoxOfPath.height - 10) < 1e-6)
  }
}
