/// A sparse simplex tableau that always describes a feasible point.
///
/// Each *basic* variable is defined by a row over the others, which are zero. The caller's variables may take any
/// value. Slack and error variables are *restricted* to zero or more, and their rows hold only restricted variables.
///
/// Only those rows are kept up to date. A row of the caller's may name variables that have since become basic, and is
/// expanded when it is needed. Otherwise each view of a long stack would have a term for every view before it.
struct Tableau {
  private var rows: [LinearExpression?]
  /// For each variable, the rows that mention it. It may list more, which is cheaper than keeping it exact.
  private var mentions: [Set<Int>]
  private let freeCount: Int

  init(variableCount: Int) {
    freeCount = variableCount
    rows = Array(repeating: nil, count: variableCount)
    mentions = Array(repeating: [], count: variableCount)
  }

  var values: [Double] {
    var known: [Double?] = rows.indices.map { $0 < freeCount && rows[$0] != nil ? nil : rows[$0]?.constant ?? 0 }
    var pending: [Int] = Array((0..<freeCount).reversed())
    while let variable: Int = pending.popLast() {
      guard known[variable] == nil, let row: LinearExpression = rows[variable] else { continue }
      let terms: [(key: Int, value: Double)] = row.terms.sorted { $0.key < $1.key }
      let unknown: [Int] = terms.map(\.key).filter { known[$0] == nil }
      if unknown.isEmpty {
        known[variable] = terms.reduce(row.constant) { $0 + $1.value * (known[$1.key] ?? 0) }
      } else {
        pending += [variable] + unknown
      }
    }
    return known[..<freeCount].map { $0 ?? 0 }
  }

  /// Makes a constraint hold. If it cannot, the tableau describes the same region as before.
  mutating func require(_ constraint: LinearConstraint) -> Bool {
    var row: LinearExpression = reducedIfNeeded(constraint.expression)
    let slack: Int? = constraint.isEquality ? nil : addVariable(to: &row, coefficient: -1)
    if let subject: Int = freeVariable(in: row) ?? (row.constant >= 0 ? slack : nil) {
      define(subject, byZeroing: row)
      return true
    }
    let shortfall: Int = addVariable(to: &row, coefficient: row.constant < 0 ? 1 : -1)
    define(shortfall, byZeroing: row)
    let remaining: LinearExpression = minimize(LinearExpression(variable: shortfall))
    guard rows[shortfall] != nil else {
      fixAtZero(shortfall)
      return true
    }
    rows[shortfall] = nil
    guard remaining.constant < 1e-6 else { return false }
    for variable in remaining.terms.keys { fixAtZero(variable) }
    return true
  }

  /// Makes the total error of some constraints as small as it can be, and keeps it so from then on.
  mutating func prefer(_ constraints: [LinearConstraint]) {
    var totalError = LinearExpression()
    for constraint in constraints {
      var row: LinearExpression = reducedIfNeeded(constraint.expression)
      if row.terms.isEmpty { continue }
      let under: Int = addVariable(to: &row, coefficient: 1)
      let over: Int = addVariable(to: &row, coefficient: -1)
      totalError.terms[under] = 1
      if constraint.isEquality { totalError.terms[over] = 1 }
      define(freeVariable(in: row) ?? (row.constant < 0 ? under : over), byZeroing: row)
    }
    // At the optimum, raising any variable that is left in the objective would add error.
    for variable in minimize(totalError).terms.keys { fixAtZero(variable) }
  }

  /// Pivots until an objective can fall no further, and returns it over the non-basic variables.
  /// Taking the lowest-numbered candidates (Bland's rule) rules out cycling and makes every run alike.
  private mutating func minimize(_ goal: LinearExpression) -> LinearExpression {
    var objective: LinearExpression = reduced(goal)
    // In descending order. It may list more variables than would lower the objective.
    var candidates: [Int] = objective.terms.filter { $0.value < 0 }.keys.sorted(by: >)
    while let entering: Int = candidates.popLast() {
      guard let gain: Double = objective.terms[entering], gain < 0 else { continue }
      var limit: (ratio: Double, variable: Int) = (.infinity, -1)
      for basic in mentions[entering] where basic >= freeCount {
        guard let row: LinearExpression = rows[basic], let rate: Double = row.terms[entering], rate < 0 else {
          continue
        }
        let ratio: Double = row.constant < LinearExpression.tolerance ? 0 : row.constant / -rate
        if (ratio, basic) < limit { limit = (ratio, basic) }
      }
      guard limit.variable >= 0, var row: LinearExpression = rows[limit.variable].take() else {
        // A sum of errors is bounded below, so this coefficient is rounding error.
        objective.terms[entering] = nil
        continue
      }
      row.terms[limit.variable] = -1
      define(entering, byZeroing: row)
      guard let definition: LinearExpression = rows[entering] else { continue }
      objective.terms[entering] = nil
      objective.add(definition, times: gain)
      for variable in definition.terms.keys where objective.terms[variable, default: 0] < 0 {
        candidates.insert(variable, at: candidates.indices.partitionPoint { candidates[$0] < variable })
      }
    }
    return objective
  }

  /// An expression with each basic variable replaced by its row.
  private func reduced(_ expression: LinearExpression) -> LinearExpression {
    var result: LinearExpression = expression
    var basics: [Int] = expression.terms.keys.filter { rows[$0] != nil }
    while !basics.isEmpty {
      var next: Set<Int> = []
      for variable in basics.sorted() {
        guard let row: LinearExpression = rows[variable],
          let factor: Double = result.terms.removeValue(forKey: variable)
        else { continue }
        result.add(row, times: factor)
        for named in row.terms.keys where rows[named] != nil { next.insert(named) }
      }
      basics = Array(next)
    }
    return result
  }

  /// An expression can define a variable that no row names as it stands.
  private func reducedIfNeeded(_ expression: LinearExpression) -> LinearExpression {
    freeVariable(in: expression).map { mentions[$0].isEmpty } == true ? expression : reduced(expression)
  }

  /// Solves `equation` = 0 for one of its variables, and substitutes that everywhere.
  private mutating func define(_ subject: Int, byZeroing equation: LinearExpression) {
    var rest: LinearExpression = equation
    guard let coefficient: Double = rest.terms.removeValue(forKey: subject) else { return }
    let definition: LinearExpression = rest * (-1 / coefficient)
    var changed: [Int] = [subject]
    for basic in mentions[subject] where basic >= freeCount {
      guard let factor: Double = rows[basic]?.terms.removeValue(forKey: subject) else { continue }
      rows[basic]?.add(definition, times: factor)
      changed.append(basic)
    }
    mentions[subject] = []
    rows[subject] = definition
    for variable in definition.terms.keys { mentions[variable].formUnion(changed) }
  }

  private mutating func fixAtZero(_ variable: Int) {
    for basic in mentions[variable] where basic >= freeCount { rows[basic]?.terms[variable] = nil }
    (mentions[variable], rows[variable]) = ([], LinearExpression())
  }

  /// The caller's variable in a row that is cheapest to substitute.
  private func freeVariable(in row: LinearExpression) -> Int? {
    row.terms.keys.filter { $0 < freeCount && rows[$0] == nil }.min {
      (mentions[$0].count, -$0) < (mentions[$1].count, -$1)
    }
  }

  private mutating func addVariable(to row: inout LinearExpression, coefficient: Double) -> Int {
    row.terms[rows.count] = coefficient
    rows.append(nil)
    mentions.append([])
    return rows.count - 1
  }
}
