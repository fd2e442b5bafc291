import HoistXcode

extension Loader {
  func applyContentAttributes(of element: InterfaceElement, to view: UIView) {
    let (font, color): (UIFont?, UIColor?) = (element.font(), archive.color("textColor", of: element))
    let alignment: NSTextAlignment = element.choice("textAlignment") ?? .natural
    switch view {
    case let label as UILabel:
      if let text = element.plainText { label.text = text }
      if let font { label.font = font }
      if let color { label.textColor = color }
      label.textAlignment = alignment
      label.numberOfLines = element.integer("numberOfLines") ?? 1
      label.adjustsFontSizeToFitWidth = element.flag("adjustsFontSizeToFit") ?? true
      label.minimumScaleFactor =
        element.length("minimumScaleFactor") ?? (element.length("minimumFontSize") ?? 0) / label.font.pointSize
      let modes: [String?: NSLineBreakMode] = [
        "wordWrap": .byWordWrapping, "characterWrap": .byCharWrapping, "clip": .byClipping,
        "headTruncation": .byTruncatingHead, "middleTruncation": .byTruncatingMiddle,
      ]
      label.lineBreakMode = modes[element["lineBreakMode"]] ?? .byTruncatingTail
    case let field as UITextField:
      (field.text, field.placeholder, field.textAlignment) = (
        element.plainText, element.string("placeholder"), alignment
      )
      (field.font, field.textColor) = (font ?? field.font, color ?? field.textColor)
      field.borderStyle = element.choice("borderStyle") ?? .none
      field.clearsOnBeginEditing = element.flag("clearsOnBeginEditing") ?? false
      field.isSecureTextEntry = element.child(forKey: "textInputTraits")?.flag("secureTextEntry") ?? false
    case let text as UITextView:
      (text.text, text.textAlignment) = (element.plainText, alignment)
      (text.font, text.textColor) = (font ?? text.font, color ?? text.textColor)
      (text.isEditable, text.isSelectable) = (element.flag("editable") ?? true, element.flag("selectable") ?? true)
      text.allowsEditingTextAttributes = element.flag("allowsEditingTextAttributes") ?? false
    case let picture as UIImageView:
      if let image = archive.image("image", of: element) { picture.image = image }
    case let stack as UIStackView:
      stack.axis = element.choice("axis") ?? .horizontal
      stack.distribution = element.choice("distribution") ?? .fill
      stack.alignment = element.choice("alignment") ?? ["top": .top, "bottom": .bottom][element["alignment"]] ?? .fill
      stack.spacing =
        element.length("spacing") ?? (element["spacingType"] == "standard" ? UIStackView.spacingUseSystem : 0)
      stack.isLayoutMarginsRelativeArrangement = stack.layoutMargins != .zero
    case let spinner as UIActivityIndicatorView:
      spinner.style = element["style"]?.lowercased().hasSuffix("large") == true ? .large : .medium
      spinner.hidesWhenStopped = element.flag("hidesWhenStopped") ?? false
      if let color = archive.color("color", of: element) { spinner.color = color }
      if element.flag("animating") == true { spinner.startAnimating() }
    case let bar as UIProgressView:
      bar.progress = Float(element.number("progress") ?? 0)
      bar.progressTintColor = archive.color("progressTintColor", of: element)
      bar.trackTintColor = archive.color("trackTintColor", of: element)
    case let bar as UISearchBar: (bar.text, bar.placeholder) = (element.plainText ?? "", element["placeholder"])
    case let effect as UIVisualEffectView:
      effect.effect = element.children.first { $0.name == "blurEffect" }.map {
        UIBlurEffect(style: $0.choice("style") ?? .regular)
      }
    default: break
    }
  }

  func applyControlAttributes(of element: InterfaceElement, to control: UIControl) {
    if let value = element.flag("enabled") { control.isEnabled = value }
    if let value = element.flag("selected") { control.isSelected = value }
    switch control {
    case let button as UIButton: applyButtonAttributes(of: element, to: button)
    case let toggle as UISwitch: toggle.isOn = element.flag("on") ?? false
    case let segments as UISegmentedControl:
      for (index, segment) in element.list("segments").enumerated() {
        segments.insertSegment(withTitle: segment["title"], at: index, animated: false)
        if let image = archive.image("image", of: segment) { segments.setImage(image, forSegmentAt: index) }
      }
      segments.selectedSegmentIndex = element.integer("selectedSegmentIndex") ?? UISegmentedControl.noSegment
    case let slider as UISlider:
      slider.minimumValue = Float(element.number("minValue") ?? 0)
      slider.maximumValue = Float(element.number("maxValue") ?? 1)
      slider.value = Float(element.number("value") ?? 0)
      slider.isContinuous = element.flag("continuous") ?? true
    case let stepper as UIStepper:
      (stepper.minimumValue, stepper.maximumValue) = (
        element.number("minimumValue") ?? 0, element.number("maximumValue") ?? 100
      )
      (stepper.stepValue, stepper.value) = (element.number("stepValue") ?? 1, element.number("value") ?? 0)
    case let dots as UIPageControl:
      (dots.numberOfPages, dots.currentPage) = (
        element.integer("numberOfPages") ?? 0, element.integer("currentPage") ?? 0
      )
    default: break
    }
  }

  private func applyButtonAttributes(of element: InterfaceElement, to button: UIButton) {
    button.buttonType = element["buttonType"] == nil ? .custom : .system
    button.contentHorizontalAlignment = element.choice("contentHorizontalAlignment") ?? .center
    if let font = element.font() { button.titleLabel?.font = font }
    if let insets = element.insets("contentEdgeInsets") { button.contentEdgeInsets = insets }
    if element["buttonType"] == "contactAdd" { button.setImage(UIImage(systemName: "plus"), for: .normal) }
    let states: [String?: UIControl.State] = [
      "normal": .normal, "selected": .selected, "highlighted": .highlighted, "disabled": .disabled,
    ]
    for look in element.children where look.name == "state" {
      guard let state = states[look.key] else { continue }
      button.setTitle(look.string("title"), for: state)
      button.setTitleColor(archive.color("titleColor", of: look), for: state)
      if let image = archive.image("image", of: look) { button.setImage(image, for: state) }
      button.setBackgroundImage(archive.image("backgroundImage", of: look), for: state)
    }
    guard let look = element.child(forKey: "configuration") else { return }
    var configuration: UIButton.Configuration =
      ["filled": .filled(), "gray": .gray(), "tinted": .tinted()][look["style"]] ?? .plain()
    configuration.title =
      look.string("title")
      ?? look.child(forKey: "attributedTitle")?.children.compactMap { $0.string("content") }.joined()
    configuration.image = archive.image("image", of: look)
    configuration.baseForegroundColor = archive.color("baseForegroundColor", of: look)
    configuration.baseBackgroundColor = archive.color("baseBackgroundColor", of: look)
    configuration.cornerStyle = look.choice("cornerStyle") ?? .dynamic
    button.configuration = configuration
  }
}
