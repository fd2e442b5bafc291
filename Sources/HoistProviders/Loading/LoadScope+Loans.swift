extension LoadScope {
  /// A scope's hold on a provider that stays the app's own object.
  struct Loan: Sendable {
    fileprivate(set) weak var scope: LoadScope?

    /// Nil once the session has ended and its loads are done, when the provider is the app's to use again.
    var activeScope: LoadScope? { scope.flatMap { $0.state.withLock { $0.isOver } ? nil : $0 } }
  }

  /// Has the loads of `provider` itself obey this scope, for as long as the session lasts.
  package func borrow(_ provider: NSItemProvider) { provider.borrower.withLock { $0.scope = self } }
}
