// The desktop draws controls with its own widgets. A picture has a plain likeness of each.
extension ViewPicture {
  func add(_ content: ViewContent, in area: CGRect, to list: inout DisplayList) {
    switch content {
    case .none: break
    case .text(let text): list.add(box(text, in: area))
    case .image(let image, let rect, let tint): list.add(.image(image, rect: rect, tint: tint))
    case .shape(let path, let color, let lineWidth):
      let pen: DisplayList.Pen? = lineWidth.map { DisplayList.Pen(width: $0, cap: .round, join: .round) }
      list.add(pen.map { .stroke(path, color, $0) } ?? .fill(DisplayList.Region(path: path), color))
    case .spinner(let color, let diameter):
      var arc = Outline()
      arc.addArc(center: area.center, radius: diameter / 2 - 2, from: 0, to: 1.5 * .pi, isIncreasing: true)
      list.add(.stroke(arc.elements, color, DisplayList.Pen(width: 2, cap: .round)))
    case .button(let isFlat, let isPressed, _):
      if !isFlat || isPressed { list.add(plate(area, radius: 6, .tertiarySystemFill)) }
    case .toggle(let isOn, _):
      let side: CGFloat = area.height
      let knob = CGRect(x: isOn ? area.width - side : 0, y: 0, width: side, height: side).insetBy(dx: 2, dy: 2)
      list.add(plate(area, radius: side, isOn ? .tintColor : .systemGray4))
      list.add(plate(knob, radius: side, .white))
    case .search(let text, let placeholder):
      list.add(plate(area, radius: 6, .tertiarySystemFill))
      let line: StyledText = plain(text.isEmpty ? placeholder : text, text.isEmpty ? .secondaryLabel : .label)
      list.add(box(line, in: area.insetBy(dx: 8, dy: 0)))
    case .headerBar:
      list.add(plate(area, radius: 0, .secondarySystemBackground))
      list.add(plate(CGRect(x: 0, y: area.maxY - 1, width: area.width, height: 1), radius: 0, .separator))
    case .editor(let state): add(state, in: area, to: &list)
    case .scrollBar(let isVertical, let offset, let page, let length):
      guard length > page, page > 0 else { return }
      let (start, share): (CGFloat, CGFloat) = (offset / length, page / length)
      let thumb: CGRect =
        isVertical
        ? CGRect(x: area.maxX - 6, y: area.height * start, width: 3, height: area.height * share)
        : CGRect(x: area.width * start, y: area.maxY - 6, width: area.width * share, height: 3)
      list.add(plate(thumb, radius: 2, .tertiaryLabel))
    }
  }

  private func add(_ state: EditorState, in area: CGRect, to list: inout DisplayList) {
    var text: StyledText = state.text
    var room: CGRect = area.inset(by: state.insets)
    switch state.kind {
    case .field(let hasFrame, let isSecure):
      if hasFrame { list.add(plate(area, radius: 6, .tertiarySystemFill)) }
      if hasFrame { room = room.inset(by: UIEdgeInsets(left: 8, right: 8)) }
      if isSecure { (text.string, text.runs) = (String(repeating: "•", count: text.string.count), []) }
      if text.string.isEmpty { text = plain(state.placeholder ?? "", .secondaryLabel) }
      list.add(box(text, in: room))
    case .area(let scrollOffset):
      (room.origin.y, room.size.height) = (room.minY - scrollOffset, room.height + scrollOffset)
      (text.lineLimit, text.lineBreakMode) = (0, .byWordWrapping)
      list.add(box(text, in: room, isCentered: false), DisplayList.Style(clips: [Outline(area).region()]))
    }
  }

  private func box(_ text: StyledText, in frame: CGRect, isCentered: Bool = true) -> DisplayList.Mark {
    .text(DisplayList.TextBox(text: text, frame: frame, isCentered: isCentered, textScale: environment.textScale))
  }

  private func plain(_ string: String, _ color: UIColor) -> StyledText {
    var text = StyledText(string, font: .systemFont(ofSize: UIFont.labelFontSize))
    text.color = color.resolved(in: environment)
    return text
  }

  private func plate(_ rect: CGRect, radius: CGFloat, _ color: UIColor) -> DisplayList.Mark {
    .fill(Outline(rect, radius: radius).region(), color.resolved(in: environment))
  }
}
