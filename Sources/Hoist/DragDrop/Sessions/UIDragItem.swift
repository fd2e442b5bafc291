/// One thing that is being dragged.
open class UIDragItem: NSObject {
  private let typeID: TypeIDWord = TypeIDWord()

  /// The data. From the lift until the drop, only its types and metadata can be read.
  public private(set) var itemProvider: NSItemProvider
  /// An object for the drop side to use when the drag stays in this app.
  open var localObject: Any?
  /// Makes the picture that follows the pointer. Without it the lifted view is used; if it gives nil there is none.
  open var previewProvider: (() -> UIDragPreview?)? { didSet { needsNewPreview = true } }
  var needsNewPreview: Bool = false
  var needsNewDropPreview: Bool = false

  /// Creates an item.
  public init(itemProvider: NSItemProvider) { self.itemProvider = itemProvider }

  /// Has the destination asked again how the item should look as it lands.
  open func setNeedsDropPreviewUpdate() { needsNewDropPreview = true }
}
