import Foundation

/// A selector, in a form in which Interface Builder's spelling and the adapter's agree.
///
/// Objective-C puts "With" before a first label unless that is a preposition, so the word is left out of both.
package func actionName(ofSelector selector: String) -> String { selector.lowercased().replacing("with", with: "") }
