import { upperFirst } from 'es-toolkit'
import { oneOf, rollTotal, someOf, type Random } from '@shared/base/dice'
import {
  catalogue,
  emptyByDefault,
  field,
  pickOf,
  type CataloguePick,
  type Rules,
  type ValuesOf,
} from '@shared/rules'
import { animalTable, elementTable } from '../house'
import { kinds } from './kinds'

const ID = 'mythras.traditions'

const fields = {
  friendly: field.picks('Friendly spirits', { catalogue: kinds.id, hint: 'Four to six.' }),
  neutral: field.picks('Neutral spirits', { catalogue: kinds.id, hint: 'One to three.' }),
  enemy: field.picks('Enemy spirits', { catalogue: kinds.id }),
  rival: field.text('Rival tradition', { ...emptyByDefault, catalogue: ID }),
}

const kindPick = (id: string, detail = ''): CataloguePick => pickOf({ id, name: upperFirst(id) }, detail)

const FELLOWSHIPS = ['Lodge', 'Children', 'Dancers', 'Keepers', 'Drummers', 'Kindred', 'Walkers', 'Singers']
const EPITHETS = ['Grey', 'Sleeping', 'First', 'Laughing', 'Winter', 'Hollow', 'Red', 'Far-Seeing', 'Drowned']
const CUSTOMS = [
  'leave the first of every catch at the water’s edge',
  'never speak a dead friend’s name before the thaw',
  'wear their fetishes sewn under the left arm',
  'meet only when the moon is dark',
  'feed one fire that has never been let out',
  'go barefoot on any ground where kin are buried',
  'answer no question put to them after sunset',
  'teach by riddles, and only to the youngest child',
]
const ALLIES = ['ancestor', 'medicine', 'guardian', 'regional nature', 'allied fetch', 'awakened fetch']
const SHUNNED = ['bane', 'curse', 'death', 'predator', 'sickness', 'undeath', 'wraith']

function generate(
  random: Random,
  rules: Rules,
): { name: string; description: string; fields: ValuesOf<typeof fields> } {
  const animals = animalTable.rows(rules).map(({ name }) => name)
  const [totem = '', cousin = 'Moth', foe = 'Serpent'] = someOf(random, animals, 3)
  const title = (animal: string): string =>
    `${oneOf(random, FELLOWSHIPS)} of the ${oneOf(random, EPITHETS)} ${animal}`
  const known = [
    ...ALLIES.map((id) => kindPick(id)),
    kindPick('shape-shifting', totem),
    kindPick('animal nature', cousin),
    kindPick('elemental', oneOf(random, elementTable.rows(rules)).name),
  ]
  const friendly = [
    kindPick('animal nature', totem),
    ...someOf(random, known, rollTotal('1d3+3', random) - 1),
  ]
  const others = known.filter((pick) => !friendly.includes(pick))
  return {
    name: title(totem),
    description: `They honour the ${totem.toLowerCase()}, and ${oneOf(random, CUSTOMS)}.`,
    fields: {
      friendly,
      neutral: someOf(random, others, rollTotal('1d3', random)),
      enemy: [kindPick('animal nature', foe), ...someOf(random, SHUNNED, 2).map((id) => kindPick(id))],
      rival: title(foe),
    },
  }
}

export const traditions = catalogue({
  id: ID,
  title: 'Spirit traditions',
  noun: 'tradition',
  fields,
  generate,
  builtIn: {
    'Otter Lodge': {
      description: 'An example of our own: river folk who trade songs with their dead at every ford.',
      friendly: [
        kindPick('animal nature', 'Otter'),
        kindPick('ancestor'),
        kindPick('medicine'),
        kindPick('elemental', 'Water'),
      ],
      neutral: [kindPick('regional nature'), kindPick('guardian')],
      enemy: [kindPick('elemental', 'Fire'), kindPick('predator'), kindPick('sickness')],
      rival: 'Ash Walkers',
    },
    'Ash Walkers': {
      description:
        'An example of our own: hunters who burn the heath each spring and follow the wolves across it.',
      friendly: [
        kindPick('animal nature', 'Wolf'),
        kindPick('shape-shifting', 'Wolf'),
        kindPick('predator'),
        kindPick('elemental', 'Fire'),
      ],
      neutral: [kindPick('ancestor')],
      enemy: [kindPick('elemental', 'Water'), kindPick('animal nature', 'Otter')],
      rival: 'Otter Lodge',
    },
  },
})
