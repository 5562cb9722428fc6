import regular from '@expo-google-fonts/alegreya/400Regular/Alegreya_400Regular.ttf?inline'
import italic from '@expo-google-fonts/alegreya/400Regular_Italic/Alegreya_400Regular_Italic.ttf?inline'
import bold from '@expo-google-fonts/alegreya/700Bold/Alegreya_700Bold.ttf?inline'
import boldItalic from '@expo-google-fonts/alegreya/700Bold_Italic/Alegreya_700Bold_Italic.ttf?inline'
import spare from 'dejavu-fonts-ttf/ttf/DejaVuSerifCondensed.ttf?inline'
import type { Font } from 'fontkit'
import type { TFontDictionary } from 'pdfmake/interfaces'
import { bytesOfDataUrl } from '../data-url'

// pdfmake requires fontkit too, and Node 20 takes a static import beside that for a cycle.
const { create } = await import('fontkit')

/** By the addresses that pdfmake asks for. */
export const FONT_FILES = {
  'font:regular': bytesOfDataUrl(regular),
  'font:italic': bytesOfDataUrl(italic),
  'font:bold': bytesOfDataUrl(bold),
  'font:bold-italic': bytesOfDataUrl(boldItalic),
  'font:spare': bytesOfDataUrl(spare),
}
export type FontFile = keyof typeof FONT_FILES

/** Alegreya has Latin, Greek and Cyrillic. DejaVu adds their rarer letters, phonetics, Armenian and Georgian. */
export const FAMILIES = {
  book: {
    normal: 'font:regular',
    italics: 'font:italic',
    bold: 'font:bold',
    bolditalics: 'font:bold-italic',
  },
  spare: { normal: 'font:spare', italics: 'font:spare', bold: 'font:spare', bolditalics: 'font:spare' },
} satisfies TFontDictionary
export type Family = keyof typeof FAMILIES

const FACES = Object.entries(FAMILIES).map(([family, styles]): [Family, Font[]] => [
  family as Family,
  Object.values(styles).map((file) => create(FONT_FILES[file as FontFile]) as Font),
])

/** The first family that has, in every style, a letter and all of its accents. */
export function familyFor(letter: string): Family | undefined {
  const points = [...letter].map((character) => character.codePointAt(0) as number)
  return FACES.find(([, faces]) =>
    faces.every((face) => points.every((point) => face.hasGlyphForCodePoint(point))),
  )?.[0]
}
