/// A colour in sRGB, with components from 0 to 1 that are not premultiplied.
package struct RGBA: Hashable, Sendable, Codable {
  package static let clear: RGBA = RGBA(red: 0, green: 0, blue: 0, alpha: 0)

  package var red: Double
  package var green: Double
  package var blue: Double
  package var alpha: Double

  package init(red: Double, green: Double, blue: Double, alpha: Double) {
    (self.red, self.green, self.blue, self.alpha) = (red, green, blue, alpha)
  }

  package init(hex: Int) {
    self.init(
      red: Double(hex >> 16 & 255) / 255, green: Double(hex >> 8 & 255) / 255, blue: Double(hex & 255) / 255, alpha: 1)
  }

  package func withAlpha(_ alpha: Double) -> RGBA { RGBA(red: red, green: green, blue: blue, alpha: alpha) }

  /// The colour `share` of the way to `other`. Mixing with clear fades, and does not pass through grey.
  package func mixed(with other: RGBA, by share: Double) -> RGBA {
    let total: Double = alpha + (other.alpha - alpha) * share
    guard total > 0 else { return .clear }
    let weight: Double = other.alpha * share / total
    return RGBA(
      red: red + (other.red - red) * weight, green: green + (other.green - green) * weight,
      blue: blue + (other.blue - blue) * weight, alpha: total)
  }
}
