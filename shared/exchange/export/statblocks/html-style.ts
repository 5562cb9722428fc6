import italic from '@fontsource/alegreya/files/alegreya-latin-400-italic.woff2?inline'
import regular from '@fontsource/alegreya/files/alegreya-latin-400-normal.woff2?inline'
import bold from '@fontsource/alegreya/files/alegreya-latin-700-normal.woff2?inline'
import extendedRegular from '@fontsource/alegreya/files/alegreya-latin-ext-400-normal.woff2?inline'
import extendedBold from '@fontsource/alegreya/files/alegreya-latin-ext-700-normal.woff2?inline'
import { INK } from '../format'

const face = (family: string, url: string, variant = ''): string =>
  `@font-face { font-family: ${family}; src: url(${url}); ${variant} }`

/** Latin is embedded. The reader's own fonts set every other script. */
export const HTML_STYLE = `
${face('Book', regular)}
${face('Book', bold, 'font-weight: 700')}
${face('Book', italic, 'font-style: italic')}
${face('BookExtended', extendedRegular)}
${face('BookExtended', extendedBold, 'font-weight: 700')}
* { box-sizing: border-box; margin: 0 }
body { padding: 24px; background: ${INK.tint}; color: ${INK.text}; overflow-wrap: anywhere;
  font: 16px/1.32 Book, BookExtended, Georgia, serif; font-variant-numeric: lining-nums }
header, nav, main { max-width: 1400px; margin: 0 auto 20px }
header, nav { text-align: center }
h1, h2, h3, th, a, .rows strong { color: ${INK.rubric} }
h1 { font-size: 2.4em; line-height: 1.1 }
header p, .byline, article footer { color: ${INK.muted} }
nav a { display: inline-block; margin: 0 0.5em; text-decoration-color: ${INK.rule} }
main { columns: 400px; column-gap: 20px }
main:has(> :only-child) { max-width: 520px }
article { margin-bottom: 20px; padding: 14px 18px; border: 1px solid ${INK.rule};
  border-block: 4px double ${INK.rubric}; background: #fffdf7; break-inside: avoid; display: flow-root }
section img { max-width: 100%; vertical-align: top }
article > :is(img, svg) { float: right; width: 84px; height: 84px; margin: 0 0 8px 12px }
article > img { object-fit: cover; object-position: top; border: 1px solid ${INK.rule} }
article footer { display: none; margin-top: 8px; font-size: 0.8em; text-align: right }
h2 { font-size: 1.6em; line-height: 1.1 }
table, .rows, section { clear: both; margin-top: 10px }
table { width: 100%; border-collapse: collapse; background: ${INK.tint}; text-align: center }
th { padding-top: 4px; font-size: 0.8em; letter-spacing: 0.06em }
td { padding-bottom: 4px; font-size: 1.15em }
.rows { display: grid; grid-template-columns: 1fr 1fr; column-gap: 12px }
.rows p { padding-left: 1em; text-indent: -1em }
.long { grid-column: span 2 }
h3 { border-bottom: 1px solid; font-size: 0.85em; letter-spacing: 0.09em; text-transform: uppercase }
section p { margin-top: 5px }
section table { background: none; text-align: left }
section td { padding: 0 8px 3px 0; border-bottom: 1px solid ${INK.rule}; font-size: 1em; vertical-align: top;
  overflow-wrap: break-word }
.secret h3, .secret strong, .secret-part { color: ${INK.secret} }
@page { margin: 12mm }
@media print {
  body { padding: 0; background: none; font-size: 8.5pt; line-height: 1.2 }
  nav { display: none }
  header { margin-bottom: 8pt }
  main { columns: 2; column-gap: 8pt }
  article { margin-bottom: 8pt; padding: 5pt 9pt }
  table, .rows, section { margin-top: 4pt }
  section p { margin-top: 2pt }
}`
