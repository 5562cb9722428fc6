import { twoColourPng } from '@shared/base/images/testing/files'

const corners = [0, 100].flatMap((y) => [0, 100, 200].map((x) => ({ p: [x, y] })))
export const world = {
  info: { mapName: 'Isle', mapId: 7, seed: 5, width: 200, height: 100 },
  settings: { distanceUnit: 'km', distanceScale: 3, populationRate: 1000, urbanization: 1 },
  notes: ['burg1', 'marker0', 'stateLabel1', 'river1'].map((id) => ({ id, name: 'Lore', legend: 'A wight' })),
  pack: {
    vertices: corners,
    cells: [
      { v: [0, 1, 4, 3], p: [50, 50], h: 30, biome: 1, pop: 5, state: 1 },
      { v: [1, 2, 5, 4], p: [150, 50], h: 30, biome: 1, pop: 5, state: 2 },
    ],
    biomes: [
      { name: 'Sea', color: '#000011' },
      { name: 'Grass', color: '#00aa00' },
    ],
    states: [{ name: 'Neutrals' }, { name: 'Wick' }, { name: 'Tol' }],
    burgs: [
      0,
      ...['Ash', 'Elm'].map((name, at) => ({
        i: at * 10 + 1,
        name,
        x: 20 + at * 99,
        y: 30,
        population: 0.5,
        state: 1,
        capital: false,
        port: false,
        removed: false,
      })),
    ],
    markers: [{ i: 0, type: 'ruins', x: 70, y: 70 }],
    rivers: [{ i: 1, name: 'Lode', type: 'River', discharge: 400, cells: [0, 1] }],
    routes: [
      {
        i: 0,
        group: 'roads',
        name: 'Way',
        points: [
          [20, 30],
          [119, 30],
        ],
      },
    ],
    addedLabels: [{ i: 1, x: 9, y: 9, label: { text: 'Fells' } }],
  },
}
export const burgs = ['Ash', 'Elm', 'Oak'].map((Burg, at) => ({
  Id: at * 10 + 1,
  Burg,
  Province: 'Vale',
  State: 'Wick',
  Culture: 'Fen',
  Religion: 'Old',
  Population: '500',
  X: at * 30,
  Y: 9,
  Capital: 'capital',
  Port: 'port',
}))
export const battleMap = { resolution: { map_size: { x: 2, y: 2 } }, side: 20 }

export const asJson = (json) => ({ 'a.json': json })
export const asTable = (rows) => ({ 'a.csv': [Object.keys(burgs[0]), ...rows.map(Object.values)].join('\n') })
export const asVtt = ({ side, ...json }) => ({
  'a.uvtt': { ...json, image: Buffer.from(twoColourPng(side, side)).toString('base64') },
})
