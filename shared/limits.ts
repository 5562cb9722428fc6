/** Set well above real use. Input past one is refused by name, before any heavy work. */
export const LIMITS = {
  nameLength: 300,
  textLength: 500_000,
  nesting: 100,
  zoneCorners: 100_000,
  zoneTangles: 2000,
  zoneEdgePairs: 20_000_000,
  importRows: 200_000,
  fileBytes: 500 * 2 ** 20,
  unpackedBytes: 2 ** 30,
  archiveEntries: 50_000,
  tableBytes: 256 * 2 ** 20,
  imageBytes: 250 * 2 ** 20,
  imagePixels: 400_000_000,
  imageSide: 65_535,
  diceCount: 100,
  diceSides: 1000,
} as const
