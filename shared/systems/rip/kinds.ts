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
  builtIn: [
    {
      id: 'nature',
      name: 'Nature spirit',
      description: 'A free spirit of growing things.',
      paths: picksNamed('Druidic'),
    },
    {
      id: 'totem',
      name: 'Animal totem',
      description: 'The beast that walks beside a person or a tribe.',
      paths: picksNamed('Shamanic', 'Druidic'),
    },
    { name: 'Elemental', description: 'Fire, frost or force with a will.', paths: picksNamed('Sorcery') },
    {
      name: 'Phantom',
      description: 'A thing of dreams and false lights.',
      paths: picksNamed('Illusionism'),
    },
    {
      id: 'trapped',
      name: 'Trapped dead',
      description: 'A spirit that could not leave when its body died.',
      paths: picksNamed('Necromancy'),
    },
    {
      name: 'Demon',
      description: 'A power of the deep spirit realms, with spells as well as innate gifts.',
      paths: picksNamed('Sorcery', 'Illusionism', 'Primal'),
      learned: true,
    },
    {
      name: 'Undead lich',
      id: 'lich',
      description: 'A magician who outlasted death and kept their learning.',
      paths: picksNamed('Necromancy', 'Primal'),
      learned: true,
    },
  ],
})
