import 'pdfmake'
import 'pdfmake/interfaces'

// What pdfmake has gained since its published types.

declare module 'pdfmake' {
  export function registerUrlProtocol(
    protocol: string,
    handler: (url: string) => Promise<{ buffer: Uint8Array; url: string }>,
  ): void
}

declare module 'pdfmake/interfaces' {
  interface ContentColumns {
    snakingColumns?: boolean
  }
  interface Style {
    lineHeightMode?: 'fontHeight' | 'css'
  }
}
