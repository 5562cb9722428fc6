import fc from 'fast-check'

export const AWKWARD = [
  '<script>alert(1)</script>',
  '=SUM(A1)',
  "'=SUM(A1)",
  '+1',
  '-',
  '@here',
  '{{monster}}',
  'a|b',
  '`tick`',
  '../../etc',
  'Well, The Drowned',
  'semi;colon',
  '"Old" Tom',
  "'Tis",
  'Sídhe',
  '[1]',
  '(open',
  'close)',
  '**bold**',
  'Total',
  'name',
  '# hash',
  'n/a',
  '---',
  '蹄挽',
  '👩‍🔧',
  '12',
  '\\',
]

/** One line as the window stores it: no space at either end. */
export const awkwardLine = fc
  .array(fc.oneof(fc.constantFrom(...AWKWARD), fc.string({ minLength: 1, maxLength: 8 })), {
    minLength: 1,
    maxLength: 3,
  })
  .map((parts) => parts.join(' ').trim() || 'x')

export const awkwardText = fc.oneof(
  fc.constant(''),
  fc
    .tuple(
      fc.constantFrom('', '  ', '\n'),
      fc.array(awkwardLine, { minLength: 1, maxLength: 3 }),
      fc.constantFrom('', '\n'),
    )
    .map(([before, lines, after]) => before + lines.join('\n') + after),
)

export const described = {
  name: awkwardLine,
  aliases: fc.array(awkwardLine, { maxLength: 2 }),
  tags: fc.array(awkwardLine, { maxLength: 3 }),
  notes: awkwardText,
  secrets: awkwardText,
  revealed: fc.boolean(),
  face: fc.constantFrom('both' as const, 'material' as const, 'spirit' as const),
  spiritName: fc.oneof(fc.constant(''), awkwardLine),
}

export const customFields = fc.dictionary(
  fc.constantFrom(
    'Source',
    'Page',
    '=Cost',
    'notes',
    'Name',
    'Morale',
    'POW',
    'INT',
    'custom:x',
    'dc',
    'Hit Dice',
  ),
  awkwardLine,
  { maxKeys: 3, noNullPrototype: true },
)
