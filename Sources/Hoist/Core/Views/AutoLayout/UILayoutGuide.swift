/// A rectangle that takes part in Auto Layout but shows nothing.
@preconcurrency @MainActor open class UILayoutGuide: NSObject {
  /// What decides a guide's rectangle.
  enum Role: String {
    case custom = ""
    case margins = "layoutMarginsGuide"
    case safeArea = "safeAreaLayoutGuide"
    case readable = "readableContentGuide"
    case scrollFrame = "frameLayoutGuide"
    case scrollContent = "contentLayoutGuide"
  }

  /// The view in whose coordinates it lies.
  open internal(set) weak var owningView: UIView?
  /// A name that messages about constraints show.
  open var identifier: String = ""
  var role: Role = .custom
  var solvedFrame: CGRect = .zero

  /// Creates a guide, to be given to a view with `addLayoutGuide(_:)`.
  public override init() {}

  /// Its rectangle in the owning view.
  open var layoutFrame: CGRect { insets.flatMap { owningView?.bounds.inset(by: $0) } ?? solvedFrame }

  /// How far inside the owner's bounds it lies, if that is all there is to it.
  var insets: UIEdgeInsets? {
    switch role {
    case .margins: owningView?.layoutMargins
    case .safeArea: owningView?.safeAreaInsets
    case .scrollFrame: .zero
    case .custom, .readable, .scrollContent: nil
    }
  }
}

extension UIView {
  func adopt(_ layoutGuide: UILayoutGuide) {
    guard layoutGuide.owningView !== self else { return }
    layoutGuide.owningView?.removeLayoutGuide(layoutGuide)
    layoutGuide.owningView = self
    joinAutoLayout().guides.append(layoutGuide)
  }

  func release(_ layoutGuide: UILayoutGuide) {
    guard layoutGuide.owningView === self else { return }
    deactivateConstraints { $0.firstItem === layoutGuide || $0.secondItem === layoutGuide }
    constraintState?.guides.removeAll { $0 === layoutGuide }
    layoutGuide.owningView = nil
  }

  func guide(_ role: UILayoutGuide.Role) -> UILayoutGuide {
    if let existing: UILayoutGuide = layoutGuides.first(where: { $0.role == role }) { return existing }
    let guide = UILayoutGuide()
    (guide.role, guide.identifier) = (role, role.rawValue)
    addLayoutGuide(guide)
    return guide
  }
}
