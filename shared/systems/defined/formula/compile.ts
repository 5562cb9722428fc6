import { attempt } from 'es-toolkit'
import jsep from 'jsep'
import type { FieldDefinition, LookupDefinition } from '@shared/campaign'
import { parseDice } from '@shared/base/dice'
import { InputError } from '@shared/base/errors'
import { LIMITS } from '@shared/base/limits'
import { counted } from '@shared/base/text'
import { labelOf, nameSlotOf, optionNamed } from '../stored-values'
import { divisor, FIRST, FUNCTIONS, OPERATORS, type Operation, type Run, type Scope } from './functions'
import { lookUp } from './lookup'
import { isBuiltIn, Names, replaceTokens, type Token, type Variable } from './names'
import {
  checked,
  comparable,
  isSame,
  quoted,
  single,
  type Operand,
  type Value,
  type ValueType,
} from './values'

export interface Vocabulary {
  fields: Names<FieldDefinition>
  tables: Names<LookupDefinition>
}

/** A part of a formula, made into a closure so that it is parsed only once. */
interface Term {
  run: Run
  type(ofField: (field: FieldDefinition) => ValueType): ValueType
  isConstant: boolean
  /** The field, if the term is a choice and nothing more. */
  choice?: FieldDefinition
}

export interface Formula extends Pick<Term, 'run' | 'type'> {
  isBlank: boolean
  reads: FieldDefinition[]
  /** Why it cannot be worked out for any sheet. It then comes to blank. */
  problem?: string
}

const constant = (value: Value, type: ValueType): Term => ({
  run: () => value,
  type: () => type,
  isConstant: true,
})

export const BLANK_FORMULA: Formula = { ...constant(null, 'number'), isBlank: true, reads: [] }

/** The signs that people type, and those that the parser knows. */
const SIGNS: [RegExp, string][] = [
  [/^\s*=/, ''],
  [/\s/g, ' '],
  [/[−–]/g, '-'],
  [/×/g, '*'],
  [/÷/g, '/'],
  [/\^/g, '**'],
  [/≤/g, '<='],
  [/≥/g, '>='],
  [/≠|<>/g, '!='],
  [/(?<![<>!=])=(?!=)/g, '=='],
]

/** Where a formula's variable is kept in a scope. No field's key can be the same. */
export const slotOf = (variable: Variable): string => `$${variable}`

const NOTHING: Scope = { values: new Map() }
const CHAINED = 'Compare two things at a time: 1 < Might and Might < 5.'
const NO_SIGN = 'Two parts have no sign between them. Put a name of several words in brackets: [Hit Points].'

const isComparison = ({ operator }: jsep.Expression): boolean => /^[<>]=?$/.test(String(operator))

const unreadable = (): InputError =>
  new InputError('This cannot be read. Look for a missing number, sign, bracket or quotation mark.')

function applied(operation: Operation, terms: Term[]): Term {
  const operands = terms.map(({ run }) => run)
  const run: Run = (scope) => checked(operation.apply(scope, operands))
  const isConstant = terms.every((term) => term.isConstant)
  // What would go wrong on every sheet goes wrong now.
  if (isConstant) run(NOTHING)
  return { run, isConstant, type: (ofField) => operation.gives(terms.map((term) => term.type(ofField))) }
}

const choiceName = (field: FieldDefinition): Term => ({
  run: ({ values }) => values.get(nameSlotOf(field)) ?? values.get(field.key) ?? null,
  type: () => 'text',
  isConstant: false,
})

/** Beside a word that none of its choices is worth, a choice is known by its name. */
function equated(equality: Operation, left: Term, right: Term): Term {
  const [own, other] = left.choice ? [left, right] : [right, left]
  const { choice } = own
  if (!choice || other.choice) return applied(equality, [left, right])
  const name = choiceName(choice)
  const apply = (scope: Scope): Value => {
    const word = single(other.run(scope))
    const isName =
      typeof comparable(word) === 'string' && !choice.options.some(({ value }) => isSame(value, word))
    const named = isName && optionNamed(choice, word)
    return equality.apply(scope, named ? [name.run, () => labelOf(named)] : [own.run, () => word])
  }
  return applied({ ...equality, apply }, [left, right])
}

/** A choice finds the row for its worth, or else the row with its name. */
function lookedUp(table: Operation, sought: Term): Term {
  const byWorth = applied(table, [sought])
  return sought.choice ? applied(FIRST, [byWorth, applied(table, [choiceName(sought.choice)])]) : byWorth
}

