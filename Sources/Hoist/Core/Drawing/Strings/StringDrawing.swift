/// How text is measured and drawn in a rectangle.
public struct NSStringDrawingOptions: OptionSet, Sendable {
  /// The bits of the set.
  public let rawValue: Int

  /// Creates a set from its bits.
  public init(rawValue: Int) { self.rawValue = rawValue }

  /// The text wraps, from the top of the rectangle. Without this it is one line, whose baseline is at the origin.
  public static let usesLineFragmentOrigin: Self = Self(rawValue: 1)
  /// Lines are as high as their font says, as they always are in Hoist.
  public static let usesFontLeading: Self = Self(rawValue: 2)
  /// The last line that fits ends in an ellipsis.
  public static let truncatesLastVisibleLine: Self = Self(rawValue: 32)
}

/// Tells where text was drawn.
open class NSStringDrawingContext: NSObject {
  /// The area that the text last took.
  public fileprivate(set) var totalBounds: CGRect = .zero
}

extension NSAttributedString {
  /// The size of the text when it does not wrap.
  public func size() -> CGSize { ProcessServices.painter.size(of: styled(in: Environment()), wrappedTo: nil) }

  /// The area that the text needs within `size`. A side of 0 is no limit.
  public func boundingRect(with size: CGSize, options: NSStringDrawingOptions = [], context: NSStringDrawingContext?)
    -> CGRect
  {
    var text: StyledText = styled(in: Environment())
    let wraps: Bool = options.contains(.usesLineFragmentOrigin)
    let width: CGFloat? = size.width > 0 && size.width < 1e6 ? size.width : nil
    let fitting: CGFloat = size.height / max(text.font.lineHeight + text.lineGap, 1)
    text.lineLimit = !wraps ? 1 : fitting > 0 && fitting < 1e6 ? max(Int(fitting), 1) : 0
    var needed: CGSize = ProcessServices.painter.size(of: text, wrappedTo: wraps ? width : nil)
    needed.width = min(needed.width, width ?? .infinity)
    let area = CGRect(origin: .zero, size: needed)
    context?.totalBounds = area
    return area
  }

  /// Draws the text into the current context, from its top left corner, without wrapping.
  public func draw(at point: CGPoint) { draw(CGRect(origin: point, size: size()), isBounded: false) }

  /// Draws as much of the text as fits `rect` into the current context.
  public func draw(in rect: CGRect) { draw(rect, isBounded: true) }

  /// Draws the text into the current context, in the way that `options` say.
  public func draw(with rect: CGRect, options: NSStringDrawingOptions = [], context: NSStringDrawingContext?) {
    context?.totalBounds = boundingRect(with: rect.size, options: options, context: nil)
    guard options.contains(.usesLineFragmentOrigin) else {
      return draw(at: CGPoint(x: rect.minX, y: rect.minY - size().height * 0.8))
    }
    draw(rect, isBounded: true, truncates: options.contains(.truncatesLastVisibleLine))
  }

  /// The attributes that hold for the whole text are those of its start.
  private var leadingAttributes: [Key: Any] { length > 0 ? attributes(at: 0, effectiveRange: nil) : [:] }

  private func styled(in environment: Environment) -> StyledText {
    var text = StyledText(string, font: .systemFont(ofSize: 12))
    (text.color, text.lineLimit, text.lineBreakMode) = (RGBA(hex: 0), 0, .byWordWrapping)
    text.alignment = environment.isRightToLeft ? .right : .left
    text.runs = StyledText.Run.all(in: self, environment: environment)
    if let first = text.runs.first, first.range.count == length { text.font = first.font ?? text.font }
    text.adoptParagraphStyle(of: self)
    return text
  }

