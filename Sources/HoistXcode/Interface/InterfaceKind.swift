/// The objects of a storyboard or a nib that Hoist can make, by the names of their elements.
package enum InterfaceKind: String, Sendable {
  case viewController, tableViewController, collectionViewController, navigationController, splitViewController
  case tabBarController

  case view, containerView, stackView, scrollView, visualEffectView, label, imageView, activityIndicatorView
  case progressView, button, `switch`, segmentedControl, slider, stepper, pageControl, textField, textView, searchBar
  case navigationBar, toolbar, tabBar
  case tableView, tableViewCell, tableViewCellContentView, collectionView, collectionViewCell
  case collectionViewCellContentView, collectionReusableView, collectionViewLayout, collectionViewFlowLayout

  case navigationItem, barButtonItem, tabBarItem, customObject
  case gestureRecognizer, tapGestureRecognizer, pongPressGestureRecognizer, panGestureRecognizer
  case swipeGestureRecognizer, pinchGestureRecognizer, rotationGestureRecognizer

  /// The outlets that UIKit's own classes have, which an app's class need not declare.
  package static let inheritedOutlets: Set<String> = [
    "view", "tableView", "collectionView", "delegate", "dataSource", "dragDelegate", "dropDelegate",
    "prefetchDataSource", "gestureRecognizers", "backgroundView", "selectedBackgroundView", "accessoryView",
    "editingAccessoryView", "tableHeaderView", "tableFooterView", "navigationItem", "titleView", "leftBarButtonItem",
    "rightBarButtonItem",
  ]
}

extension InterfaceElement {
  /// Whether it is a view, a controller or a recognizer for which Hoist has no class.
  package var isLacking: Bool {
    guard kind == nil, id != nil, name != "viewControllerPlaceholder" else { return false }
    return name.hasSuffix("GestureRecognizer") || self["sceneMemberID"] == "viewController"
      || (child(forKey: "frame") != nil && !name.hasSuffix("LayoutGuide"))
  }
}
