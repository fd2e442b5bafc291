/// Slides a split view's sidebar over its screen, where there is no room for the two side by side.
///
/// A resting drag opens and closes it too, so items can still be taken from either column to the other.
@MainActor final class SidebarDrawer {
  private unowned let container: UIView
  /// Dims the screen, and takes the clicks that are meant to close the drawer.
  private let shade: UIControl = UIControl()
  private let button: UIBarButtonItem = UIBarButtonItem(
    title: "Show Sidebar", image: UIImage(systemName: "sidebar.left"))
  /// Both are nil while the columns stand side by side.
  private weak var sidebar: UINavigationController?
  private weak var screen: UINavigationController?
  private weak var formerResponder: UIResponder?
  private(set) var isOpen: Bool = false

  init(in container: UIView) {
    self.container = container
    button.primaryAction = UIAction { [weak self] _ in self?.setOpen(true) }
    button.isSpringLoaded = true
    shade.backgroundColor = .dimming
    shade.layer.zPosition = 1
    shade.addAction(UIAction { [weak self] _ in self?.setOpen(false) }, for: .touchUpInside)
    shade.addInteraction(UISpringLoadedInteraction { [weak self] _, _ in self?.setOpen(false) })
  }

  /// Takes charge of two columns or, with no sidebar, gives them up. Call it at each layout of the container.
  func serve(_ sidebar: UINavigationController?, over screen: UINavigationController?) {
    shade.frame = container.bounds
    let screen: UINavigationController? = sidebar == nil ? nil : screen
    guard sidebar !== self.sidebar || screen !== self.screen else { return }
    let staysOpen: Bool = isOpen && sidebar === self.sidebar
    cover(false)
    self.screen?.navigationBar.sidebarButton = nil
    (self.sidebar, self.screen) = (sidebar, screen)
    screen?.navigationBar.sidebarButton = button
    if staysOpen { cover(true) } else { releaseKeyboard() }
  }

  func setOpen(_ opens: Bool) {
    guard opens != isOpen, let panel = sidebar?.view else { return }
    let pictures: [UIView] = opens ? [] : [shade, panel].map(SnapshotView.init(of:))
    cover(opens)
    container.setNeedsLayout()
    AnimationBlock.run(nil) { container.layoutIfNeeded() }
    guard opens else {
      releaseKeyboard()
      pictures.forEach(container.addSubview)
      return AnimationBlock.run(.settle) {
        pictures[0].alpha = 0
        pictures[1].center = outOfSight(pictures[1].pose).center
      } completion: {
        for picture in pictures { picture.removeFromSuperview() }
      }
    }
    var clear: Pose = shade.pose
    clear.alpha = 0
    shade.playEntrance(from: clear)
    panel.playEntrance(from: outOfSight(panel.pose))
    formerResponder = container.window?.firstResponder
    panel.tabOrder.first { $0.canBecomeFirstResponder }?.becomeFirstResponder()
  }

  private func cover(_ covers: Bool) {
    isOpen = covers
    screen?.view.isInert = covers
    sidebar?.view.layer.zPosition = covers ? 2 : 0
    if covers { container.addSubview(shade) } else { shade.removeFromSuperview() }
  }

  /// The keys must not go to a sidebar that cannot be seen.
  private func releaseKeyboard() {
    guard let panel = sidebar?.viewIfLoaded, panel.firstInTree(where: \.isFirstResponder) != nil else { return }
    if formerResponder?.becomeFirstResponder() != true { panel.endEditing(true) }
    formerResponder = nil
  }

  private func outOfSight(_ pose: Pose) -> Pose {
    var hidden: Pose = pose
    hidden.center.x += container.isRightToLeft ? pose.size.width : -pose.size.width
    return hidden
  }
}
