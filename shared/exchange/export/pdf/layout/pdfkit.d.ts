// What PDFKit has gained since its published types.

declare module 'pdfkit/output' {
  export function toBytes(document: PDFKit.PDFDocument): Promise<Uint8Array>
}

declare namespace PDFKit.Mixins {
  interface AnnotationOption {
    Subtype?: string
    Dest?: string
  }
  interface PDFImage {
    /** An image that the file holds once, however often it is drawn. */
    openImage(bytes: Uint8Array): ImageSrc
  }
}
