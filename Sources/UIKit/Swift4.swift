// The names that UIKit had before Swift 4.2. As in Apple's SDK, only code in the Swift 4 language mode sees them.
// swift-format-ignore-file: AlwaysUseLowerCamelCase, AllPublicDeclarationsHaveDocumentation

/// The older name of `UIApplication.LaunchOptionsKey`.
@available(swift, obsoleted: 4.2) public typealias UIApplicationLaunchOptionsKey = UIApplication.LaunchOptionsKey
/// The older name of `UITableView.Style`.
@available(swift, obsoleted: 4.2) public typealias UITableViewStyle = UITableView.Style
/// The older name of `UITableView.RowAnimation`.
@available(swift, obsoleted: 4.2) public typealias UITableViewRowAnimation = UITableView.RowAnimation
/// The older name of `UITableView.ScrollPosition`.
@available(swift, obsoleted: 4.2) public typealias UITableViewScrollPosition = UITableView.ScrollPosition
/// The older name of `UITableViewCell.CellStyle`.
@available(swift, obsoleted: 4.2) public typealias UITableViewCellStyle = UITableViewCell.CellStyle
/// The older name of `UITableViewCell.EditingStyle`.
@available(swift, obsoleted: 4.2) public typealias UITableViewCellEditingStyle = UITableViewCell.EditingStyle
/// The older name of `UITableViewCell.AccessoryType`.
@available(swift, obsoleted: 4.2) public typealias UITableViewCellAccessoryType = UITableViewCell.AccessoryType
/// The older name of `UITableViewCell.SelectionStyle`.
@available(swift, obsoleted: 4.2) public typealias UITableViewCellSelectionStyle = UITableViewCell.SelectionStyle
/// The older name of `UITableViewCell.SeparatorStyle`.
@available(swift, obsoleted: 4.2) public typealias UITableViewCellSeparatorStyle = UITableViewCell.SeparatorStyle
/// The older name of `UITableViewCell.DragState`.
@available(swift, obsoleted: 4.2) public typealias UITableViewCellDragState = UITableViewCell.DragState
/// The older name of `UITableViewDropProposal.Intent`.
@available(swift, obsoleted: 4.2) public typealias UITableViewDropIntent = UITableViewDropProposal.Intent
/// The older name of `UICollectionViewDropProposal.Intent`.
@available(swift, obsoleted: 4.2) public typealias UICollectionViewDropIntent = UICollectionViewDropProposal.Intent
/// The older name of `UICollectionViewCell.DragState`.
@available(swift, obsoleted: 4.2) public typealias UICollectionViewCellDragState = UICollectionViewCell.DragState
/// The older name of `UICollectionView.ScrollDirection`.
@available(swift, obsoleted: 4.2) public typealias UICollectionViewScrollDirection = UICollectionView.ScrollDirection
/// The older name of `UICollectionView.ScrollPosition`.
@available(swift, obsoleted: 4.2) public typealias UICollectionViewScrollPosition = UICollectionView.ScrollPosition
/// The older name of `UICollectionView.ReorderingCadence`.
@available(swift, obsoleted: 4.2) public typealias UICollectionViewReorderingCadence = UICollectionView
  .ReorderingCadence
/// The older name of `UIControl.State`.
@available(swift, obsoleted: 4.2) public typealias UIControlState = UIControl.State
/// The older name of `UIControl.Event`.
@available(swift, obsoleted: 4.2) public typealias UIControlEvents = UIControl.Event
/// The older name of `UIButton.ButtonType`.
@available(swift, obsoleted: 4.2) public typealias UIButtonType = UIButton.ButtonType
/// The older name of `UIBarButtonItem.SystemItem`.
@available(swift, obsoleted: 4.2) public typealias UIBarButtonSystemItem = UIBarButtonItem.SystemItem
/// The older name of `UIBarButtonItem.Style`.
@available(swift, obsoleted: 4.2) public typealias UIBarButtonItemStyle = UIBarButtonItem.Style
/// The older name of `UIAlertController.Style`.
@available(swift, obsoleted: 4.2) public typealias UIAlertControllerStyle = UIAlertController.Style
/// The older name of `UIAlertAction.Style`.
@available(swift, obsoleted: 4.2) public typealias UIAlertActionStyle = UIAlertAction.Style
/// The older name of `UIView.ContentMode`.
@available(swift, obsoleted: 4.2) public typealias UIViewContentMode = UIView.ContentMode
/// The older name of `UIView.AutoresizingMask`.
@available(swift, obsoleted: 4.2) public typealias UIViewAutoresizing = UIView.AutoresizingMask
/// The older name of `UIView.AnimationOptions`.
@available(swift, obsoleted: 4.2) public typealias UIViewAnimationOptions = UIView.AnimationOptions
/// The older name of `UIGestureRecognizer.State`.
@available(swift, obsoleted: 4.2) public typealias UIGestureRecognizerState = UIGestureRecognizer.State
/// The older name of `UIImage.RenderingMode`.
@available(swift, obsoleted: 4.2) public typealias UIImageRenderingMode = UIImage.RenderingMode
/// The older name of `UIFont.TextStyle`.
@available(swift, obsoleted: 4.2) public typealias UIFontTextStyle = UIFont.TextStyle
/// The older name of `UITextField.BorderStyle`.
@available(swift, obsoleted: 4.2) public typealias UITextBorderStyle = UITextField.BorderStyle
/// The older name of `UIActivityIndicatorView.Style`.
@available(swift, obsoleted: 4.2) public typealias UIActivityIndicatorViewStyle = UIActivityIndicatorView.Style
/// The older name of `NSLayoutConstraint.Axis`.
@available(swift, obsoleted: 4.2) public typealias UILayoutConstraintAxis = NSLayoutConstraint.Axis
/// The older name of `NSLayoutConstraint.Attribute`.
@available(swift, obsoleted: 4.2) public typealias NSLayoutAttribute = NSLayoutConstraint.Attribute
/// The older name of `NSLayoutConstraint.Relation`.
@available(swift, obsoleted: 4.2) public typealias NSLayoutRelation = NSLayoutConstraint.Relation
/// The older name of `NSLayoutConstraint.FormatOptions`.
@available(swift, obsoleted: 4.2) public typealias NSLayoutFormatOptions = NSLayoutConstraint.FormatOptions
/// The older name of `UIStackView.Distribution`.
@available(swift, obsoleted: 4.2) public typealias UIStackViewDistribution = UIStackView.Distribution
/// The older name of `UIStackView.Alignment`.
@available(swift, obsoleted: 4.2) public typealias UIStackViewAlignment = UIStackView.Alignment
/// The older name of `NSAttributedString.Key`.
@available(swift, obsoleted: 4.2) public typealias NSAttributedStringKey = NSAttributedString.Key

