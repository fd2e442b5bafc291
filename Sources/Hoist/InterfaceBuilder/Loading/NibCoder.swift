import HoistXcode

/// Carries one element into the `init?(coder:)` of its object. It holds no keys of the app's own.
final class NibCoder: NSCoder, InterfaceCoder {
  /// The classes of Hoist that set defaults of their own in `init?(coder:)`, subclasses first.
  private static let levels: [NSObject.Type] = [
    UITableView.self, UICollectionView.self, UITextView.self, UIScrollView.self, UITableViewCell.self, UILabel.self,
    UIImageView.self, UIActivityIndicatorView.self, UIButton.self, UISwitch.self, UITextField.self, UIStackView.self,
    UIView.self, UIViewController.self, UICollectionViewLayout.self,
  ]

  private let type: NSObject.Type
  private let initialValues: [Any]
  private var fill: ((NSObject) -> Void)?

  @MainActor init(for type: NSObject.Type, initialValues: [Any] = [], fill: @escaping (NSObject) -> Void) {
    (self.type, self.initialValues, self.fill) = (type, initialValues, fill)
  }

  func initialValue<Value>(of type: Value.Type) -> Value? { initialValues.lazy.compactMap { $0 as? Value }.first }

  func decode(_ object: NSObject, after level: NSObject.Type) {
    // An app may hand the coder on to a view of its own making.
    guard object.isKind(of: type), Self.levels.first(where: object.isKind) == level else { return }
    complete(object)
  }

  /// Fills an object whose initializer did not pass the coder to `super`.
  @MainActor func complete(_ object: NSObject) { fill.take()?(object) }

  override var allowsKeyedCoding: Bool { true }
  override func containsValue(forKey key: String) -> Bool { false }
  override func decodeObject(forKey key: String) -> Any? { nil }
  override func decodeBool(forKey key: String) -> Bool { false }
  override func decodeInteger(forKey key: String) -> Int { 0 }
  override func decodeFloat(forKey key: String) -> Float { 0 }
  override func decodeDouble(forKey key: String) -> Double { 0 }
}
