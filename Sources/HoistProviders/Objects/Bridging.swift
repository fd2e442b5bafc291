import Foundation

extension _ObjectiveCBridgeable {
  /// The Swift value of a Foundation object.
  package init(bridging object: _ObjectiveCType) { self = Self._unconditionallyBridgeFromObjectiveC(object) }
}

// `loadItem` yields `any NSSecureCoding`, which apps cast to `Data`, `String` or `URL`. Unless those conform, the
// compiler on Linux warns that such a cast always fails, and is free to make it so.

extension _ObjectiveCBridgeable where Self: NSSecureCoding, _ObjectiveCType: NSSecureCoding {
  /// Whether the Foundation class supports secure coding.
  public static var supportsSecureCoding: Bool { _ObjectiveCType.supportsSecureCoding }

  /// Decodes the value as its Foundation class does.
  public init?(coder: NSCoder) {
    guard let object = _ObjectiveCType(coder: coder) else { return nil }
    self.init(bridging: object)
  }

  /// Encodes the value as its Foundation class does.
  public func encode(with coder: NSCoder) { _bridgeToObjectiveC().encode(with: coder) }
}

// swift-format-ignore: AvoidRetroactiveConformances
extension Data: @retroactive NSSecureCoding {}
// swift-format-ignore: AvoidRetroactiveConformances
extension String: @retroactive NSSecureCoding {}
// swift-format-ignore: AvoidRetroactiveConformances
extension URL: @retroactive NSSecureCoding {}
