import { z } from 'zod'
import { parseOrExplain } from '@shared/campaign'
import { looseText } from '@shared/base/values'
import type { ImportRules, TextTools } from '@shared/rules'

const valued = z.object({ value: looseText }).prefault({})

const itemSchema = z.object({
  name: looseText,
  type: looseText,
  system: z
    .object({ description: looseText, damage: looseText, counter: z.object({ max: looseText }).prefault({}) })
    .prefault({}),
})

const monsterSchema = z.object({
  name: looseText,
  items: z.array(itemSchema).default([]),
  system: z.object({
    hp: z.object({ hd: looseText, max: looseText }),
    ac: valued,
    aac: valued,
    thac0: valued,
    saves: z
      .object({ death: valued, wand: valued, paralysis: valued, breath: valued, spell: valued })
      .prefault({}),
    movement: z.object({ base: looseText }).prefault({}),
    details: z
      .object({
        biography: looseText,
        alignment: looseText,
        xp: looseText,
        morale: looseText,
        movement: looseText,
      })
      .prefault({}),
  }),
})

/** Foundry keeps the dice to roll, `3d8+1`, where books print `3+1`. A d4 is half a Hit Die. */
function hitDiceOf(rolled: string): string {
  const [, count, sides, modifier = ''] = /^(\d+)d(\d+)([+-]\d+)?$/i.exec(rolled.replace(/\s/g, '')) ?? []
  if (!count) return rolled
  return count === '1' && Number(sides) <= 4 ? `1/2${modifier}` : count + modifier
}

function readMonster(actor: unknown, text: TextTools): Record<string, unknown> | undefined {
  if (Object(actor).type !== 'monster' || !Object(actor).system?.thac0) return undefined
  const { name, items, system } = parseOrExplain(monsterSchema, actor, () => 'In the Foundry monster')
  const { hp, ac, aac, thac0, saves, details } = system
  const weapons = items.filter(({ type }) => type === 'weapon')
  const powers = items.filter(({ type, name }) => ['ability', 'spell'].includes(type) && text.cleanLine(name))
  const [movement, flight] = details.movement.split(/\s\/\s(?=[^/]*fly)/i)
  return {
    name,
    hd: hitDiceOf(hp.hd),
    hp: hp.max,
    ac: ac.value && aac.value ? `${ac.value} [${aac.value}]` : ac.value || aac.value,
    thac0: thac0.value,
    morale: details.morale,
    attacks: weapons
      .map(({ name, system: { counter, damage, description: html } }) => {
        const description = text.htmlToText(html)
        const effect = description.startsWith(damage) && description.length < 80 ? description : damage
        return `${Number(counter.max) || 1} × ${name}${effect && ` (${effect})`}`
      })
      .join(', '),
    saves: Object.entries(saves)
      .flatMap(([save, { value }]) => (value ? [save.charAt(0).toUpperCase() + value] : []))
      .join(' '),
    movement: movement || (system.movement.base && `${system.movement.base}’`),
    flight: flight?.replace(/\s?flying/i, ''),
    powers: powers.map((power) => ({
      name: text.cleanLine(power.name),
      detail: text.htmlToText(power.system.description),
    })),
    notes: text.htmlToText(details.biography),
    Alignment: details.alignment,
    XP: details.xp,
  }
}

export const importing: ImportRules = {
  keyStat: { key: 'hd', precedence: 2 },
  otherNames: ['Old-School Essentials', 'OSE', 'B/X', 'B/X D&D', 'Basic D&D'],
  formerName: 'Veil',
  pasted: {
    labels: [
      ['hd', 'hitDice', 'Hit Dice', 'HD'],
      ['hp', 'number', 'Hit Points', 'HP'],
      ['thac0', 'number', 'THAC0'],
      ['morale', 'number', 'Morale', 'ML'],
      ['ac', 'text', 'Armour Class', 'Armor Class', 'AC'],
      ['attacks', 'text', 'Attacks', 'Attack', 'Atks', 'Atk', 'Att', '#AT'],
      ['saves', 'text', 'Saving Throws', 'Save As', 'Saves', 'Save', 'SV'],
      ['movement', 'text', 'Movement', 'Move', 'MV'],
    ],
    subtitle: /\bHD\b/i,
    recognises: (has) => has('hd') && !has('pow', 'grapple'),
    // Later editions have Hit Dice too.
    otherGames: /\bFort(?:itude)?:? [+−–-]\d|\bflat-footed:? \d|^(?:Challenge Rating|CR):? [\d½¼]/im,
    borrowed: 'ac',
  },
  foundryActors: {
    game: 'Old-School Essentials',
    noun: 'an Old-School Essentials monster',
    read: readMonster,
  },
}
