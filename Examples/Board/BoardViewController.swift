import UIKit

/// More columns than fit the window. The board scrolls sideways under a drag that nears its edge.
final class BoardViewController: UIViewController {
  private let columns: [Column] = Card.samples.map { Column(name: $0.key, cards: $0.value) }

  override func loadView() {
    let board = UIScrollView()
    board.backgroundColor = .systemBackground
    columns.forEach(board.addSubview)
    view = board
    title = "Board"
    navigationItem.leftBarButtonItems = [
      UIBarButtonItem(systemItem: .undo, primaryAction: UIAction { [unowned self] _ in undoManager?.undo() }),
      UIBarButtonItem(systemItem: .redo, primaryAction: UIAction { [unowned self] _ in undoManager?.redo() }),
    ]
  }

  override func viewDidAppear(_ animated: Bool) {
    // From right to left, the first column is at the far end.
    (view as? UIScrollView)?.scrollRectToVisible(columns[0].frame.insetBy(dx: -12, dy: 0), animated: false)
  }

  override func viewDidLayoutSubviews() {
    let (width, gutter): (CGFloat, CGFloat) = (250, 12)
    let isMirrored: Bool = view.effectiveUserInterfaceLayoutDirection == .rightToLeft
    for (index, column) in (isMirrored ? columns.reversed() : columns).enumerated() {
      let x: CGFloat = gutter + CGFloat(index) * (width + gutter)
      column.frame = CGRect(x: x, y: gutter, width: width, height: max(view.bounds.height - 2 * gutter, 0))
    }
    (view as? UIScrollView)?.contentSize = CGSize(width: gutter + CGFloat(columns.count) * (width + gutter), height: 0)
  }
}
