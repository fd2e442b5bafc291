/// Finds the column of each cell of a table, so that merged and empty cells leave the others where they belong.
struct HTMLTable {
  /// Wider merges count as this wide, which bounds the text that one tag can make.
  private static let widestSpan: Int = 64

  private var row: Int = 0
  private var column: Int = 0
  private var nextColumn: Int = 0
  /// For each column that a cell reaches down into, the first row in which it is free again.
  private var freeFrom: [Int: Int] = [:]

  mutating func startRow() { (row, column, nextColumn) = (row + 1, 0, 0) }

  /// Returns how many columns lie between the start of the previous cell, or of the row, and this one.
  mutating func startCell(attributes: [String: String]) -> Int {
    func span(_ name: String) -> Int { max(attributes[name].flatMap { Int32($0) }.map(Int.init) ?? 1, 1) }
    while freeFrom[nextColumn, default: 0] > row { nextColumn += 1 }
    let distance: Int = nextColumn - column
    column = nextColumn
    nextColumn += min(span("colspan"), Self.widestSpan)
    for covered in column..<nextColumn where covered < Self.widestSpan { freeFrom[covered] = row + span("rowspan") }
    return distance
  }
}
