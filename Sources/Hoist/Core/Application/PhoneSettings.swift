// Every setting that has no meaning on a desktop is in the PhoneSettings files, and in docs/compatibility.md. Each keeps the value
// that it is given, and has no other effect.

/// The values of one object's settings, under the names of their properties.
struct KeptSettings {
  private var values: [String: Any] = [:]

  subscript<Value>(name: String) -> Value? {
    get { values[name].flatMap { $0 as? Value } }
    set { values[name] = newValue }
  }
}

@MainActor protocol SettingKeeper: AnyObject {
  var keptSettings: KeptSettings { get set }
}

extension SettingKeeper {
  func kept<Value>(_ initial: Value, as name: String = #function) -> Value { keptSettings[name] ?? initial }
  func keep<Value>(_ value: Value, as name: String = #function) { keptSettings[name] = value }
}

// MARK: Touch

extension UIScrollView {
  /// How scrolling puts away an on-screen keyboard.
  public enum KeyboardDismissMode: Int, Sendable {
    /// As on iOS.
    case none, onDrag, interactive
  }

  /// How content avoids a phone's bars and notch.
  public enum ContentInsetAdjustmentBehavior: Int, Sendable {
    /// As on iOS.
    case automatic, scrollableAxes, never, always
  }

  /// No effect.
  public var bounces: Bool {
    get { kept(true) }
    set { keep(newValue) }
  }
  /// No effect.
  public var alwaysBounceVertical: Bool {
    get { kept(false) }
    set { keep(newValue) }
  }
  /// No effect.
  public var alwaysBounceHorizontal: Bool {
    get { kept(false) }
    set { keep(newValue) }
  }
  /// No effect.
  public var delaysContentTouches: Bool {
    get { kept(true) }
    set { keep(newValue) }
  }
  /// No effect.
  public var canCancelContentTouches: Bool {
    get { kept(true) }
    set { keep(newValue) }
  }
  /// No effect.
  public var scrollsToTop: Bool {
    get { kept(true) }
    set { keep(newValue) }
  }
  /// No effect.
  public var keyboardDismissMode: KeyboardDismissMode {
    get { kept(.none) }
    set { keep(newValue) }
  }
  /// No effect.
  public var contentInsetAdjustmentBehavior: ContentInsetAdjustmentBehavior {
    get { kept(.automatic) }
    set { keep(newValue) }
  }
}

extension UIGestureRecognizer {
  /// No effect.
  public var delaysTouchesBegan: Bool {
    get { kept(false) }
    set { keep(newValue) }
  }
  /// No effect.
  public var delaysTouchesEnded: Bool {
    get { kept(true) }
    set { keep(newValue) }
  }
}

extension UIContextualAction {
  /// No effect.
  public var image: UIImage? {
    get { kept(nil) }
    set { keep(newValue) }
  }

  /// No effect.
  public var backgroundColor: UIColor! {
    get { kept(nil) }
    set { keep(newValue) }
  }
}

extension UISwipeActionsConfiguration {
  /// No effect.
  public var performsFirstActionWithFullSwipe: Bool {
    get { kept(true) }
    set { keep(newValue) }
  }
}

// MARK: Drawing hints

extension UIView {
  /// No effect.
  public var isOpaque: Bool {
    get { kept(true) }
    set { keep(newValue) }
  }
}

extension CALayer {
  /// No effect.
  public var shouldRasterize: Bool {
    get { kept(false) }
    set { keep(newValue) }
  }
  /// No effect.
  public var rasterizationScale: CGFloat {
    get { kept(1) }
    set { keep(newValue) }
  }
}

extension UILabel {
  /// No effect.
  public var adjustsFontForContentSizeCategory: Bool {
    get { kept(false) }
    set { keep(newValue) }
  }
}

// MARK: A phone's bars and sheets

extension UINavigationBar {
  /// No effect.
  public var prefersLargeTitles: Bool {
    get { kept(false) }
    set { keep(newValue) }
  }
  /// No effect.
  public var isTranslucent: Bool {
    get { kept(true) }
    set { keep(newValue) }
  }
  /// No effect.
  public var barTintColor: UIColor? {
    get { kept(nil) }
    set { keep(newValue) }
  }
}

extension UITableView {
  /// No effect.
  public var sectionHeaderTopPadding: CGFloat {
    get { kept(0) }
    set { keep(newValue) }
  }
}

extension UINavigationItem {
  /// When a title is large.
  public enum LargeTitleDisplayMode: Int, Sendable {
    /// As on iOS.
    case automatic, always, never
  }

  /// No effect.
  public var largeTitleDisplayMode: LargeTitleDisplayMode {
    get { kept(.automatic) }
    set { keep(newValue) }
  }
  /// No effect.
  public var backButtonTitle: String? {
    get { kept(nil) }
    set { keep(newValue) }
  }
}

extension UISheetPresentationController {
  /// No effect.
  public var prefersGrabberVisible: Bool {
    get { kept(false) }
    set { keep(newValue) }
  }
}

extension UIPopoverPresentationController {
  /// No effect.
  public var permittedArrowDirections: UIPopoverArrowDirection {
    get { kept(.any) }
    set { keep(newValue) }
  }
}

/// Where a popover's arrow may point.
public struct UIPopoverArrowDirection: OptionSet, Sendable {
  /// The bits of the set.
  public let rawValue: UInt
  /// Creates a set from its bits.
  public init(rawValue: UInt) { self.rawValue = rawValue }
  /// As on iOS.
  public static let up: Self = Self(rawValue: 1)
  /// As on iOS.
  public static let down: Self = Self(rawValue: 2)
  /// As on iOS.
  public static let left: Self = Self(rawValue: 4)
  /// As on iOS.
  public static let right: Self = Self(rawValue: 8)
  /// As on iOS.
  public static let any: Self = Self(rawValue: 15)
}

/// The ways in which a phone may be held.
public struct UIInterfaceOrientationMask: OptionSet, Sendable {
  /// The bits of the set.
  public let rawValue: UInt
  /// Creates a set from its bits.
  public init(rawValue: UInt) { self.rawValue = rawValue }
  /// As on iOS.
  public static let portrait: Self = Self(rawValue: 2)
  /// As on iOS.
  public static let landscape: Self = Self(rawValue: 24)
  /// As on iOS.
  public static let allButUpsideDown: Self = Self(rawValue: 26)
  /// As on iOS.
  public static let all: Self = Self(rawValue: 30)
}

/// The colour of a phone's status bar.
public enum UIStatusBarStyle: Int, Sendable {
  /// As on iOS.
  case `default`, lightContent, darkContent
}

/// How a presented controller comes in. On the desktop, all fade.
public enum UIModalTransitionStyle: Int, Sendable {
  /// As on iOS.
  case coverVertical, flipHorizontal, crossDissolve
}

/// The part of `UIViewController` that only a phone calls or reads. It is a class so that apps can override it.
@_documentation(visibility: public)
@preconcurrency @MainActor open class _PhoneViewController: UIResponder {
  /// No effect.
  open var modalTransitionStyle: UIModalTransitionStyle = .coverVertical
  /// No effect.
  open var definesPresentationContext: Bool = false
  /// Never read.
  open var preferredStatusBarStyle: UIStatusBarStyle { .default }
  /// Never read.
  open var prefersStatusBarHidden: Bool { false }
  /// Never read.
  open var supportedInterfaceOrientations: UIInterfaceOrientationMask { .all }
  /// No effect.
  open func setNeedsStatusBarAppearanceUpdate() {}
  /// Never called.
  open func didReceiveMemoryWarning() {}
}

// MARK: Haptics

/// Would make a phone vibrate.
@preconcurrency @MainActor open class UIFeedbackGenerator: NSObject {
  /// No effect.
  open func prepare() {}
}

/// Would make a phone give a knock.
@preconcurrency @MainActor open class UIImpactFeedbackGenerator: UIFeedbackGenerator {
  /// How hard.
  public enum FeedbackStyle: Int, Sendable {
    /// As on iOS.
    case light, medium, heavy, soft, rigid
  }

  /// Creates a generator.
  public convenience init(style: FeedbackStyle) { self.init() }
  /// No effect.
  open func impactOccurred() {}
  /// No effect.
  open func impactOccurred(intensity: CGFloat) {}
}

/// Would make a phone tick.
@preconcurrency @MainActor open class UISelectionFeedbackGenerator: UIFeedbackGenerator {
  /// No effect.
  open func selectionChanged() {}
}

/// Would make a phone signal an outcome.
@preconcurrency @MainActor open class UINotificationFeedbackGenerator: UIFeedbackGenerator {
  /// Which outcome.
  public enum FeedbackType: Int, Sendable {
    /// As on iOS.
    case success, warning, error
  }

  /// No effect.
  open func notificationOccurred(_ notificationType: FeedbackType) {}
}

// MARK: The on-screen keyboard

// swift-format-ignore: AlwaysUseLowerCamelCase
/// The keys of an on-screen keyboard.
public enum UIKeyboardType: Int, Sendable {
  /// As on iOS.
  case `default`, asciiCapable, numbersAndPunctuation, URL, numberPad, phonePad, emailAddress, decimalPad
}

/// The title of an on-screen keyboard's Return key.
public enum UIReturnKeyType: Int, Sendable {
  /// As on iOS.
  case `default`, go, join, next, search, send, done
}

/// When an on-screen keyboard holds Shift.
public enum UITextAutocapitalizationType: Int, Sendable {
  /// As on iOS.
  case none, words, sentences, allCharacters
}

/// Whether an on-screen keyboard corrects words.
public enum UITextAutocorrectionType: Int, Sendable {
  /// As on iOS.
  case `default`, no, yes
}

extension UITextField {
  /// No effect.
  public var keyboardType: UIKeyboardType {
    get { kept(.default) }
    set { keep(newValue) }
  }
  /// No effect.
  public var returnKeyType: UIReturnKeyType {
    get { kept(.default) }
    set { keep(newValue) }
  }
  /// No effect.
  public var autocapitalizationType: UITextAutocapitalizationType {
    get { kept(.sentences) }
    set { keep(newValue) }
  }
  /// No effect.
  public var autocorrectionType: UITextAutocorrectionType {
    get { kept(.default) }
    set { keep(newValue) }
  }
}
