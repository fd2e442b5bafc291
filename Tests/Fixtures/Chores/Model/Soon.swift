import Foundation

/// A delay in a file that does not import UIKit.
func soon(_ done: @escaping @MainActor () -> Void) { DispatchQueue.main.asyncAfter(deadline: .now() + 0.01) { done() } }
