import HoistGTK

/// Labels whose ink a test can find in a screenshot. Each is named by its alignment and then its script.
@MainActor func makeLabels() -> UIViewController {
  let screen = UIViewController()
  let texts = [
    ("latin", "One\nTwo"), ("hebrew", "אחת\nשתיים"), ("endless", String(repeating: "word ", count: 120_000)),
  ]
  for (column, alignment) in [NSTextAlignment.left, .right].enumerated() {
    for (row, (name, text)) in texts.enumerated() {
      let label = UILabel(frame: CGRect(x: 60, y: 20 + 70 * (row + column * texts.count), width: 280, height: 60))
      (label.text, label.textAlignment, label.numberOfLines) = (text, alignment, name == "endless" ? 1 : 0)
      label.accessibilityIdentifier = "\(alignment) \(name)"
      screen.view.addSubview(label)
    }
  }
  return screen
}
