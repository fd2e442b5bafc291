import Foundation

extension Result where Failure == any Error {
  /// A handler's answer in Objective-C's style. An error overrules a value, and neither is an error too.
  init(answer value: Success?, error: (any Error)?, for type: UTType) {
    if let value, error == nil {
      self = .success(value)
    } else {
      self = .failure(NSError.cannotLoad(type.identifier, because: error))
    }
  }

  init(awaiting work: () async throws -> Success) async {
    do { self = .success(try await work()) } catch { self = .failure(error) }
  }

  var value: Success? { try? get() }

  var error: (any Error)? {
    if case .failure(let error) = self { error } else { nil }
  }
}
