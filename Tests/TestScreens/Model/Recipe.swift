import Hoist

/// One of the ways in which apps build a list with drag and drop.
package struct Recipe: Sendable, CustomStringConvertible {
  package enum Kind: String, Sendable, CaseIterable { case table, grid }

  /// A mistake that apps make, for the checks to find.
  package enum Bug: Sendable, CaseIterable {
    case offByOneDown, ignoresNilDestination, neverUpdatesModel, commitsAtOriginalPath, removesAscending
  }

  package var kind: Kind
  package var isDiffable: Bool = false
  /// Whether one own entry goes to the data source's move method, and not to `performDropWith`.
  package var isMovable: Bool = true
  package var usesPlaceholders: Bool = true
  package var hasHeaders: Bool = true
  package var isUneven: Bool = false
  /// For a grid.
  package var isSideways: Bool = false
  package var isRightToLeft: Bool = false
  package var transform: CGAffineTransform = .identity
  /// The room for floating bars at the top and the bottom.
  package var inset: CGFloat = 0
  /// Whether the list hears of changes only from an observer of the model, which reloads it or applies a snapshot.
  package var isObserved: Bool = false
  /// Whether the user also edits text in cells, and scrolls meanwhile.
  package var editsText: Bool = false
  package var sections: [[String]] = [["A", "B", "C"], [], ["D", "E"]]
  package var bug: Bug?

  package init(_ kind: Kind, _ adjust: (inout Recipe) -> Void = { _ in }) {
    self.kind = kind
    adjust(&self)
  }

  /// Every pairing of list, data source and way of reordering, with the lesser choices spread among them.
  package static let all: [Recipe] = Kind.allCases.flatMap { kind in
    (0..<4).map { number in
      Recipe(kind) {
        $0.isDiffable = number >= 2
        $0.isMovable = number % 2 == 0
        $0.usesPlaceholders = number != 3
        $0.hasHeaders = number != 1
        $0.isUneven = number == 1 || number == 2
      }
    }
  }

  /// Grids that are long enough to scroll, in the directions that `all` leaves out.
  package static let turned: [Recipe] = [(true, false), (true, true), (false, true)].map { isSideways, isRightToLeft in
    Recipe(.grid) {
      ($0.isSideways, $0.isRightToLeft) = (isSideways, isRightToLeft)
      $0.sections = ["ABCDEFGHIJKL", "", "MNOPQR"].map { $0.map(String.init) }
    }
  }

  /// Long lists that are edited, transformed, inset and observed, in some of the ways that those combine.
  package static let varied: [Recipe] = Kind.allCases.flatMap { kind in
    (0..<3).map { number in
      Recipe(kind) {
        $0.transform =
          [CGAffineTransform(scaleX: 1, y: -1), .identity, CGAffineTransform(scaleX: -0.8, y: -0.8)][number]
        ($0.inset, $0.isDiffable, $0.isMovable) = (number == 0 ? 0 : 30, number == 2, number != 1 || kind == .table)
        // A reload would discard the placeholders of a drop's other items.
        ($0.isObserved, $0.usesPlaceholders, $0.editsText) = (number > 0, number != 1, true)
        $0.sections = ["ABCDEFGH", "", "IJKL"].map { $0.map(String.init) }
      }
    }
  }

  package var description: String {
    "\(isDiffable ? "diffable" : "plain") \(kind), reordered by \(isMovable ? "moves" : "drops")"
      + (isSideways ? ", sideways" : "") + (isRightToLeft ? ", from the right" : "")
      + (transform.isIdentity ? "" : ", transformed") + (inset == 0 ? "" : ", inset") + (isObserved ? ", observed" : "")
  }
}
