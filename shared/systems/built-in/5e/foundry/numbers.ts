import { sumBy } from 'es-toolkit'
import { get } from 'es-toolkit/compat'
import { calculate } from '../../../defined'
import { byAbility, modifierOf, proficiencyAt, withSign } from '../terms'
import type { Activity, Actor, Damage, Item } from './actor'
import { SKILLS } from './vocabulary'

const ARMOURS = ['light', 'medium', 'heavy', 'natural']
const UNARMOURED: Record<string, string> = {
  mage: '13',
  draconic: '13',
  unarmoredMonk: '10 + @abilities.wis.mod',
  unarmoredBarb: '10 + @abilities.con.mod',
  unarmoredBard: '10 + @abilities.cha.mod',
}
const CALL = /\b(?:ceil|floor|round|min|max|abs)\((?:[^()]|\([^()]{0,100}\)){1,200}\)/g

/** The numbers that Foundry works out when it loads an actor, and so leaves out of the file. */
export class ActorNumbers {
  readonly proficiency: number
  /** What `@` names in a formula or a description. */
  readonly data: object

  constructor(readonly actor: Actor) {
    const { details, attributes } = actor.system
    const prof = proficiencyAt(details.cr ?? 0)
    const dcOf = (ability: string): number => 8 + prof + this.modifier(ability)
    const abilities = byAbility((ability) => ({ mod: this.modifier(ability), dc: dcOf(ability) }))
    const dc = dcOf(attributes.spellcasting)
    this.proficiency = prof
    this.data = { prof, abilities }
    const skills = Object.fromEntries(SKILLS.map(([key]) => [key, { passive: this.passive(key) }]))
    const spell = { dc, attack: dc - 8, mod: dc - 8 - prof }
    this.data = {
      ...actor.system,
      name: actor.name,
      prof,
      abilities,
      skills,
      attributes: { ...attributes, prof, spell },
    }
  }

  modifier = (ability: string): number => modifierOf(this.actor.system.abilities[ability]?.value ?? 10)

  /** A formula with its names filled in and its numbers added up. */
  worked(formula: string, mod = 0): { dice: string[]; bonus: number } {
    const filled = formula.replace(/@([\w.]+)/g, (_name, path: string) =>
      String(path === 'mod' ? mod : Number(get(this.data, path)) || 0),
    )
    const terms = filled
      .replace(CALL, (call) => String(calculate(call) ?? call))
      .replace(/\s/g, '')
      .split(/\+|(?<!\*)(?=-)/)
    const product = (term: string): number => term.split('*').reduce((all, each) => all * Number(each), 1)
    return {
      dice: terms.filter((term) => Number.isNaN(product(term))),
      bonus: sumBy(terms, (term) => product(term) || 0),
    }
  }

  total = (formula: string, mod?: number): number => this.worked(formula, mod).bonus

  save(ability: string): number {
    const { proficient, bonuses } = this.actor.system.abilities[ability] ?? {}
    return this.modifier(ability) + (proficient ?? 0) * this.proficiency + this.total(bonuses?.save ?? '')
  }

  skill(key: string): number {
    const { value, ability, bonuses } = this.actor.system.skills[key] ?? {}
    const usual = SKILLS.find(([each]) => each === key)?.[2] ?? ''
    const trained = Math.floor((value ?? 0) * this.proficiency)
    return this.modifier(ability || usual) + trained + this.total(bonuses?.check ?? '')
  }

  passive = (key: string): number =>
    10 + this.skill(key) + this.total(this.actor.system.skills[key]?.bonuses.passive ?? '')

