/// Where characters are by the headless metric of `FixedTextMeasurer`.
@MainActor final class FixedTextGeometry: TextGeometry {
  /// For each line, the offset of each place where the caret can be.
  private var lines: [[Int]] = [[0]]
  private let area: CGRect
  private let cell: CGSize
  private let alignment: NSTextAlignment

  init(_ text: StyledText, in area: CGRect) {
    cell = CGSize(width: max(text.font.pointSize / 2, 1), height: max(text.font.lineHeight, 1))
    let isOneLine: Bool = text.lineLimit == 1
    self.area = isOneLine ? area.offsetBy(dx: 0, dy: (area.height - cell.height) / 2) : area
    alignment = text.alignment
    let perLine: Int = isOneLine ? .max : area.width > cell.width ? Int(min(area.width / cell.width, 1e9)) : 1
    var offset: Int = 0
    for character in text.string {
      if character != "\n", lines[lines.count - 1].count > perLine { lines.append([offset]) }
      offset += character.utf16.count
      if character == "\n" { lines.append([offset]) } else { lines[lines.count - 1].append(offset) }
    }
  }

  func offset(nearest point: CGPoint) -> Int {
    func index(_ value: CGFloat, below count: Int) -> Int { value > 0 ? Int(min(value, CGFloat(count - 1))) : 0 }
    let line: [Int] = lines[index((point.y - area.minY) / cell.height, below: lines.count)]
    return line[index((point.x - start(of: line)) / cell.width + 0.5, below: line.count)]
  }

  func caretRect(at offset: Int) -> CGRect {
    let row: Int = lines.lastIndex { $0[0] <= offset } ?? 0
    let column: Int = lines[row].lastIndex { $0 <= offset } ?? 0
    return CGRect(
      x: start(of: lines[row]) + CGFloat(column) * cell.width, y: area.minY + CGFloat(row) * cell.height, width: 0,
      height: cell.height)
  }

  private func start(of line: [Int]) -> CGFloat {
    let slack: CGFloat = max(area.width - CGFloat(line.count - 1) * cell.width, 0)
    return area.minX + (alignment == .center ? slack / 2 : alignment == .right ? slack : 0)
  }
}
