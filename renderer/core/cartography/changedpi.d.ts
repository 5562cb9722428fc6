declare module 'changedpi' {
  /** The same PNG or JPEG with this resolution in its header. The pixels are not encoded again. */
  export function changeDpiBlob(blob: Blob, dpi: number): Promise<Blob>
}
