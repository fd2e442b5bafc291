import HoistGTK

/// Tiles that are each drawn another way. A test knows the colour at the middle and near the corner of each.
@MainActor func makeDrawings() -> UIViewController {
  let screen = UIViewController()
  screen.view.backgroundColor = .white
  let tiles = drawnTiles() + imageTiles() + layerTiles()
  for (index, (name, tile)) in tiles.enumerated() {
    tile.frame = square.offsetBy(dx: CGFloat(15 + index % 4 * 95), dy: CGFloat(10 + index / 4 * 95))
    tile.accessibilityIdentifier = name
    screen.view.addSubview(tile)
  }
  return screen
}

private let square = CGRect(x: 0, y: 0, width: 80, height: 80)

private final class Canvas: UIView {
  var paint: (CGContext) -> Void = { _ in }

  convenience init(_ paint: @escaping (CGContext) -> Void) {
    self.init(frame: square)
    self.paint = paint
  }

  override func draw(_ rect: CGRect) {
    UIColor.red.set()
    UIGraphicsGetCurrentContext().map(paint)
  }
}

@MainActor private func drawnTiles() -> [(String, UIView)] {
  let ring = Canvas { context in
    context.setAlpha(0.5)
    context.fill(CGRect(x: 0, y: 70, width: 80, height: 10))
    context.setAlpha(1)
    context.fillEllipse(in: square)
    context.clear(square.insetBy(dx: 30, dy: 30))
  }
  let dashes = Canvas { context in
    let edge = UIBezierPath(roundedRect: square.insetBy(dx: 12, dy: 12), cornerRadius: 12)
    (edge.lineWidth, edge.lineCapStyle) = (4, .round)
    edge.setLineDash([8, 8], count: 2, phase: 0)
    edge.stroke()
    context.setShadow(offset: CGSize(width: 4, height: 4), blur: 6, color: UIColor.black.cgColor)
    context.translateBy(x: 40, y: 40)
    context.rotate(by: .pi / 4)
    context.fill(CGRect(x: -10, y: -10, width: 20, height: 20))
  }
  let gradient = Canvas { context in
    UIBezierPath(ovalIn: square).addClip()
    let colors = [UIColor.red, .red, .blue].map(\.cgColor) as CFArray
    guard let blend = CGGradient(colorsSpace: nil, colors: colors, locations: [0, 0.3, 1]) else { return }
    let middle = CGPoint(x: 40, y: 40)
    context.drawRadialGradient(
      blend, startCenter: middle, startRadius: 0, endCenter: middle, endRadius: 50, options: [])
  }
  let text = Canvas { _ in
    let (style, shadow) = (NSMutableParagraphStyle(), NSShadow())
    (style.alignment, shadow.shadowOffset, shadow.shadowBlurRadius) = (.center, CGSize(width: 2, height: 2), 2)
    "Two words 🙂 or more".draw(in: square, withAttributes: [.paragraphStyle: style, .shadow: shadow])
    "Ag".draw(
      at: CGPoint(x: 15, y: 35),
      withAttributes: [
        .font: UIFont.boldSystemFont(ofSize: 36), .strokeWidth: -4, .foregroundColor: UIColor.yellow,
        .strokeColor: UIColor.blue,
      ])
  }
  return [("ring", ring), ("dashes", dashes), ("gradient", gradient), ("text", text)]
}

