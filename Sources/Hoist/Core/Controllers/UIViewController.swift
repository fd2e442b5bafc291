/// The owner of one screen, or of one part of a screen.
@preconcurrency @MainActor open class UIViewController: _PhoneViewController {
  /// Where its view is on the way onto the screen or off it.
  enum Appearance { case hidden, appearing, shown, disappearing }

  var appearance: Appearance = .hidden
  var isTransitionAnimated: Bool = false
  var isResizing: Bool = false
  private(set) lazy var modality: Modality = Modality(of: self)

  /// Its view, without loading it.
  open private(set) var viewIfLoaded: UIView?
  /// The controller that holds this one.
  open internal(set) weak var parent: UIViewController?
  /// The controllers that this one holds.
  open internal(set) var children: [UIViewController] = []

  /// Creates a controller whose view is in a nib. With nil, that is the nib named after its class, if there is one.
  public init(nibName nibNameOrNil: String?, bundle nibBundleOrNil: Bundle?) {
    (nibName, nibBundle) = (nibNameOrNil, nibBundleOrNil)
    super.init()
  }

  /// Creates a controller.
  public override convenience init() { self.init(nibName: nil, bundle: nil) }

  /// Creates a controller from its scene in a storyboard.
  public required init?(coder: NSCoder) {
    super.init()
    coder.finish(self, as: UIViewController.self)
  }

  // MARK: The view

  /// Its view, which is loaded on first use.
  open var view: UIView! {
    get {
      loadViewIfNeeded()
      return viewIfLoaded
    }
    set {
      viewIfLoaded?.controller = nil
      viewIfLoaded = newValue
      newValue?.controller = self
    }
  }

  /// Whether the view has been loaded.
  open var isViewLoaded: Bool { viewIfLoaded != nil }

  /// Makes the view, from its storyboard or its nib if it has one. An override assigns `view` and does not call this.
  open func loadView() { if !loadViewFromInterface() { view = UIView(frame: UIScreen.main.bounds) } }

  /// Loads the view unless that has been done.
  open func loadViewIfNeeded() {
    guard viewIfLoaded == nil else { return }
    loadView()
    if viewIfLoaded == nil {
      Misuse.report("\(type(of: self)).loadView() made no view. Assign self.view in it, or remove the override.")
      view = UIView(frame: UIScreen.main.bounds)
    }
    viewDidLoad()
  }

