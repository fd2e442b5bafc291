import HoistReorder
import UIKit

/// A heading over a table of cards.
final class Column: UIView {
  private let heading: UILabel = UILabel()
  private let tally: UILabel = UILabel()
  private let table: UITableView = UITableView()
  private var cards: [Card] = []

  convenience init(name: String, cards: [Card]) {
    self.init(frame: .zero)
    self.cards = cards
    dress(named: name)
    table.allowsMultipleSelection = true
    table.desktopHabits = .all
    table.bind(to: .array(self, \.cards)) { (cell: CardCell, card) in cell.show(card) }
      .exporting { NSItemProvider(object: $0.title) }
      .importing(String.self, Card.fetch)
      .duplicating { Card(title: $0.title, kind: $0.kind, points: $0.points) }
      .previewing { ($0 as? CardCell)?.outline }
      .onChange { [unowned self] _ in showTally() }
  }

  override func layoutSubviews() {
    let edge: CGRectEdge = effectiveUserInterfaceLayoutDirection == .rightToLeft ? .minXEdge : .maxXEdge
    let top = CGRect(x: 14, y: 0, width: bounds.width - 28, height: 40)
    (tally.frame, heading.frame) = top.divided(atDistance: tally.intrinsicContentSize.width, from: edge)
    table.frame = bounds.inset(by: UIEdgeInsets(top: 36, left: 0, bottom: 4, right: 0))
  }

  private func dress(named name: String) {
    backgroundColor = .tertiarySystemFill
    layer.cornerRadius = 12
    heading.text = name
    heading.font = .boldSystemFont(ofSize: 15)
    tally.font = .systemFont(ofSize: 13)
    tally.textColor = .secondaryLabel
    table.accessibilityLabel = name
    table.backgroundColor = .clear
    table.separatorStyle = .none
    table.rowHeight = 76
    [heading, tally, table].forEach(addSubview)
    showTally()
  }

  private func showTally() { tally.text = cards.count == 1 ? "1 card" : "\(cards.count) cards" }
}
