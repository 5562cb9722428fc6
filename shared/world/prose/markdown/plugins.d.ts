declare module 'markdown-it-footnote' {
  export default function footnotes(parser: import('./parser').Parser): void
}

declare module 'markdown-it-mark' {
  export default function highlights(parser: import('./parser').Parser): void
}
