/// Draws a view tree as a display list, from what its peers would be told.
@MainActor package struct ViewPicture {
  let environment: Environment
  let time: TimeInterval
}

extension ViewPicture {
  /// For the state that `view` is in once its animations are over.
  package init(of view: UIView) { self.init(environment: view.traitCollection.environment, time: .infinity) }

  /// A view and all inside it, in its own coordinates, without its transform.
  package func content(of view: UIView) -> DisplayList {
    var list = DisplayList()
    let shift = CGAffineTransform(translationX: view.bounds.minX, y: view.bounds.minY)
    list.add(
      .group(face(of: view, size: view.bounds.size), mask: nil),
      DisplayList.Style(transform: shift, alpha: min(view.alpha, 1)))
    return list
  }

  /// Adds a view at its place in its superview.
  func add(_ view: UIView, to list: inout DisplayList, scrolledBy offset: CGPoint) {
    let pose: Pose = view.shownPose(at: time)
    guard !view.isHidden, !view.isConcealed, pose.alpha > 0 else { return }
    let center: CGPoint = pose.center.subtracting(offset)
    let transform: CGAffineTransform = pose.centeredTransform
      .translatedBy(x: -pose.size.width / 2, y: -pose.size.height / 2)
      .concatenating(CGAffineTransform(translationX: center.x, y: center.y))
    let inner = ViewPicture(environment: environment.overridden(by: view.overrideUserInterfaceStyle), time: time)
    list.add(
      .group(inner.face(of: view, size: pose.size), mask: nil),
      DisplayList.Style(transform: transform, alpha: min(pose.alpha, 1)))
  }

  private func face(of view: UIView, size: CGSize) -> DisplayList {
    let decoration: Decoration = view.decoration(in: environment, at: time)
    let area = CGRect(origin: .zero, size: size)
    lazy var edge: DisplayList.Region = decoration.outline(of: area).region()
    var inside: DisplayList = decoration.drawing
    add((view as? any PlatformDrawn)?.makeStillContent() ?? view.content(in: environment), in: area, to: &inside)
    for child in view.drawingOrder { add(child, to: &inside, scrolledBy: view.bounds.origin) }

    var list = DisplayList()
    let masks: [DisplayList.Region] = decoration.mask.map { [DisplayList.Region(path: $0)] } ?? []
    if let shadow = decoration.shadow { addShadow(shadow, of: shadow.path ?? edge.path, to: &list) }
    if decoration.fill.alpha > 0 { list.add(.fill(edge, decoration.fill), DisplayList.Style(clips: masks)) }
    list.add(.group(inside, mask: nil), DisplayList.Style(clips: masks + (decoration.clipsContents ? [edge] : [])))
    if decoration.borderWidth > 0, decoration.borderColor.alpha > 0 {
      let width: CGFloat = min(decoration.borderWidth, size.width / 2, size.height / 2)
      let line: Outline = decoration.outline(of: area, inset: width / 2)
      list.add(.stroke(line.elements, decoration.borderColor, DisplayList.Pen(width: width)))
    }
    guard let mask = decoration.alphaMask else { return list }
    var masked = DisplayList()
    masked.add(.group(list, mask: mask))
    return masked
  }

  /// Only the shadow should show, so the shape that casts it is put out of the way and clipped off.
  private func addShadow(_ shadow: Decoration.Shadow, of path: [PathElement], to list: inout DisplayList) {
    guard !path.isEmpty else { return }
    let reach: CGRect = path.hull.offsetBy(dx: shadow.offset.width, dy: shadow.offset.height)
      .outset(by: max(shadow.radius, 0) * 3)
    let away: CGFloat = path.hull.maxX - reach.minX + 2
    var moved: Decoration.Shadow = shadow
    moved.offset.width += away
    list.add(
      .fill(DisplayList.Region(path: path), RGBA(hex: 0)),
      DisplayList.Style(
        transform: CGAffineTransform(translationX: -away, y: 0), clips: [Outline(reach).region()], shadow: moved))
  }
}

extension Decoration {
  func outline(of area: CGRect, inset: CGFloat = 0) -> Outline {
    Outline(
      area.insetBy(dx: inset, dy: inset), radius: cornerRadius - inset,
      corners: UIRectCorner(rawValue: corners.rawValue))
  }
}
