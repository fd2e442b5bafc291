/// The top of a view tree, shown in a desktop window.
@preconcurrency @MainActor open class UIWindow: UIView {
  /// The scene that shows it. The scene keeps its windows alive while they are open.
  private(set) weak var attachedScene: Scene?
  package private(set) var host: (any WindowHost)?
  package internal(set) weak var firstResponder: UIResponder? {
    didSet {
      guard firstResponder !== oldValue else { return }
      if firstResponder != nil { isFocusElsewhere = false }
      focusDidMove(from: oldValue)
      host?.focus(firstResponder as? UIView)
    }
  }
  /// Whether the desktop's focus is on something other than the first responder, such as a button inside it.
  package var isFocusElsewhere: Bool = false { didSet { if isFocusElsewhere != oldValue { focusDidMove(from: nil) } } }
  /// Whether the desktop has given the keyboard to another window.
  package var isInBackground: Bool = false { didSet { if isInBackground != oldValue { focusDidMove(from: nil) } } }
  var focusRing: FocusRing?
  /// Whether it was made visible with no scene to show it, as unit tests written for iOS do.
  private var isShownAlone: Bool = false

  /// Creates a window that opens at the size of `frame`, or at the default size if that is empty.
  public override init(frame: CGRect) {
    super.init(frame: CGRect(origin: .zero, size: frame.isEmpty ? UIScreen.main.bounds.size : frame.size))
    window = self
    backgroundColor = .systemBackground
  }

  /// Creates a window of the default size.
  public required convenience init?(coder: NSCoder) { self.init(frame: .zero) }

  /// The controller whose view fills the window.
  open var rootViewController: UIViewController? {
    didSet {
      guard rootViewController !== oldValue, host != nil || isShownAlone else { return }
      oldValue?.modality.presented?.modality.leave(animated: false, completion: nil)
      oldValue?.viewIfLoaded?.removeFromSuperview()
      show(rootViewController)
    }
  }

  /// The scene that it was made for.
  open weak var windowScene: UIWindowScene?

  /// Hiding an open window closes it, and showing one opens it.
  open override var isHidden: Bool {
    didSet { if isHidden { host?.close() } else if host == nil { makeKeyAndVisible() } }
  }

  /// The manager that everything in the window shares.
  open override var undoManager: UndoManager? { ownUndoManager }
  private lazy var ownUndoManager: UndoManager = UndoManager()

  /// The application.
  open override var next: UIResponder? { UIApplication.shared }

  /// Opens the window if need be, and brings it to the front.
  open func makeKeyAndVisible() {
    if isHidden { isHidden = false }
    if host == nil { Scene.current?.windowSystem.open(self) }
    host?.present()
    guard host == nil, !isShownAlone else { return }
    isShownAlone = true
    show(rootViewController)
  }

  /// Whether its own header bar should serve as the title bar.
  package var drawsTitleBar: Bool { rootViewController?.providesTitleBar ?? false }

  /// Shows the window's content in `host`.
  package func attach(to host: any WindowHost, in scene: Scene) {
    self.host = host
    attachedScene = scene
    isShownAlone = false
    scene.add(self)
    scene.run { show(rootViewController) }
    scene.clock.requestFrame()
  }

  /// The host has gone. Any drag over the window ends, and its controllers disappear.
  package func detach() {
    guard let scene = attachedScene else { return }
    scene.run {
      scene.remove(self)
      rootViewController?.modality.presented?.modality.leave(animated: false, completion: nil)
      rootViewController?.viewIfLoaded?.removeFromSuperview()
    }
    host = nil
    attachedScene = nil
  }

  /// Passes the topmost controller's title to the host.
  func updateTitle() { host?.setTitle(rootViewController?.windowTitle) }

  private func show(_ controller: UIViewController?) {
    guard let controller else { return }
    controller.view.frame = bounds
    controller.view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    insertSubview(controller.view, at: 0)
    updateTitle()
  }
}
