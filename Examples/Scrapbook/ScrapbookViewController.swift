import UIKit

/// A board of scraps beside a journal. The text controls drag and drop with no code of ours.
final class ScrapbookViewController: UIViewController {
  private let board: BoardView = BoardView()
  private let heading: UITextField = UITextField()
  private let journal: UITextView = UITextView()
  private let panes: UIStackView = UIStackView()

  override func viewDidLoad() {
    super.viewDidLoad()
    title = "Scrapbook"
    let tidy = UIBarButtonItem(primaryAction: UIAction(title: "Tidy Up") { [board] _ in board.tidy() })
    tidy.isSpringLoaded = true
    navigationItem.leftBarButtonItem = tidy
    setUpJournal()
    arrange()
    board.pin(.note("Tram 28 to the castle, before the crowds"), at: CGPoint(x: 118, y: 90))
    board.pin(.note("Custard tarts in Belém"), at: CGPoint(x: 310, y: 135))
    board.pin(.color(.systemTeal), at: CGPoint(x: 100, y: 240))
    board.pin(.note("Sunset from the river ferry"), at: CGPoint(x: 270, y: 300))
  }

  /// In a narrow window the journal goes under the board.
  override func viewWillLayoutSubviews() {
    let axis: NSLayoutConstraint.Axis = view.bounds.width < 560 ? .vertical : .horizontal
    if panes.axis != axis { panes.axis = axis }
  }

  private func arrange() {
    let page = UIView()
    page.backgroundColor = .systemBackground
    view.backgroundColor = .opaqueSeparator
    panes.spacing = 1
    [board, page].forEach(panes.addArrangedSubview)
    for (part, holder) in [(panes, view), (heading, page), (journal, page)] as [(UIView, UIView)] {
      part.translatesAutoresizingMaskIntoConstraints = false
      holder.addSubview(part)
    }
    // Only the share along the stack's axis can hold, and the other gives way.
    let shares: [NSLayoutConstraint] = [
      page.widthAnchor.constraint(equalTo: view.widthAnchor, multiplier: 0.42),
      page.heightAnchor.constraint(equalTo: view.heightAnchor, multiplier: 0.34),
    ]
    for share in shares { share.priority = .defaultHigh }
    NSLayoutConstraint.activate(
      shares + [
        panes.leadingAnchor.constraint(equalTo: view.leadingAnchor),
        panes.trailingAnchor.constraint(equalTo: view.trailingAnchor),
        panes.topAnchor.constraint(equalTo: view.topAnchor),
        panes.bottomAnchor.constraint(equalTo: view.bottomAnchor),
        heading.topAnchor.constraint(equalTo: page.topAnchor, constant: 14),
        heading.leadingAnchor.constraint(equalTo: page.leadingAnchor, constant: 12),
        heading.trailingAnchor.constraint(equalTo: page.trailingAnchor, constant: -12),
        journal.topAnchor.constraint(equalTo: heading.bottomAnchor, constant: 8),
        journal.leadingAnchor.constraint(equalTo: page.leadingAnchor),
        journal.trailingAnchor.constraint(equalTo: page.trailingAnchor),
        journal.bottomAnchor.constraint(equalTo: page.bottomAnchor),
      ])
  }

  private func setUpJournal() {
    heading.borderStyle = .roundedRect
    heading.font = .boldSystemFont(ofSize: 17)
    heading.setContentCompressionResistancePriority(.defaultLow, for: .horizontal)
    heading.placeholder = "Title"
    heading.text = "Lisbon"
    heading.accessibilityIdentifier = "heading"
    journal.allowsEditingTextAttributes = true
    journal.textContainerInset = UIEdgeInsets(top: 6, left: 16, bottom: 12, right: 16)
    journal.text = """
      Three days of hills and tiles.

      Select some words and drag them onto the board, or drag a note in here. Pictures work too.
      """
    journal.accessibilityLabel = "Journal"
    journal.accessibilityIdentifier = "journal"
  }
}
