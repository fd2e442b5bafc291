/// A constant plus multiples of numbered variables.
package struct LinearExpression: Equatable, Sendable {
  /// Anything smaller is rounding error.
  static let tolerance: Double = 1e-8

  package var constant: Double
  /// Each variable's coefficient, which is never zero.
  package var terms: [Int: Double] = [:]

  package init(_ constant: Double = 0) { self.constant = constant }

  package init(variable: Int) {
    constant = 0
    terms = [variable: 1]
  }

  package func value(given values: [Double]) -> Double {
    // Summed in a fixed order, so that the last bit is the same in every run.
    terms.keys.sorted().reduce(constant) { $0 + terms[$1, default: 0] * values[$1] }
  }

  /// Adds a multiple of another expression.
  package mutating func add(_ other: LinearExpression, times factor: Double) {
    constant += other.constant * factor
    for (variable, coefficient) in other.terms {
      let sum: Double = (terms[variable] ?? 0) + coefficient * factor
      terms[variable] = abs(sum) < Self.tolerance ? nil : sum
    }
  }

  package static func + (left: Self, right: Self) -> Self {
    var sum: Self = left
    sum.add(right, times: 1)
    return sum
  }

  package static func - (left: Self, right: Self) -> Self { left + right * -1 }

  package static func + (left: Self, right: Double) -> Self { left + Self(right) }

  package static func - (left: Self, right: Double) -> Self { left + Self(-right) }

  package static func * (left: Self, right: Double) -> Self {
    var product = Self()
    product.add(left, times: right)
    return product
  }
}

/// The wish that an expression be zero, or at least zero.
package struct LinearConstraint: Equatable, Sendable {
  package enum Relation: Sendable {
    case atMost, equal, atLeast
  }

  /// The priority of a constraint that must hold.
  package static let required: Double = .infinity

  package let expression: LinearExpression
  package let isEquality: Bool
  package let priority: Double

  package init(_ left: LinearExpression, _ relation: Relation, _ right: LinearExpression, priority: Double = required) {
    expression = relation == .atMost ? right - left : left - right
    isEquality = relation == .equal
    self.priority = priority
  }
}
