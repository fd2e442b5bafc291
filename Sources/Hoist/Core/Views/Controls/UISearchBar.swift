/// A field for a search, with a button that clears it.
@preconcurrency @MainActor open class UISearchBar: UIView {
  /// The object that hears what is typed.
  open weak var delegate: (any UISearchBarDelegate)?
  /// What is being searched for. Setting it tells no delegate.
  open var text: String? = "" { didSet { setNeedsDisplay() } }
  /// The hint that shows while it is empty.
  open var placeholder: String? { didSet { setNeedsDisplay() } }

  /// True, since it takes typing.
  open override var canBecomeFirstResponder: Bool { true }

  /// The height of a search field, with its margins.
  open override var intrinsicContentSize: CGSize { CGSize(width: Self.noIntrinsicMetric, height: 46) }

  /// The width of `size`, and its own height.
  open override func sizeThatFits(_ size: CGSize) -> CGSize {
    CGSize(width: size.width, height: intrinsicContentSize.height)
  }

  override var leavesPressesToPeer: Bool { true }

  override var semantics: Semantics {
    var semantics: Semantics = super.semantics
    semantics.label = accessibilityLabel ?? placeholder
    return semantics
  }

  override func content(in environment: Environment) -> ViewContent {
    .search(text: text ?? "", placeholder: placeholder ?? "")
  }

  override func handle(_ event: KeyEvent) -> Bool {
    switch event.key {
    case .return: delegate?.searchBarSearchButtonClicked(self)
    case .escape:
      peerDidReport(.searchChanged(""))
      delegate?.searchBarCancelButtonClicked(self)
    default: return super.handle(event)
    }
    return true
  }

  package override func peerDidReport(_ event: PeerEvent) {
    guard case .searchChanged(let typed) = event else { return super.peerDidReport(event) }
    guard typed != text ?? "" else { return }
    text = typed
    delegate?.searchBar(self, textDidChange: typed)
  }
}

/// Hears what the user does in a search bar. Every method is optional.
@preconcurrency @MainActor public protocol UISearchBarDelegate: NSObjectProtocol {
  /// The user changed the text.
  func searchBar(_ searchBar: UISearchBar, textDidChange searchText: String)
  /// The user pressed Return.
  func searchBarSearchButtonClicked(_ searchBar: UISearchBar)
  /// The user pressed Escape, which has cleared the text.
  func searchBarCancelButtonClicked(_ searchBar: UISearchBar)
}

extension UISearchBarDelegate {
  /// Optional.
  public func searchBar(_ searchBar: UISearchBar, textDidChange searchText: String) {}
  /// Optional.
  public func searchBarSearchButtonClicked(_ searchBar: UISearchBar) {}
  /// Optional.
  public func searchBarCancelButtonClicked(_ searchBar: UISearchBar) {}
}
