/// The column of short titles at a list's edge, by which the user jumps to a section.
final class SectionIndex: UIControl {
  private static let width: CGFloat = 22
  private static let rowHeight: CGFloat = 16

  private var titles: [String] = []
  private var jump: (String, Int) -> Void = { _, _ in }
  private var chosen: Int?

  /// Nil for no titles.
  convenience init?(titles: [String], jump: @escaping (_ title: String, _ index: Int) -> Void) {
    guard !titles.isEmpty else { return nil }
    self.init(frame: .zero)
    (self.titles, self.jump, layer.zPosition) = (titles, jump, 1000)
    for title in titles {
      let label = UILabel()
      (label.text, label.font, label.textAlignment) = (title, .boldSystemFont(ofSize: 11), .center)
      addSubview(label)
    }
  }

  /// It keeps clear of the scroll bar.
  func follow(_ list: ListView, color: UIColor?) {
    if superview !== list { list.addSubview(self) }
    let room: CGRect = list.unobscuredBounds
    let height: CGFloat = min(CGFloat(titles.count) * Self.rowHeight, room.height)
    let x: CGFloat = isRightToLeft ? room.minX + 12 : room.maxX - 12 - Self.width
    AnimationBlock.run(nil) {
      frame = CGRect(x: x, y: room.midY - height / 2, width: Self.width, height: height)
      for case (let index, let label as UILabel) in subviews.enumerated() {
        let step: CGFloat = height / CGFloat(titles.count)
        label.frame = CGRect(x: 0, y: step * CGFloat(index), width: Self.width, height: step)
        label.textColor = color ?? list.tintColor
      }
    }
  }

  override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
    chosen = nil
    touchesMoved(touches, with: event)
  }

  override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {
    guard let y = touches.first?.location(in: self).y, bounds.height > 0 else { return }
    let index: Int = min(Int(max(y / bounds.height, 0) * CGFloat(titles.count)), titles.count - 1)
    guard index != chosen else { return }
    chosen = index
    jump(titles[index], index)
  }

  override func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool { false }
}
