import HoistXcode

extension Loader {
  private static let viewClasses: [InterfaceKind?: UIView.Type] = [
    .view: UIView.self, .containerView: UIView.self, .stackView: UIStackView.self, .scrollView: UIScrollView.self,
    .visualEffectView: UIVisualEffectView.self, .label: UILabel.self, .imageView: UIImageView.self,
    .activityIndicatorView: UIActivityIndicatorView.self, .progressView: UIProgressView.self, .button: UIButton.self,
    .switch: UISwitch.self, .segmentedControl: UISegmentedControl.self, .slider: UISlider.self,
    .stepper: UIStepper.self,
    .pageControl: UIPageControl.self, .textField: UITextField.self, .textView: UITextView.self,
    .searchBar: UISearchBar.self, .navigationBar: UINavigationBar.self, .toolbar: UIToolbar.self,
    .tabBar: UITabBar.self,
    .tableView: UITableView.self, .tableViewCell: UITableViewCell.self, .collectionView: UICollectionView.self,
    .collectionViewCell: UICollectionViewCell.self, .collectionReusableView: UICollectionReusableView.self,
  ]

  func makeView(_ written: InterfaceElement) -> UIView {
    let element: InterfaceElement = written.adaptedToScreen
    let base: UIView.Type = Self.viewClasses[element.kind] ?? UIView.self
    let view: UIView? = decode(
      element.kind == nil ? element.withoutClass : element, base: base, initialValues: initialValues(of: element)
    ) {
      $0.init(coder: $1)
    } fill: { [self] in
      fill($0, from: element)
    }
    if element.kind == nil, let view { label(blank: view, for: element) }
    return view ?? UIView()
  }

  /// Gives a view that something else has made, such as a cell's content view, the element's attributes and subviews.
  func adopt(_ view: UIView, as element: InterfaceElement) {
    register(view, for: element)
    fill(view, from: element.adaptedToScreen)
  }

  private func fill(_ view: UIView, from element: InterfaceElement) {
    applyViewAttributes(of: element, to: view)
    applyContentAttributes(of: element, to: view)
    if let control = view as? UIControl { applyControlAttributes(of: element, to: control) }
    if let scroll = view as? UIScrollView { applyScrollAttributes(of: element, to: scroll) }
    fillBar(view, from: element)
    if let cell = view as? _ReusableView { fillCell(cell, from: element) }
    if let effect = view as? UIVisualEffectView, let content = element.child(forKey: "contentView") {
      adopt(effect.contentView, as: content)
    }
    for child in element.list("subviews") where self[child.id] == nil || !isPartOfCell(child) {
      let subview: UIView = makeView(child)
      if !child.isInstalled {
        retained.append(subview)
      } else if let stack = view as? UIStackView {
        stack.addArrangedSubview(subview)
      } else {
        view.addSubview(subview)
      }
    }
    addConstraints(of: element, to: view)
  }

  /// Whether an element stands for one of the labels, or the image, that a cell's style gives it.
  private func isPartOfCell(_ element: InterfaceElement) -> Bool {
    (self[element.id] as? UIView)?.superview is UIListContentView
  }

  /// An app's observers of `frame` and its kin expect outlets, so only what the file sets goes through a setter.
  private func applyViewAttributes(of element: InterfaceElement, to view: UIView) {
    if let frame = element.rect("frame") { view.setGeometry(center: frame.center, size: frame.size) }
    if let mask = element.child(forKey: "autoresizingMask") {
      let parts: [String: UIView.AutoresizingMask] = [
        "flexibleMinX": .flexibleLeftMargin, "widthSizable": .flexibleWidth, "flexibleMaxX": .flexibleRightMargin,
        "flexibleMinY": .flexibleTopMargin, "heightSizable": .flexibleHeight, "flexibleMaxY": .flexibleBottomMargin,
      ]
      view.autoresizingMask = UIView.AutoresizingMask(parts.filter { mask.flag($0.key) == true }.values)
    }
    // Xcode marks a view that has no constraints as fixed, and it then keeps its frame.
    if element.flag("translatesAutoresizingMaskIntoConstraints") == false, element.flag("fixedFrame") != true {
      view.translatesAutoresizingMaskIntoConstraints = false
    }
    view.isUserInteractionEnabled = element.flag("userInteractionEnabled") ?? true
    if let value = element.flag("hidden") { view.isHidden = value }
    if let value = element.flag("clipsSubviews") { view.clipsToBounds = value }
    if let value = element.flag("autoresizesSubviews") { view.autoresizesSubviews = value }
    if let value = element.length("alpha") { view.alpha = value }
    if let value = element.integer("tag") { view.tag = value }
    if let value: UIView.ContentMode = element.choice("contentMode") { view.contentMode = value }
    if let value = archive.color("backgroundColor", of: element) { view.backgroundColor = value }
    if let value = archive.color("tintColor", of: element) { view.tintColor = value }
    if let value = element.insets("layoutMargins") ?? element.insets("directionalLayoutMargins") {
      view.layoutMargins = value
    }
    if let value = element.flag("springLoaded") {
      (view as? any UISpringLoadedInteractionSupporting)?.isSpringLoaded = value
    }
    if let spoken = element.child(forKey: "accessibilityConfiguration") {
      (view.accessibilityLabel, view.accessibilityHint) = (spoken["label"], spoken["hint"])
      view.accessibilityIdentifier = spoken["identifier"]
    }
    for axis in NSLayoutConstraint.Axis.both {
      if let value = element.number("\(axis)HuggingPriority") {
        view.setContentHuggingPriority(UILayoutPriority(Float(value)), for: axis)
      }
      if let value = element.number("\(axis)CompressionResistancePriority") {
        view.setContentCompressionResistancePriority(UILayoutPriority(Float(value)), for: axis)
      }
    }
  }

  func label(blank: UIView, for element: InterfaceElement) {
    archive.warnUnlessListed(archive.document.lacking(element), onceFor: element.name)
    let label = UILabel(frame: blank.bounds)
    (label.text, label.textAlignment, label.font) = (element.name, .center, .systemFont(ofSize: 13))
    (label.textColor, label.backgroundColor) = (.secondaryLabel, .tertiarySystemFill)
    label.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    blank.insertSubview(label, at: 0)
    guard !blank.translatesAutoresizingMaskIntoConstraints else { return }
    // What it stands for may have had a size of its own.
    for (anchor, length) in [(blank.widthAnchor, blank.bounds.width), (blank.heightAnchor, blank.bounds.height)] {
      let wish: NSLayoutConstraint = anchor.constraint(equalToConstant: length)
      wish.priority = .defaultLow
      wish.isActive = true
    }
  }
}

extension InterfaceElement {
  /// An app's class for something that Hoist lacks cannot have been compiled.
  var withoutClass: InterfaceElement {
    var plain: InterfaceElement = self
    plain.attributes["customClass"] = nil
    return plain
  }
}
