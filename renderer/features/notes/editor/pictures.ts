import { isolateHistory } from '@codemirror/commands'
import { EditorView, type Command } from '@codemirror/view'
import { chooseImageFile, droppedImages } from '@renderer/core/images'
import { showError } from '@renderer/core/ui/overlays/toasts'
import { embedPictures } from '../embed-pictures'

/** Embeds the files in place of the selection. Returns whether there were any. */
function insert(view: EditorView, files: File[]): boolean {
  const write = (embeds: string): void => {
    view.focus()
    view.dispatch(view.state.replaceSelection(embeds), { annotations: isolateHistory.of('full') })
  }
  embedPictures(files, () => view.dom.isConnected, write).catch(showError)
  return files.length > 0
}

export const choosePicture: Command = (view) => {
  chooseImageFile()
    .then((file) => file && insert(view, [file]))
    .catch(showError)
  return true
}

export const pictureIntake = EditorView.domEventHandlers({
  paste: (event, view) => insert(view, droppedImages(event)),
  drop(event, view) {
    const files = droppedImages(event)
    if (files.length > 0) view.dispatch({ selection: { anchor: view.posAtCoords(event, false) } })
    return insert(view, files)
  },
})
