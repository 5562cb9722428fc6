import type { Draft, FogStroke, InputOf, Pin, Point } from '@shared/campaign'

const onCoast = (x: number, y: number): Pin => ({ mapId: 'coast', at: [x, y] })
const onIsle = (x: number, y: number): Pin => ({ mapId: 'isle', at: [x, y] })
const inRealm = (x: number, y: number): Pin => ({ mapId: 'undertow', at: [x, y] })

const travelled = (radius: number, ...path: Point[]): FogStroke => ({ lifts: true, radius, path })

const MAPS: InputOf<'maps'>[] = [
  {
    id: 'coast',
    name: 'The Sallow Coast',
    background: { kind: 'terrain', seed: 'marrow' },
    scale: { metresPerUnit: 40, unit: 'km' },
    revealed: true,
    fog: {
      strokes: [
        // The fen, the coast road to the abbey, the river up to the ford, and the crossing to the isle.
        travelled(125, [175, 300], [190, 175], [310, 175], [460, 270], [680, 295]),
        travelled(80, [470, 290], [545, 400], [598, 508]),
        travelled(85, [700, 280], [835, 185]),
      ],
    },
  },
  {
    id: 'isle',
    name: 'Widow’s Isle',
    background: { kind: 'terrain', seed: 'ember' },
    scale: { metresPerUnit: 6, unit: 'm' },
    locationId: 'widows-isle',
  },
  {
    id: 'undertow',
    name: 'The Undertow',
    background: { kind: 'terrain', seed: 'sallow' },
    realm: true,
    base: 5,
  },
]

const LOCATIONS: InputOf<'locations'>[] = [
  {
    id: 'saltgate',
    name: 'Saltgate',
    icon: 'town',
    pin: onCoast(462, 262),
    spiritName: 'The Din',
    tags: ['port'],
    revealed: true,
    notes:
      'A walled port of thirty thousand, rich on salt and eels. Its harbour bell was cast from the one that hung in the [[Drowned Chapel]].',
  },
  {
    id: 'gaff',
    name: 'The Gaff and Lantern',
    icon: 'inn',
    parentId: 'saltgate',
    revealed: true,
    notes: 'The party’s lodgings. Ask for a room at the front.',
  },
  {
    id: 'cellar',
    name: 'The Salt Cellar',
    icon: 'cave',
    parentId: 'gaff',
    dark: true,
    shift: -3,
    secrets: 'The old bell’s clapper is bricked up behind the third cask.',
  },
  {
    id: 'marrow-fen',
    name: 'Marrow Fen',
    icon: 'village',
    pin: onCoast(262, 208),
    tags: ['fen'],
    revealed: true,
    notes: 'Ninety eel-catchers in houses on stilts. Nobody whistles after dark.',
  },
  {
    id: 'chapel',
    name: 'Drowned Chapel',
    icon: 'ruin',
    parentId: 'marrow-fen',
    pin: onCoast(312, 160),
    spiritName: 'The Bell Below',
    tags: ['fen'],
    revealed: true,
    notes:
      'Only its tower stands above the mere. The water rose on an equinox night, forty years ago, with the whole parish at prayer. %%[[Mother Annis Vey]] had barred the doors.%%',
    secrets: 'Hang the clapper in the tower again and the congregation can leave.',
  },
  {
    id: 'eel-mill',
    name: 'Eelpot Mill',
    icon: 'mill',
    pin: onCoast(168, 152),
    base: 'frontier',
    tags: ['fen'],
    revealed: true,
    notes: 'The wheel turns backwards before a death.',
  },
  {
    id: 'harrow-ford',
    name: 'Harrow Ford',
    icon: 'bridge',
    pin: onCoast(598, 508),
    revealed: true,
    notes:
      'A market town where two rivers meet. Tolls are paid twice: once to the reeve, and once to the water.',
  },
  {
    id: 'abbey',
    name: 'Abbey of the Last Lamp',
    icon: 'temple',
    pin: onCoast(690, 290),
    base: 'village',
    holy: true,
    revealed: true,
    notes:
      'Twelve sisters tend the light on the point. It is the one place on the coast where no spirit can listen.',
  },
  {
    id: 'sisters',
    name: 'The Nine Sisters',
    icon: 'stones',
    pin: onCoast(398, 452),
    sacred: true,
    spiritName: 'The Long Dance',
    notes: 'Eight standing stones. Everyone who counts them gets nine.',
  },
  {
    id: 'barrow',
    name: 'Kingsrest Barrow',
    icon: 'grave',
    pin: onCoast(585, 612),
    dark: true,
    secrets: 'The king is not in it. His guardian has not been told.',
  },
  {
    id: 'mine',
    name: 'Old Tinder Mine',
    icon: 'mine',
    pin: onCoast(283, 408),
    dark: true,
    notes: 'Closed since the fire in the ninth gallery, which is still burning.',
  },
  {
    id: 'hush',
    name: 'The Hushwood',
    icon: 'forest',
    pin: onCoast(150, 338),
    spiritName: 'The Choir',
    revealed: true,
    notes: 'No bird sings here. On the spirit side, they never stop.',
  },
  {
    id: 'lodge',
    name: 'Osier Ring',
    icon: 'camp',
    pin: onCoast(838, 596),
    sacred: true,
    notes: 'A ring of turf huts, where the fen’s animists are taught.',
  },
  {
    id: 'crowfield',
    name: 'Crowfield',
    icon: 'battle',
    pin: onCoast(812, 488),
    notes: 'Two armies met here and neither went home. Nothing has been sown since.',
  },
  {
    id: 'widows-isle',
    name: 'Widow’s Isle',
    icon: 'harbour',
    pin: onCoast(835, 178),
    revealed: true,
    notes: 'Where the sea returns what it takes, a year late.',
  },
  {
    id: 'beacon',
    name: 'Wrecker’s Beacon',
    icon: 'tower',
    parentId: 'widows-isle',
    pin: onIsle(570, 500),
    shift: -2,
    condition: { kind: 'night' },
  },
  { id: 'strand', name: 'Bone Strand', icon: 'grave', parentId: 'widows-isle', pin: onIsle(720, 282) },
  {
    id: 'stair',
    name: 'The Wet Stair',
    icon: 'portal',
    pin: inRealm(420, 300),
    face: 'spirit',
    notes: 'Three hundred steps, each a little more like water.',
  },
  {
    id: 'court',
    name: 'Court of Lost Things',
    icon: 'castle',
    pin: inRealm(700, 250),
    face: 'spirit',
    secrets: 'Everything the party has ever mislaid is here, labelled.',
  },
]

const CROSSINGS: InputOf<'crossings'>[] = [
  { id: 'font', name: 'Through the font', fromId: 'chapel', toId: 'stair', condition: { kind: 'night' } },
  { id: 'washed-up', name: 'Washed ashore', fromId: 'court', toId: 'strand', oneWay: true },
  { id: 'carters-road', name: 'The carters’ road', fromId: 'barrow', toId: 'court', closed: true },
]

/** The chapel stands in water, so this is the party's only way out on foot. */
const CAUSEWAY: InputOf<'routes'> = {
  id: 'causeway',
  kind: 'path',
  mapId: 'coast',
  path: [
    [312, 160],
    [292, 188],
    [262, 208],
  ],
}

export function addPlaces(draft: Draft): void {
  for (const map of MAPS) draft.put('maps', map)
  for (const location of LOCATIONS) draft.put('locations', location)
  for (const crossing of CROSSINGS) draft.put('crossings', crossing)
  draft.put('routes', CAUSEWAY)
}