  armour(): { value: number; worn: Item[] } {
    const { calc, flat, formula } = this.actor.system.attributes.ac
    if (calc === 'flat') return { value: flat ?? 0, worn: [] }
    const worn = (...types: string[]): Item[] =>
      this.actor.items
        .filter(
          ({ type, system }) => type === 'equipment' && system.equipped && types.includes(system.type.value),
        )
        .slice(0, 1)
    const bonusOf = ({ system: { armor } }: Item): number =>
      (armor.value ?? 0) + this.total(armor.magicalBonus)
    const [suits, shields] = [['', 'default'].includes(calc) ? worn(...ARMOURS) : [], worn('shield')]
    const [suit] = suits
    const dex = Math.min(this.modifier('dex'), suit?.system.armor.dex ?? Infinity)
    const dressed = suit
      ? bonusOf(suit) + (suit.system.type.value === 'heavy' ? 0 : dex)
      : this.total(get(UNARMOURED, [calc], '10')) + dex
    const base = calc === 'natural' ? (flat ?? 0) : calc === 'custom' ? this.total(formula) : dressed
    return { value: base + sumBy(shields, bonusOf), worn: [...suits, ...shields] }
  }

  /** The modifier that `@mod` means in an activity. */
  activityModifier({ system }: Item, { type, attack, save, check }: Activity): number {
    const { spellcasting } = this.actor.system.attributes
    const named = { attack: attack.ability, check: check.dc.calculation }[type] ?? save.dc.calculation
    if (named) return this.modifier(named === 'spellcasting' ? spellcasting : named)
    if (type !== 'attack') return type === 'save' ? this.modifier(save.ability[0] ?? '') : 0
    if (attack.type.classification === 'spell') return this.modifier(spellcasting)
    if (system.properties.includes('fin') || system.type.value === 'natural')
      return Math.max(this.modifier('str'), this.modifier('dex'))
    return this.modifier(attack.type.value === 'ranged' || system.type.value.endsWith('R') ? 'dex' : 'str')
  }

  toHit(item: Item, activity: Activity): number {
    const mod = this.activityModifier(item, activity)
    const bonus = this.total(activity.attack.bonus, mod)
    const { proficient, magicalBonus } = item.system
    return activity.attack.flat
      ? bonus
      : bonus + mod + (proficient ?? 1) * this.proficiency + this.total(magicalBonus)
  }

  difficulty(item: Item, activity: Activity): number {
    const { calculation, formula } = (activity.type === 'check' ? activity.check : activity.save).dc
    const mod = this.activityModifier(item, activity)
    return calculation ? 8 + this.proficiency + mod : this.total(formula, mod)
  }

  /** As books print it: "10 (2d6 + 3)", or "1". */
  averaged(formula: string, mod?: number): string {
    const { dice, bonus } = this.worked(formula, mod)
    if (dice.length === 0) return String(bonus)
    const written = [...dice, ...(bonus ? [bonus] : [])].join(' + ').replaceAll('+ -', '- ')
    const average = sumBy(dice, (each) => {
      const [, count, sides] = /^(\d*)d(\d+)$/.exec(each) ?? []
      return (Number(count || 1) * (Number(sides) + 1)) / 2
    })
    return Number.isNaN(average) ? written : `${Math.floor(average + bonus)} (${written})`
  }

  /** Each part of an activity's damage, with its types. */
  damage(item: Item, activity: Activity, twoHanded = false): { amount: string; types: string[] }[] {
    const { base, versatile } = item.system.damage
    const formulaOf = ({ number, denomination, bonus, custom }: Damage): string =>
      custom.enabled
        ? custom.formula
        : [denomination ? `${number ?? 1}d${denomination}` : '', bonus].filter(Boolean).join('+')
    const larger = {
      ...versatile,
      number: versatile.number || base.number,
      denomination: versatile.denomination || (base.denomination ?? 0) + 2,
    }
    const own =
      activity.type === 'attack' && activity.damage.includeBase ? formulaOf(twoHanded ? larger : base) : ''
    const isNaturalSpell =
      activity.attack.type.classification === 'spell' && item.system.type.value === 'natural'
    const addsMod = /\dd\d/.test(own) && !own.includes('@mod') && !isNaturalSpell
    const magic = withSign(this.total(item.system.magicalBonus))
    return [
      { formula: own && `${own}${addsMod ? '+@mod' : ''}${magic}`, types: base.types },
      ...[...activity.damage.parts, activity.healing].map((part) => ({
        formula: formulaOf(part),
        types: part.types,
      })),
    ]
      .filter(({ formula }) => formula)
      .map(({ formula, types }) => ({
        amount: this.averaged(formula, this.activityModifier(item, activity)),
        types,
      }))
  }
}
