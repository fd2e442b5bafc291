/// A picture in attributed text, which a text view shows in line.
open class NSTextAttachment: NSObject {
  private let typeID: TypeIDWord = TypeIDWord()

  static let placeholder: String = "\u{FFFC}"

  /// The character that an attachment stands in place of.
  public static var character: Int { 0xFFFC }

  /// The picture.
  open var image: UIImage?
  /// Its size is the size to show the picture at. Left empty, that is the picture's own, up to the width of the text.
  open var bounds: CGRect = .zero

  /// Creates an attachment with no picture yet.
  public override init() { super.init() }

  /// Creates an attachment of a picture.
  public convenience init(image: UIImage) {
    self.init()
    self.image = image
  }
}

extension NSAttributedString.Key {
  /// The `NSTextAttachment` of an attachment character.
  public static let attachment: NSAttributedString.Key = NSAttributedString.Key("NSAttachment")
}

extension NSAttributedString {
  /// Creates text that is one attachment.
  public convenience init(attachment: NSTextAttachment) {
    self.init(string: NSTextAttachment.placeholder, attributes: [.attachment: attachment])
  }
}