@MainActor private func imageTiles() -> [(String, UIView)] {
  let renderer = UIGraphicsImageRenderer(size: square.size)
  let flag = renderer.image { context in
    UIColor.red.setFill()
    context.fill(square)
    UIColor.blue.setFill()
    context.fill(CGRect(x: 0, y: 0, width: 20, height: 20))
  }
  let tinted = renderer.image { context in
    UIBezierPath(ovalIn: square).fill()
    UIColor.red.setFill()
    context.fill(square, blendMode: .sourceIn)
    UIImage(systemName: "trash")?.withTintColor(.white).draw(in: CGRect(x: 28, y: 6, width: 24, height: 24))
  }
  let (card, label, pattern) = (UIView(frame: square), UILabel(frame: square.offsetBy(dx: 8, dy: 22)), UIView())
  (card.backgroundColor, card.layer.cornerRadius, card.layer.borderWidth, label.text) = (.red, 30, 2, "Card")
  card.addSubview(label)
  let small = UIGraphicsImageRenderer(size: CGSize(width: 32, height: 32)).image { _ in
    flag.draw(in: CGRect(x: 0, y: 0, width: 32, height: 32))
  }
  pattern.backgroundColor = UIColor(patternImage: small)
  let (threaded, done) = (UIImageView(), DispatchSemaphore(value: 0))
  Thread.detachNewThread {
    let image = UIGraphicsImageRenderer(size: square.size).image { _ in
      flag.draw(at: .zero)
      "Thread".draw(at: CGPoint(x: 20, y: 60))
      UIImage(systemName: "folder")?.draw(at: CGPoint(x: 60, y: 4))
    }
    DispatchQueue.main.async { threaded.image = image }
    done.signal()
  }
  done.wait()
  let stencil = Canvas { context in
    tinted.cgImage.map { context.clip(to: square, mask: $0) }
    context.fill(square)
  }
  // Large enough to be decoded small at first.
  let poster = UIGraphicsImageRenderer(size: CGSize(width: 1600, height: 1600))
    .image { _ in flag.draw(in: CGRect(x: 0, y: 0, width: 1600, height: 1600)) }.pngData().flatMap { UIImage(data: $0) }
  return [
    ("poster", Canvas { _ in poster?.draw(in: square) }),
    ("thumbnail", UIImageView(image: poster?.preparingThumbnail(of: CGSize(width: 900, height: 900)))),
    ("stencil", stencil), ("file", UIImageView(image: flag.pngData().flatMap { UIImage(data: $0) })),
    ("tinted", UIImageView(image: tinted)),
    ("card", UIImageView(image: renderer.image { card.layer.render(in: $0.cgContext) })), ("pattern", pattern),
    ("thread", threaded), ("flipped", Canvas { context in flag.cgImage.map { context.draw($0, in: square) } }),
  ]
}

@MainActor private func layerTiles() -> [(String, UIView)] {
  let (shaped, faded, masked, turning) = (UIView(), UIView(), UIView(), UIView())
  let (arc, fade, mask, hand) = (CAShapeLayer(), CAGradientLayer(), CAShapeLayer(), CALayer())
  arc.path = UIBezierPath(ovalIn: square.insetBy(dx: 10, dy: 10)).cgPath
  (arc.fillColor, arc.strokeColor, arc.lineWidth, arc.strokeEnd) = (UIColor.red.cgColor, UIColor.blue.cgColor, 8, 0.75)
  shaped.layer.addSublayer(arc)
  (fade.frame, fade.cornerRadius, fade.locations) = (square, 30, [0.6, 1])
  fade.colors = [UIColor.red.cgColor, UIColor.yellow.cgColor]
  faded.layer.insertSublayer(fade, at: 0)
  (masked.backgroundColor, masked.layer.mask) = (.red, mask)
  // A mask that changes once it has been shown.
  DispatchQueue.main.asyncAfter(deadline: .now() + 0.3) { mask.path = UIBezierPath(ovalIn: square).cgPath }
  (hand.frame, hand.backgroundColor) = (square.insetBy(dx: 30, dy: 10), UIColor.red.cgColor)
  turning.layer.addSublayer(hand)
  let turn = CABasicAnimation(keyPath: "transform.rotation.z")
  (turn.toValue, turn.duration, turn.repeatCount) = (2 * Double.pi, 3, .infinity)
  hand.add(turn, forKey: nil)
  return [("shape", shaped), ("fade", faded), ("mask", masked), ("turning", turning)]
}
