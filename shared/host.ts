/** A file passing to or from the GM's disk. Paths stay in the host. */
export interface NamedFile {
  name: string
  bytes: Uint8Array
}

export interface FileFilter {
  label: string
  /** Without the dot. */
  extensions: string[]
}

/** All that the renderer may ask of the outside. */
export interface Host {
  /** Stores an original image, and returns its SHA-256. */
  putAsset(bytes: Uint8Array): Promise<string>
  getAsset(hash: string): Promise<Uint8Array>
  /** Asks the GM for files; none if they cancel. */
  openFiles(request: { filters: FileFilter[]; multiple?: boolean }): Promise<NamedFile[]>
  /** Asks the GM where to save; false if they cancel. */
  saveFile(file: NamedFile): Promise<boolean>
}
