import { houseNumbers, houseSwitches } from '@shared/rules'

export const oppressionRules = houseNumbers({
  id: 'veil.oppression',
  title: 'Will saves and Oppression',
  about: 'The target for a mortal whose sheet gives none, and how Oppression wears off.',
  values: {
    willTarget: ['Target number of a Will save', 15],
    fade: ['Levels of Oppression lost in an untroubled day', 1],
  },
})

export const possessionLengths = houseNumbers({
  id: 'veil.possession',
  title: 'How long possession lasts',
  about: 'The worse the failed Will save, the longer the host waits for each chance to repel the spirit.',
  values: {
    slightMinutes: ['Minutes after a slight failure', 10],
    badMargin: ['A bad failure misses by at least', 5],
    badMinutes: ['Minutes after a bad failure', 60],
    direMargin: ['A dire failure misses by at least', 10],
    direMinutes: ['Minutes after a dire failure', 1440],
  },
})

export const checkRulings = houseSwitches({
  id: 'veil.checks',
  title: 'Counting Veil Checks',
  about: 'What the article leaves open about the daily limit and the Apparition’s bonus.',
  values: {
    dawn: ['A day starts at dawn, not at midnight', true],
    freeWhileManifested: ['Checks made while manifested are not counted', true],
    apparitionRenews: ['An Apparition’s +4 also helps it to renew', false],
  },
})