/// The older name of `UITableView.automaticDimension`.
@available(swift, obsoleted: 4.2) @preconcurrency @MainActor
public var UITableViewAutomaticDimension: CGFloat { UITableView.automaticDimension }
/// The older name of `UICollectionView.elementKindSectionHeader`.
@available(swift, obsoleted: 4.2) @preconcurrency @MainActor
public var UICollectionElementKindSectionHeader: String { UICollectionView.elementKindSectionHeader }
/// The older name of `UICollectionView.elementKindSectionFooter`.
@available(swift, obsoleted: 4.2) @preconcurrency @MainActor
public var UICollectionElementKindSectionFooter: String { UICollectionView.elementKindSectionFooter }
/// The older name of `UICollectionViewFlowLayout.automaticSize`.
@available(swift, obsoleted: 4.2) @preconcurrency @MainActor
public var UICollectionViewFlowLayoutAutomaticSize: CGSize { UICollectionViewFlowLayout.automaticSize }
/// The older name of `UIView.layoutFittingCompressedSize`.
@available(swift, obsoleted: 4.2) @preconcurrency @MainActor
public var UILayoutFittingCompressedSize: CGSize { UIView.layoutFittingCompressedSize }
/// The older name of `UIView.noIntrinsicMetric`.
@available(swift, obsoleted: 4.2) @preconcurrency @MainActor
public var UIViewNoIntrinsicMetric: CGFloat { UIView.noIntrinsicMetric }

/// The older name of `UIEdgeInsets(top:left:bottom:right:)`.
@available(swift, obsoleted: 4.2)
public func UIEdgeInsetsMake(_ top: CGFloat, _ left: CGFloat, _ bottom: CGFloat, _ right: CGFloat) -> UIEdgeInsets {
  UIEdgeInsets(top: top, left: left, bottom: bottom, right: right)
}
/// The older name of `CGRect.inset(by:)`.
@available(swift, obsoleted: 4.2)
public func UIEdgeInsetsInsetRect(_ rect: CGRect, _ insets: UIEdgeInsets) -> CGRect { rect.inset(by: insets) }
/// The older name of `UIImage.pngData()`.
@available(swift, obsoleted: 4.2)
public func UIImagePNGRepresentation(_ image: UIImage) -> Data? { image.pngData() }
/// The older name of `UIImage.jpegData(compressionQuality:)`.
@available(swift, obsoleted: 4.2)
public func UIImageJPEGRepresentation(_ image: UIImage, _ quality: CGFloat) -> Data? {
  image.jpegData(compressionQuality: quality)
}

@available(swift, obsoleted: 4.2)
extension UIView {
  /// The older name of `bringSubviewToFront(_:)`.
  public func bringSubview(toFront view: UIView) { bringSubviewToFront(view) }
  /// The older name of `sendSubviewToBack(_:)`.
  public func sendSubview(toBack view: UIView) { sendSubviewToBack(view) }
}

@available(swift, obsoleted: 4.2)
extension UIViewController {
  /// The older name of `children`.
  public var childViewControllers: [UIViewController] { children }
  /// The older name of `addChild(_:)`.
  public func addChildViewController(_ child: UIViewController) { addChild(child) }
  /// The older name of `removeFromParent()`.
  public func removeFromParentViewController() { removeFromParent() }
  /// The older name of `willMove(toParent:)`.
  public func willMove(toParentViewController parent: UIViewController?) { willMove(toParent: parent) }
  /// The older name of `didMove(toParent:)`.
  public func didMove(toParentViewController parent: UIViewController?) { didMove(toParent: parent) }
}

@available(swift, obsoleted: 4.2)
extension UIActivityIndicatorView {
  /// The older name of `init(style:)`.
  public convenience init(activityIndicatorStyle style: Style) { self.init(style: style) }
  /// The older name of `style`.
  public var activityIndicatorViewStyle: Style {
    get { style }
    set { style = newValue }
  }
}
