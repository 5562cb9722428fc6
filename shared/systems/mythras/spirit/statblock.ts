import { upperFirst } from 'es-toolkit'
import {
  pickedEntry,
  derivedRow,
  plainRow,
  type Rules,
  type StatblockBody,
  type StatEntry,
} from '@shared/rules'
import { shapeSizes } from '../attributes'
import { abilities } from '../catalogues/abilities'
import { passions } from '../catalogues/afflictions'
import { kinds } from '../catalogues/kinds'
import { traditions } from '../catalogues/traditions'
import { BODY } from '../fields'
import { opposingElement } from '../house'
import { changesOf, describeChange, diseaseOf, pickLabel } from './particulars'
import type { SpiritProfile, WorkedFigure } from './profile'
import { distinctPowers, isListed, particulars, type Power } from './sheet'

function figureText({ label, derived }: WorkedFigure, abilityName: string): string {
  const { value } = derivedRow(derived)
  return label === 'Range' || label === abilityName ? value : `${label} ${value}`
}

/** What an ability comes to for this spirit, beyond its figures. */
function specifics(profile: SpiritProfile, abilityId: string, rules: Rules): string[] {
  const { intensity } = profile.attributes
  switch (abilityId) {
    case 'bless':
    case 'curse':
      return changesOf(profile, abilityId, rules).map(describeChange)
    case 'disease':
      return diseaseOf(profile, rules).map(({ name }) => name)
    case 'passion':
      return particulars(profile, abilityId).map(pickLabel)
    case 'subjugate':
      return particulars(profile, abilityId).map(({ name, amount }) =>
        amount === null ? name : `${name} (Intensity ${amount})`,
      )
    case 'shapechange':
      return intensity ? [`SIZ ${shapeSizes(intensity).min}–${shapeSizes(intensity).max}`] : []
    default:
      return []
  }
}

function powerEntry(
  profile: SpiritProfile,
  { ability, name, detail, innate }: Power,
  rules: Rules,
): StatEntry {
  if (!ability) return { name, text: detail }
  const ownAspect = ability.totemic || (innate && ability.baseId === 'animate')
  const subject = isListed(ability.baseId) ? '' : detail || (ownAspect ? profile.fields.aspect : '')
  const figures = profile.figures
    .filter(({ abilityId, derived }) => abilityId === ability.id && derived.value !== null)
    .map((figure) => figureText(figure, name))
  return {
    name: [
      pickLabel({ name, detail: subject }),
      ...figures,
      ...specifics(profile, ability.baseId, rules),
    ].join(', '),
    text: ability.description,
    reference: `${abilities.id}/${ability.id}`,
  }
}

const passionEntries = (profile: SpiritProfile, rules: Rules): StatEntry[] =>
  particulars(profile, 'passion')
    .flatMap((pick) => pickedEntry(passions, pick, rules) ?? [])
    .map(({ id, name, description }) => {
      const { willpower } = profile.attributes
      const figure = willpower !== null && description.includes('spirit’s Willpower') ? `, ${willpower}%` : ''
      return { name: name + figure, text: description, reference: `${passions.id}/${id}` }
    })

function natureEntries({ kind, fields }: SpiritProfile, rules: Rules): StatEntry[] {
  const tradition = traditions.find(rules, fields.tradition)
  const entries: (StatEntry | undefined)[] = [
    kind && { name: kind.name, text: kind.description, reference: `${kinds.id}/${kind.id}` },
    kind && { name: 'Spirit combat', text: kind.restraint, reference: 'mythras.spirit-combat' },
    {
      name: 'Opposed by',
      text: (kind?.source === 'element' && opposingElement(fields.aspect, rules)) || '',
      reference: 'mythras.embodying',
    },
    { name: 'Tradition', text: tradition?.name ?? fields.tradition ?? '', reference: 'mythras.traditions' },
  ]
  return entries.filter((entry): entry is StatEntry => Boolean(entry?.text))
}

function subtitleOf({ kind, fields, attributes }: SpiritProfile, typed: string): string {
  const name = kind?.name ?? upperFirst(typed.trim())
  const adjective = kind && !kind.homebrew && !/fetch|haunt|wraith/.test(kind.id)
  const title = pickLabel({ name: adjective ? `${name} spirit` : name || 'Spirit', detail: fields.aspect })
  return attributes.intensity === null ? title : `${title}, Intensity ${attributes.intensity}`
}

export function spiritStatblock(profile: SpiritProfile, typedKind: string, rules: Rules): StatblockBody {
  const { fields, mind, figures } = profile
  const inAbilityText = new Set(figures.filter(({ abilityId }) => abilityId).map(({ derived }) => derived))
  const rows = profile.derived.filter((derived) => derived.unit === '%' || !inAbilityText.has(derived))
  return {
    subtitle: subtitleOf(profile, typedKind),
    characteristics: [
      ...BODY.filter((key) => fields[key] !== null).map((key) => plainRow(key.toUpperCase(), fields[key])),
      plainRow(mind[0], mind[1]),
      plainRow('POW', fields.pow),
      plainRow('CHA', fields.cha),
    ],
    rows: [
      ...rows.map(derivedRow),
      ...fields.skills.map((skill) => plainRow(pickLabel(skill), skill.amount, '%')),
    ],
    sections: [
      {
        title: 'Abilities',
        abilities: true,
        entries: [
          ...distinctPowers(profile).map((power) => powerEntry(profile, power, rules)),
          ...passionEntries(profile, rules),
        ],
      },
      { title: 'Nature', entries: natureEntries(profile, rules) },
    ],
  }
}