  /// Called once the view has been made.
  open func viewDidLoad() {}
  /// Called before the view comes on screen.
  open func viewWillAppear(_ animated: Bool) {}
  /// Called when the view is in its window and has its size, just before `viewDidAppear(_:)`.
  open func viewIsAppearing(_ animated: Bool) {}
  /// Called when the view is on screen and laid out.
  open func viewDidAppear(_ animated: Bool) {}
  /// Called before the view leaves the screen.
  open func viewWillDisappear(_ animated: Bool) {}
  /// Called when the view has left the screen.
  open func viewDidDisappear(_ animated: Bool) {}
  /// Called before the view lays out its subviews.
  open func viewWillLayoutSubviews() {}
  /// Called after the view laid out its subviews.
  open func viewDidLayoutSubviews() {}
  /// Called before the view, while on screen, takes another size.
  open func viewWillTransition(to size: CGSize, with coordinator: any UIViewControllerTransitionCoordinator) {}
  /// The place to change constraints; the inherited method has its view update them.
  open func updateViewConstraints() { viewIfLoaded?.updateConstraints() }
  /// Called when the theme, the text size or the layout direction has changed.
  open func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) {}

  /// The circumstances in which its view is shown.
  open var traitCollection: UITraitCollection { viewIfLoaded?.traitCollection ?? .current }

  /// The view that holds its view.
  open override var next: UIResponder? { viewIfLoaded?.superview }

  /// The commands that were added with `addKeyCommand(_:)`.
  open override var keyCommands: [UIKeyCommand]? { addedKeyCommands.isEmpty ? nil : addedKeyCommands }
  /// Adds a command to its `keyCommands`.
  open func addKeyCommand(_ keyCommand: UIKeyCommand) { addedKeyCommands.append(keyCommand) }
  /// Removes a command that was added.
  open func removeKeyCommand(_ keyCommand: UIKeyCommand) { addedKeyCommands.removeAll { $0 === keyCommand } }
  var addedKeyCommands: [UIKeyCommand] = []

  // MARK: Containment

  /// Makes `child` one of its children. Add the child's view next, then call the child's `didMove(toParent:)`.
  open func addChild(_ child: UIViewController) {
    guard child.parent !== self else { return }
    child.removeFromParent()
    child.willMove(toParent: self)
    children.append(child)
    child.parent = self
  }

  /// Leaves its parent. Call `willMove(toParent:)` and remove the view first.
  open func removeFromParent() {
    guard let oldParent = parent else { return }
    oldParent.children.removeAll { $0 === self }
    parent = nil
    didMove(toParent: nil)
  }

  /// Tells the controller and its children that its view is about to appear or disappear.
  open func beginAppearanceTransition(_ isAppearing: Bool, animated: Bool) {
    announceTransition(appearing: isAppearing, animated: animated)
  }
  /// Tells the controller and its children that the transition is over.
  open func endAppearanceTransition() { finishTransition() }
  /// Takes `new` as children in place of `old`, around `show`, which changes the views.
  func exchangeChildren(_ old: [UIViewController], for new: [UIViewController], show: () -> Void) {
    let (removed, added): ([UIViewController], [UIViewController]) = (
      old.filter { !new.contains($0) }, new.filter { !old.contains($0) }
    )
    for child in removed { child.willMove(toParent: nil) }
    for child in added { addChild(child) }
    show()
    for child in removed { child.removeFromParent() }
    for child in added { child.didMove(toParent: self) }
  }

  /// Called before the parent changes.
  open func willMove(toParent parent: UIViewController?) {}
  /// Called after the parent changed.
  open func didMove(toParent parent: UIViewController?) {}

  // MARK: Presentation

  /// How it is shown when presented.
  open var modalPresentationStyle: UIModalPresentationStyle = .automatic
  /// Whether Escape and clicks beside its sheet are kept from dismissing it.
  open var isModalInPresentation: Bool = false
  /// The size of its sheet or popover, if not zero.
  open var preferredContentSize: CGSize = .zero { didSet { outermost.modality.layer?.setNeedsLayout() } }
  /// The controller that is shown over it, or over the one that holds it.
  open var presentedViewController: UIViewController? { outermost.modality.presented }
  /// The controller over which it, or the one that holds it, is shown.
  open var presentingViewController: UIViewController? { outermost.modality.presenter }
  /// True during the appearance callbacks of its presentation.
  open var isBeingPresented: Bool { modality.isArriving }
  /// True during the appearance callbacks of its dismissal.
  open var isBeingDismissed: Bool { modality.isLeaving }
  /// The settings of its presentation, whatever the style.
  open var presentationController: UIPresentationController? { popoverPresentationController ?? modality.sheet }

  /// The settings of its sheet, if its style is a sheet's.
  open var sheetPresentationController: UISheetPresentationController? {
    modalPresentationStyle.fillsWindow || modalPresentationStyle == .popover ? nil : modality.sheet
  }

  /// The settings of its popover, if that is its style.
  open var popoverPresentationController: UIPopoverPresentationController? {
    modalPresentationStyle == .popover ? modality.popover : nil
  }

  /// Shows `controller` over the window, and keeps input from what is behind it.
  open func present(_ controller: UIViewController, animated flag: Bool, completion: (() -> Void)? = nil) {
    showModally(controller, animated: flag, completion: completion)
  }

  /// Takes away what it presents or, if nothing, itself.
  open func dismiss(animated flag: Bool, completion: (() -> Void)? = nil) {
    (outermost.modality.presented ?? outermost).modality.leave(animated: flag, completion: completion)
  }

  // MARK: Storyboards

  var storyboardScene: (any ControllerScene)?
  /// The storyboard that it came from.
  open internal(set) var storyboard: UIStoryboard?
  /// The nib that it was made with.
  open private(set) var nibName: String?
  /// The bundle of that nib.
  open private(set) var nibBundle: Bundle?
  /// A name that a storyboard may give it.
  open var restorationIdentifier: String?

  /// Whether a segue that the user has set off goes ahead.
  open func shouldPerformSegue(withIdentifier identifier: String, sender: Any?) -> Bool { true }
  /// Called when a segue's destination has been made, before it shows.
  open func prepare(for segue: UIStoryboardSegue, sender: Any?) {}

  /// Performs one of the segues of its scene.
  open func performSegue(withIdentifier identifier: String, sender: Any?) {
    guard storyboardScene?.performSegue(named: identifier, sender: sender) != true else { return }
    let remedy: String =
      storyboard == nil
      ? "Make the controller from its storyboard, or call show(_:sender:) or present(_:animated:)."
      : "Give the segue that identifier in the Attributes inspector."
    Misuse.report("\(type(of: self)) has no segue \"\(identifier)\". \(remedy)", in: viewIfLoaded?.scene)
  }

  // MARK: Title and editing

  /// The name of the screen, shown in the header bar and as the window's title.
  open var title: String? { didSet { navigationItem.title = title } }

  /// What the header bar shows for it.
  open private(set) lazy var navigationItem: UINavigationItem = UINavigationItem(owner: self)

  /// The buttons that its navigation controller's toolbar shows for it.
  open var toolbarItems: [UIBarButtonItem]? { didSet { parent?.viewIfLoaded?.setNeedsLayout() } }
  /// Its `tabBarItem`, whose class belongs to a higher layer.
  var ownTabBarItem: AnyObject?

  /// Sets `toolbarItems`.
  open func setToolbarItems(_ toolbarItems: [UIBarButtonItem]?, animated: Bool) { self.toolbarItems = toolbarItems }

  /// The nearest navigation controller that holds it.
  open var navigationController: UINavigationController? {
    parent as? UINavigationController ?? parent?.navigationController
  }

  /// Shows `controller` on top of this one: in its navigation controller, or else as a sheet.
  open func show(_ controller: UIViewController, sender: Any?) {
    guard let stack = self as? UINavigationController ?? navigationController, !controller.isDialog else {
      return present(controller, animated: true)
    }
    stack.pushViewController(controller, animated: true)
  }

  /// The nearest split view controller that holds it.
  open var splitViewController: UISplitViewController? {
    parent as? UISplitViewController ?? parent?.splitViewController
  }

  /// Shows `controller` beside the sidebar or, where there is none, on top of this one.
  open func showDetailViewController(_ controller: UIViewController, sender: Any?) {
    showBesideSidebar(controller, sender: sender)
  }

  /// A button that switches editing on and off.
  open private(set) lazy var editButtonItem: UIBarButtonItem = UIBarButtonItem(
    title: "Edit",
    primaryAction: UIAction { [weak self] _ in
      if let self { setEditing(!isEditing, animated: true) }
    })

  /// Whether the screen is being edited.
  open var isEditing: Bool {
    get { isInEditingMode }
    set { setEditing(newValue, animated: false) }
  }

  /// Switches editing on or off.
  open func setEditing(_ editing: Bool, animated: Bool) {
    isInEditingMode = editing
    editButtonItem.title = editing ? "Done" : "Edit"
    editButtonItem.style = editing ? .done : .plain
  }

  private var isInEditingMode: Bool = false

  // MARK: Hooks for Hoist's own subclasses

  /// The controller whose content the user is looking at.
  var frontmost: UIViewController { self }
  /// Whether its view has a header bar along the whole of its top.
  var providesTitleBar: Bool { false }
  /// Whether it is always presented, never pushed, and at the size that its view asks for.
  var isDialog: Bool { false }
  /// The user clicked beside its card.
  func backdropWasClicked() { modality.leaveIfAllowed() }
  var windowTitle: String? { frontmost.navigationItem.title ?? title }
}
