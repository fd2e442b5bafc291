/// The picture of an item while it is dragged.
@preconcurrency @MainActor open class UIDragPreview: NSObject, @preconcurrency NSCopying {
  /// The view that is pictured. It need not be in a window.
  public let view: UIView
  /// The picture's shape and background.
  public let parameters: UIDragPreviewParameters

  /// Creates a preview of part of a view.
  public init(view: UIView, parameters: UIDragPreviewParameters) {
    self.view = view
    self.parameters = parameters
  }

  /// Creates a preview of a whole view.
  public convenience init(view: UIView) { self.init(view: view, parameters: UIDragPreviewParameters()) }

  /// Creates a preview that shows an address.
  public convenience init(forURL url: URL) { self.init(forURL: url, title: nil) }

  /// Creates a preview that shows an address under a title.
  public convenience init(forURL url: URL, title: String?) { self.init(view: LinkPreviewView(url, title: title)) }

  /// A preview of the same view.
  open func copy(with zone: NSZone? = nil) -> Any { UIDragPreview(view: view, parameters: parameters) }
}

/// An address, and perhaps its title.
final class LinkPreviewView: UIView {
  convenience init(_ url: URL, title: String?) {
    self.init(frame: .zero)
    var bottom: CGFloat = 10
    var width: CGFloat = 0
    for (index, line) in [title, url.absoluteString].compactMap({ $0 }).enumerated() {
      let label = UILabel()
      label.text = line
      label.font = .systemFont(ofSize: index == 0 ? 15 : 13)
      label.textColor = index == 0 ? .label : .secondaryLabel
      let size: CGSize = label.intrinsicContentSize
      label.frame = CGRect(x: 14, y: bottom, width: min(size.width, 280), height: size.height)
      addSubview(label)
      (bottom, width) = (label.frame.maxY, max(width, label.frame.maxX))
    }
    frame.size = CGSize(width: width + 14, height: bottom + 10)
  }
}