  private func draw(_ rect: CGRect, isBounded: Bool, truncates: Bool = false) {
    guard length > 0, let context = UIGraphicsGetCurrentContext(), rect.origin.x.isFinite, rect.origin.y.isFinite else {
      return
    }
    let room = CGSize(width: min(1e5, rect.width), height: rect.height > 0 ? min(1e5, rect.height) : 1e5)
    let frame = CGRect(origin: rect.origin, size: room)
    var box = DisplayList.TextBox(
      text: styled(in: context.environment), frame: frame, isBounded: isBounded && room.width > 0)
    if truncates { box.text.lineBreakMode = .byTruncatingTail }
    let attributes: [Key: Any] = leadingAttributes
    let stroke: CGFloat = CGFloat(number: attributes[.strokeWidth]) ?? 0
    let ink: UIColor? = attributes[.strokeColor] as? UIColor ?? attributes[.foregroundColor] as? UIColor
    (box.outlineWidth, box.isFilled) = (abs(stroke) * box.text.font.pointSize / 100, stroke <= 0)
    box.outlineColor = (ink ?? .black).resolved(in: context.environment)
    context.keepingState {
      if let shadow = attributes[.shadow] as? NSShadow {
        let color: CGColor? = (shadow.shadowColor as? UIColor)?.cgColor ?? shadow.shadowColor as? CGColor
        context.setShadow(offset: shadow.shadowOffset, blur: shadow.shadowBlurRadius, color: color)
      }
      context.add(.text(box))
    }
  }
}

extension StyledText {
  /// Sets its lines as the style at the start of `source` says, if there is one.
  mutating func adoptParagraphStyle(of source: NSAttributedString) {
    guard source.length > 0,
      let style = source.attribute(.paragraphStyle, at: 0, effectiveRange: nil) as? NSParagraphStyle
    else { return }
    if style.alignment != .natural { alignment = style.alignment }
    (lineBreakMode, lineGap) = (style.lineBreakMode, style.gap(for: runs.first?.font ?? font))
  }
}

extension CGFloat {
  /// The finite number in `value`, whichever type an app has given it.
  init?(number value: Any?) {
    let number: Double? =
      (value as? any BinaryFloatingPoint).map { Double($0) } ?? (value as? any BinaryInteger).map { Double($0) }
      ?? (value as? NSNumber)?.doubleValue
    guard let number, number.isFinite else { return nil }
    self.init(number)
  }
}

/// The calls that measure and draw plain text, which `String` and `NSString` share.
@_documentation(visibility: public)
public protocol _DrawableString: CustomStringConvertible {}

extension String: _DrawableString {}
extension Substring: _DrawableString {}
extension NSString: _DrawableString {}

extension _DrawableString {
  /// The size of the text when it does not wrap.
  public func size(withAttributes attributes: [NSAttributedString.Key: Any]? = nil) -> CGSize {
    with(attributes).size()
  }

  /// The area that the text needs within `size`. A side of 0 is no limit.
  public func boundingRect(
    with size: CGSize, options: NSStringDrawingOptions = [], attributes: [NSAttributedString.Key: Any]? = nil,
    context: NSStringDrawingContext?
  ) -> CGRect {
    with(attributes).boundingRect(with: size, options: options, context: context)
  }

  /// Draws the text into the current context, from its top left corner, without wrapping.
  public func draw(at point: CGPoint, withAttributes attributes: [NSAttributedString.Key: Any]? = nil) {
    with(attributes).draw(at: point)
  }

  /// Draws as much of the text as fits `rect` into the current context.
  public func draw(in rect: CGRect, withAttributes attributes: [NSAttributedString.Key: Any]? = nil) {
    with(attributes).draw(in: rect)
  }

  /// Draws the text into the current context, in the way that `options` say.
  public func draw(
    with rect: CGRect, options: NSStringDrawingOptions = [], attributes: [NSAttributedString.Key: Any]? = nil,
    context: NSStringDrawingContext?
  ) {
    with(attributes).draw(with: rect, options: options, context: context)
  }

  private func with(_ attributes: [NSAttributedString.Key: Any]?) -> NSAttributedString {
    NSAttributedString(string: description, attributes: attributes)
  }
}
