import UIKit

// The listings of docs/exchanging-data.md, which are here to be compiled.

private func renderMap() -> Data { Data() }

@MainActor private func offerAndLoad(place: (name: String, id: Int), session: any UIDropSession) {
  var model: [String] = []
  let provider = NSItemProvider(object: place.name as NSString)
  provider.suggestedName = place.name
  provider.registerDataRepresentation(for: .png) { completion in
    completion(renderMap(), nil)  // off the main queue, and only if a receiver wants the image
    return nil  // or a Progress, to report on and cancel slow work
  }

  session.loadObjects(ofClass: String.self) { names in  // on the main queue, in item order
    model.append(contentsOf: names)
  }
}

private func declareType() -> UTType {
  let recipe = UTType(
    exportedAs: "com.example.recipe", conformingTo: .json, mimeType: "application/x-recipe", filenameExtension: "recipe"
  )
  return recipe
}

@MainActor private func moveFiles(
  provider: NSItemProvider, dropped: NSItemProvider, tableView: UITableView, folder: URL
) {
  provider.allowFileMove { tableView.reloadData() }  // going out: called once the file has left

  tableView.addInteraction(FileMoveInteraction())  // coming in: Shift asks for a move
  dropped.takeFile(into: folder) { url, error in  // moves if the user asked, and otherwise copies
    print(url?.path ?? error?.localizedDescription ?? "")
  }
}
