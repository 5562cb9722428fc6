import { catalogue, field, picksNamed } from '@shared/rules'
import { paths } from './paths'

export const kinds = catalogue({
  id: 'rip.kinds',
  title: 'Kinds of spirit (house)',
  noun: 'kind',
  fields: {
    paths: field.picks('Its powers resemble', { catalogue: paths.id }),
    learned: field.flag('Also casts spells'),
  },
  builtIn: {
    'Nature spirit': {
      id: 'nature',
      description: 'A free spirit of growing things.',
      paths: picksNamed('Druidic'),
    },
    'Animal totem': {
      id: 'totem',
      description: 'The beast that walks beside a person or a tribe.',
      paths: picksNamed('Shamanic', 'Druidic'),
    },
    Elemental: { description: 'Fire, frost or force with a will.', paths: picksNamed('Sorcery') },
    Phantom: { description: 'A thing of dreams and false lights.', paths: picksNamed('Illusionism') },
    'Trapped dead': {
      id: 'trapped',
      description: 'A spirit that could not leave when its body died.',
      paths: picksNamed('Necromancy'),
    },
    Demon: {
      description: 'A power of the deep spirit realms, with spells as well as innate gifts.',
      paths: picksNamed('Sorcery', 'Illusionism', 'Primal'),
      learned: true,
    },
    'Undead lich': {
      id: 'lich',
      description: 'A magician who outlasted death and kept their learning.',
      paths: picksNamed('Necromancy', 'Primal'),
      learned: true,
    },
  },
})
