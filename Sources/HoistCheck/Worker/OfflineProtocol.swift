import Foundation
import FoundationNetworking

/// Fails each request for the network, as a device in flight mode does.
final class OfflineProtocol: URLProtocol {
  /// A session with a configuration of its own goes to libcurl without asking the registered classes. Given a proxy
  /// of a kind that it does not know, libcurl fails before it looks up a name or opens a socket.
  static let environment: [String: String] = ["all_proxy": "offline://none"]

  static func install() { _ = URLProtocol.registerClass(Self.self) }

  override class func canInit(with request: URLRequest) -> Bool {
    !["file", "data"].contains(request.url?.scheme?.lowercased())
  }

  override class func canonicalRequest(for request: URLRequest) -> URLRequest { request }
  override func startLoading() { client?.urlProtocol(self, didFailWithError: URLError(.notConnectedToInternet)) }
  override func stopLoading() {}
}
