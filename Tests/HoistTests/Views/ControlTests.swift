import HoistTesting
import Testing
import UIKit

@MainActor @Suite struct ControlTests {
  @Test func controlsReportWhatTheUserDoes() throws {
    final class Listener: NSObject, UISearchBarDelegate {
      var texts: [String] = []
      func searchBar(_ searchBar: UISearchBar, textDidChange searchText: String) { texts.append(searchText) }
    }
    let (holder, listener) = (UIViewController(), Listener())
    let (toggle, bar) = (UISwitch(), UISearchBar(frame: CGRect(x: 0, y: 50, width: 200, height: 46)))
    toggle.addAction(UIAction { [unowned toggle] _ in listener.texts.append("\(toggle.isOn)") }, for: .valueChanged)
    bar.delegate = listener
    [toggle, bar].forEach(holder.view.addSubview)
    let stage = Stage(holder)
    try stage.tap(toggle)
    try stage.search(for: "os", in: bar)
    stage.press(.escape)
    #expect(listener.texts == ["true", "os", ""])
  }
}
