import HoistCore
import HoistTesting

/// How to choose what tells a list's entries apart.
enum Naming {
  /// The higher the better, and 0 for names that are no use. Anything that goes with an entry's position and not with
  /// the entry would make a right move look wrong.
  static func merit(of names: [String], at paths: [EntryPath], by naming: EntryNaming) -> Int {
    let distinct: Int = Set(names).subtracting([""]).count
    guard distinct > 0 else { return 0 }
    switch naming {
    case .firstLabel, .text, .unnumberedText:
      guard showsPosition(names, at: paths) else { return repeats(names) ? 5 : 4 * distinct + 1 }
      // "Item 1, Item 2" is as often a model's own names, so it will do if nothing else tells the entries apart.
      return names.count > 1 ? 6 : 1
    case .image: return repeats(names) ? 0 : 4 * distinct
    case .color: return repeats(names) || distinct < 2 ? 0 : 4 * distinct - 1
    }
  }

  /// Whether the first numbers in the names count up or down by one within each section.
  private static func showsPosition(_ names: [String], at paths: [EntryPath]) -> Bool {
    let numbers: [Int] = names.compactMap { Int($0.drop { !$0.isNumber }.prefix(while: \.isNumber).prefix(9)) }
    guard numbers.count == names.count else { return false }
    let steps: [Int] = paths.indices.dropFirst().filter { paths[$0].section == paths[$0 - 1].section }
      .map { numbers[$0] - numbers[$0 - 1] }
    return steps.allSatisfy { $0 == 1 } || steps.allSatisfy { $0 == -1 }
  }

  /// Whether they go round in a cycle, as stripes and palettes do.
  private static func repeats(_ names: [String]) -> Bool {
    guard let period = names.dropFirst().firstIndex(where: { $0 == names[0] }), period > 1 else { return false }
    return zip(names, names.dropFirst(period)).allSatisfy { $0 == $1 }
  }
}
