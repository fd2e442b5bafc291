import Testing
import UIKit

private func isLit(_ cell: UITableViewCell) -> Bool { cell.isSelected || cell.isHighlighted }

@Test @MainActor func codeWithNoActorReadsACell() { #expect(!isLit(UITableViewCell())) }
