extension UIApplication {
  /// Posted when launch is over.
  public nonisolated static let didFinishLaunchingNotification: Notification.Name = named("DidFinishLaunching")
  /// Posted at launch, before the app takes input.
  public nonisolated static let willEnterForegroundNotification: Notification.Name = named("WillEnterForeground")
  /// Posted at launch, as the app begins to take input.
  public nonisolated static let didBecomeActiveNotification: Notification.Name = named("DidBecomeActive")
  /// Posted first when the last window has closed.
  public nonisolated static let willResignActiveNotification: Notification.Name = named("WillResignActive")
  /// Posted second when the last window has closed.
  public nonisolated static let didEnterBackgroundNotification: Notification.Name = named("DidEnterBackground")
  /// Posted last before the process exits.
  public nonisolated static let willTerminateNotification: Notification.Name = named("WillTerminate")

  private nonisolated static func named(_ event: String) -> Notification.Name {
    Notification.Name("UIApplication\(event)Notification")
  }

  func post(_ names: Notification.Name...) {
    for name in names { NotificationCenter.default.post(name: name, object: self) }
  }
}
