/// A row of tabs, of which one is selected.
@preconcurrency @MainActor open class UITabBar: _BottomBar, UISpringLoadedInteractionSupporting {
  private lazy var row: ButtonRow = ButtonRow(in: self) { [unowned self] index in
    guard let item = items?[index] else { return }
    let controller: UITabBarController? = superview?.controller as? UITabBarController
    if controller == nil { selectedItem = item }
    delegate?.tabBar(self, didSelect: item)
    controller?.userDidChoose(item)
  }

  /// The object that hears which tab the user chose.
  open weak var delegate: (any UITabBarDelegate)?
  /// The tabs.
  open var items: [UITabBarItem]? { didSet { refresh() } }
  /// The selected tab. Setting it tells no delegate.
  open weak var selectedItem: UITabBarItem? { didSet { refresh() } }
  /// The colour of the other tabs.
  open var unselectedItemTintColor: UIColor? { didSet { refresh() } }
  /// Whether a drag that rests on any tab chooses it.
  open var isSpringLoaded: Bool = false { didSet { refresh() } }

  /// Sets `items`.
  open func setItems(_ items: [UITabBarItem]?, animated: Bool) { self.items = items }

  /// Hiding it gives its room to the screen.
  open override var isHidden: Bool { didSet { superview?.setNeedsLayout() } }

  func refresh() {
    let items: [UITabBarItem] = items ?? []
    let faces: [(title: String?, image: UIImage?)] = items.map { item in
      let words: [String] = [item.title, item.badgeValue.map { "(\($0))" }].compactMap { $0 }
      return (words.joined(separator: " "), (item === selectedItem ? item.selectedImage : nil) ?? item.image)
    }
    row.show(faces, chosen: items.firstIndex { $0 === selectedItem })
    for (item, button) in zip(items, row.buttons) {
      item.bar = self
      (button.isEnabled, button.isSpringLoaded) = (item.isEnabled, isSpringLoaded || item.isSpringLoaded)
      if item !== selectedItem, let unselectedItemTintColor { button.tintColor = unselectedItemTintColor }
    }
  }

  override func arrangeContents() {
    super.arrangeContents()
    row.arrange(in: itemArea)
  }
}

/// Hears which tab the user chose.
@preconcurrency @MainActor public protocol UITabBarDelegate: NSObjectProtocol {
  /// The user chose a tab.
  func tabBar(_ tabBar: UITabBar, didSelect item: UITabBarItem)
}

extension UITabBarDelegate {
  /// Optional.
  public func tabBar(_ tabBar: UITabBar, didSelect item: UITabBarItem) {}
}