class Compiler {
  readonly reads = new Set<FieldDefinition>()
  readonly #tokens: Token[] = []

  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly variables: readonly Variable[],
  ) {}

  /** The parser never sees the GM's words, only numbered stand-ins for them. */
  whole(text: string): Term {
    if (text.length > LIMITS.formulaLength)
      throw new InputError(`It is longer than ${LIMITS.formulaLength} characters. Split it into figures.`)
    const numbered = replaceTokens(text, (token) => {
      if (token.kind === 'join') return token.word.toLowerCase() === 'and' ? '&&' : '||'
      return ` _${this.#tokens.push(token) - 1} `
    })
    const plain = SIGNS.reduce((soFar, [typed, known]) => soFar.replace(typed, known), numbered)
    const [, tree] = attempt(() => jsep(plain))
    if (!tree) throw unreadable()
    return this.#term(tree)
  }

  #term(expression: jsep.Expression): Term {
    const node = expression as jsep.CoreExpression
    if (node.type === 'Literal' && typeof node.value === 'number')
      return constant(checked(node.value), 'number')
    if (node.type === 'Identifier') return this.#word(this.#token(node))
    if (node.type === 'CallExpression') return this.#call(this.#token(node.callee), node.arguments)
    if (isComparison(node) && isComparison(node.left as jsep.Expression)) throw new InputError(CHAINED)
    if (node.type === 'BinaryExpression')
      return this.#signed(node.operator, this.#term(node.left), node.right)
    if (node.type === 'UnaryExpression')
      return this.#signed(node.operator, constant(0, 'number'), node.argument)
    throw node.type === 'Compound' && node.body.length > 1 ? new InputError(NO_SIGN) : unreadable()
  }

  #token({ type, name }: jsep.Expression): Token {
    const token = type === 'Identifier' && this.#tokens[Number(String(name).slice(1))]
    if (!token) throw unreadable()
    return token
  }

  #signed(sign: string, left: Term, rest: jsep.Expression): Term {
    const [operation, right] = [OPERATORS[sign], this.#term(rest)]
    if (!operation) throw new InputError(`A formula cannot use the sign ${sign}.`)
    if ('/%'.includes(sign) && right.isConstant) divisor(Number(right.run(NOTHING) ?? 1))
    if (sign === '==' || sign === '!=') return equated(operation, left, right)
    return applied(operation, [left, right])
  }

  #word(token: Token): Term {
    const { kind, word } = token
    if (kind === 'dice') return constant(parseDice(word).text, 'dice')
    if (kind !== 'name') return constant(word, 'text')
    const reading = (slot: string, type: Term['type']): Term => ({
      run: ({ values }) => values.get(slot) ?? null,
      type,
      isConstant: false,
    })
    if (isBuiltIn(token, this.variables)) return reading(slotOf(word as Variable), () => 'number')
    const field = this.vocabulary.fields.stored(word)
    if (!field) throw new InputError(`No one field is called ${quoted(word)}.`)
    if (field.removed)
      throw new InputError(`${quoted(field.label)} has been removed. Restore it, or do without it.`)
    this.reads.add(field)
    const term = reading(field.key, (ofField) => ofField(field))
    return field.type === 'choice' ? { ...term, choice: field } : term
  }

  #call(token: Token, given: jsep.Expression[]): Term {
    const table = isBuiltIn(token, []) ? undefined : this.vocabulary.tables.stored(token.word)
    const operation = table ? lookUp(table) : isBuiltIn(token, []) && FUNCTIONS[token.word.toLowerCase()]
    if (!operation) throw new InputError(`No function or table is called ${quoted(token.word)}.`)
    const [least, most] = operation.takes
    if (given.length < least || given.length > most) {
      const wanted = least === most ? '' : given.length < least ? 'at least ' : 'at most '
      const values = counted(given.length < least ? least : most, 'value')
      throw new InputError(
        `${quoted(table?.label ?? token.word)} takes ${wanted}${values}, not ${given.length}.`,
      )
    }
    const terms = given.map((each) => this.#term(each))
    return table && terms[0] ? lookedUp(operation, terms[0]) : applied(operation, terms)
  }
}

export interface Outcome<T = Value> {
  value: T | null
  problem?: string
}

/** The value, or the words of the InputError that stopped it. */
export function tried<T>(work: () => T | null): Outcome<T> {
  try {
    return { value: work() }
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    return { value: null, problem: error.message }
  }
}

export function compile(text: string, vocabulary: Vocabulary, variables: readonly Variable[] = []): Formula {
  if (text.trim() === '') return BLANK_FORMULA
  const compiler = new Compiler(vocabulary, variables)
  const { value: term, problem } = tried(() => compiler.whole(text))
  const { run, type } = term ?? BLANK_FORMULA
  return { run, type, problem, isBlank: false, reads: [...compiler.reads] }
}

/** What a formula comes to on one sheet, passed through `read`. It never throws. */
export const evaluateAs = <T>(
  formula: Formula,
  scope: Scope,
  read: (operand: NonNullable<Operand>) => T,
): Outcome<T> =>
  formula.problem
    ? { value: null, problem: formula.problem }
    : tried(() => {
        const operand = formula.run(scope)
        return operand === null || operand === '' ? null : read(operand)
      })

export const evaluate = (formula: Formula, scope: Scope): Outcome => evaluateAs(formula, scope, single)

/** What a sum that names no field comes to, or null if it cannot be worked out. */
export const calculate = (text: string): Value =>
  evaluate(compile(text, { fields: new Names([]), tables: new Names([]) }), NOTHING).value
