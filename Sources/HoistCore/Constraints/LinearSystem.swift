/// Prioritised linear constraints, and their solution.
///
/// Priorities are strict: no number of lower constraints outweighs a higher one. Constraints of one priority share
/// the least total error. A required constraint that contradicts earlier ones is broken.
package struct LinearSystem: Equatable, Sendable {
  package struct Solution: Sendable {
    /// The value of each variable. One that nothing determines is zero, or as its inequalities need.
    package let values: [Double]
    /// The positions of the required constraints that do not hold.
    package let broken: [Int]
  }

  package var constraints: [LinearConstraint] = []
  private var variableCount: Int = 0

  package init() {}

  package mutating func makeVariable() -> LinearExpression {
    variableCount += 1
    return LinearExpression(variable: variableCount - 1)
  }

  package func solve() -> Solution {
    var tableau = Tableau(variableCount: variableCount)
    let broken: [Int] = requiredPositions.filter { !tableau.require(constraints[$0]) }
    let levels: [Double: [LinearConstraint]] = Dictionary(grouping: constraints, by: \.priority)
    for (priority, level) in levels.sorted(by: { $0.key > $1.key }) where priority != LinearConstraint.required {
      tableau.prefer(level)
    }
    return Solution(values: tableau.values, broken: broken)
  }

  /// The positions of a set of constraints, ending with a broken one, that cannot all hold although any fewer can.
  package func conflict(breaking position: Int, in solution: Solution) -> [Int] {
    let candidates: [Int] = requiredPositions.filter { $0 < position && !solution.broken.contains($0) }
    var culprits: [Int] = [position]
    while true {
      // With the known culprits in force, the first candidate to fail is another.
      var tableau = Tableau(variableCount: variableCount)
      guard culprits.allSatisfy({ tableau.require(constraints[$0]) }),
        let next: Int = candidates.first(where: { !tableau.require(constraints[$0]) }), !culprits.contains(next)
      else { return culprits.sorted() }
      culprits.append(next)
    }
  }

  private var requiredPositions: [Int] {
    constraints.indices.filter { constraints[$0].priority == LinearConstraint.required }
  }
}
