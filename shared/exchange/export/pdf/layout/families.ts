type FontFile = () => Promise<{ default: Uint8Array }>

export interface Family {
  /** The letters for which it is worth loading. */
  script: RegExp
  /** The least that keeps its lines apart. */
  lineHeight: number
  regular: FontFile
  /** Without one, the regular letters are thickened. */
  bold?: FontFile
  italic?: FontFile
  boldItalic?: FontFile
}

export const BOOK: Family = {
  script: /./su,
  lineHeight: 0,
  regular: () => import('@expo-google-fonts/alegreya/400Regular/Alegreya_400Regular.ttf?bytes'),
  bold: () => import('@expo-google-fonts/alegreya/700Bold/Alegreya_700Bold.ttf?bytes'),
  italic: () => import('@expo-google-fonts/alegreya/400Regular_Italic/Alegreya_400Regular_Italic.ttf?bytes'),
  boldItalic: () => import('@expo-google-fonts/alegreya/700Bold_Italic/Alegreya_700Bold_Italic.ttf?bytes'),
}

/** Rarer Latin, Greek and Cyrillic letters, phonetics, symbols, Armenian and Georgian. */
const SPARE: Family = {
  script: /./su,
  lineHeight: 0,
  regular: () => import('dejavu-fonts-ttf/ttf/DejaVuSerifCondensed.ttf?bytes'),
}

/** Ticks, skulls, crossed swords, dice and the like. */
const DINGBATS: Family = {
  script: /[\u2600-\u27bf]/u,
  lineHeight: 0,
  regular: () => import('dejavu-fonts-ttf/ttf/DejaVuSansCondensed.ttf?bytes'),
}

const HEBREW: Family = {
  script: /[\p{scx=Hebrew}₪]/u,
  lineHeight: 1.3,
  regular: () =>
    import('@expo-google-fonts/noto-serif-hebrew/400Regular/NotoSerifHebrew_400Regular.ttf?bytes'),
  bold: () => import('@expo-google-fonts/noto-serif-hebrew/700Bold/NotoSerifHebrew_700Bold.ttf?bytes'),
}

const ARABIC: Family = {
  script: /\p{scx=Arabic}/u,
  lineHeight: 1.5,
  regular: () =>
    import('@expo-google-fonts/noto-naskh-arabic/400Regular/NotoNaskhArabic_400Regular.ttf?bytes'),
  bold: () => import('@expo-google-fonts/noto-naskh-arabic/700Bold/NotoNaskhArabic_700Bold.ttf?bytes'),
}

// These three are large, so they come in one weight. None is a WOFF2, of which fontkit cannot cut a small subset.

const HAN = {
  script: /[\p{scx=Han}\p{sc=Bopomofo}\u2460-\u26ff\u3000-\u33ff\ufe30-\ufe4f\uff00-\uffef※]/u,
  lineHeight: 1.4,
}

/** The whole font, simplified and traditional: those cut down for the web lack the rare letters of which names are made. */
const CHINESE: Family = {
  ...HAN,
  regular: () => import('@expo-google-fonts/noto-serif-sc/400Regular/NotoSerifSC_400Regular.ttf?bytes'),
}

const JAPANESE: Family = {
  ...HAN,
  regular: () => import('@fontsource/noto-serif-jp/files/noto-serif-jp-japanese-400-normal.woff?bytes'),
}

/** The letters of Japanese names, such as 𠮷, that lie beyond Unicode's first plane. The font is cut across them. */
const RARE_JAPANESE: Family[] = [
  () => import('@fontsource/noto-serif-jp/files/noto-serif-jp-1-400-normal.woff?bytes'),
  () => import('@fontsource/noto-serif-jp/files/noto-serif-jp-0-400-normal.woff?bytes'),
].map((regular) => ({ ...HAN, regular }))

const KOREAN: Family = {
  script: /\p{sc=Hangul}/u,
  lineHeight: 1.4,
  regular: () => import('@fontsource/noto-serif-kr/files/noto-serif-kr-korean-400-normal.woff?bytes'),
}

const USUAL_ORDER = [BOOK, HEBREW, ARABIC, KOREAN, SPARE, DINGBATS, CHINESE, JAPANESE, ...RARE_JAPANESE]
const JAPANESE_ORDER = [BOOK, HEBREW, ARABIC, KOREAN, SPARE, DINGBATS, JAPANESE, CHINESE, ...RARE_JAPANESE]

/** The families to try for each letter of a paragraph. Japanese, known by its kana, draws some Chinese letters its own way. */
export const familiesFor = (paragraph: string): Family[] =>
  /[\u3041-\u30fa]/.test(paragraph) ? JAPANESE_ORDER : USUAL_ORDER

const EAST_ASIAN = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Bopomofo}\p{sc=Hangul}]/gu

/** The files for a text's Chinese, Japanese and Korean letters, in the order to try them. */
export function eastAsianFontsFor(text: string): FontFile[] {
  const letters = text.match(EAST_ASIAN)?.join('') ?? ''
  return familiesFor(letters)
    .filter((family) => family !== BOOK && family !== SPARE && family.script.test(letters))
    .map(({ regular }) => regular)
}
