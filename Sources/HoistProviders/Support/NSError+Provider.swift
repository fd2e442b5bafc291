import Foundation

extension NSError {
  /// The error of a load that cannot be satisfied.
  package static func itemUnavailable(_ reason: String, underlying: (any Error)? = nil) -> NSError {
    provider(.itemUnavailableError, reason, underlying: underlying)
  }

  static func provider(_ code: NSItemProvider.ErrorCode, _ reason: String, underlying: (any Error)? = nil) -> NSError {
    var details: [String: Any] = [NSLocalizedDescriptionKey: reason]
    details[NSUnderlyingErrorKey] = underlying
    return NSError(domain: NSItemProvider.errorDomain, code: code.rawValue, userInfo: details)
  }

  /// The error of a load whose source failed, or answered with neither a value nor an error.
  static func cannotLoad(_ typeIdentifier: String, because cause: (any Error)?) -> NSError {
    if let own: NSError = cause.map({ $0 as NSError }), own.domain == NSItemProvider.errorDomain { return own }
    let reason: String = cause?.localizedDescription ?? "Its source gave no value."
    return itemUnavailable("Cannot load a representation of type \(typeIdentifier). \(reason)", underlying: cause)
  }

  static var loadCancelled: NSError {
    itemUnavailable("The load was cancelled.", underlying: CocoaError(.userCancelled))
  }

  /// The error for the system call that has just failed.
  static func lastSystemError(_ action: String) -> NSError {
    let code: Int32 = errno
    let cause = NSError(domain: NSPOSIXErrorDomain, code: Int(code))
    return itemUnavailable("Cannot \(action): \(String(cString: strerror(code))).", underlying: cause)
  }
}
