import { expect, it } from 'vitest'
import { addPicture, discard, edited, findPicture, emptyCampaign, pictureNamer, unusedPictures } from '.'

const image = (digit) => ({ hash: digit.repeat(64), type: 'image/svg+xml', width: 8, height: 8 })
const campaign = edited(emptyCampaign({ name: 'Fen' }), (draft) => {
  addPicture(draft, 'art/Old Café.svg', image('1'))
  addPicture(draft, '100%.svg', image('2'))
  addPicture(draft, 'Copy.svg', image('1'))
})

it.each(['Old Café.svg', 'old cafe\u0301.SVG', '../img/Old%20Caf%C3%A9.svg', 'img\\Old Café.svg'])(
  'finds a picture written as %s',
  (path) => expect(findPicture(campaign, path).name).toBe('Old Café.svg'),
)

it('takes a percent sign as written, and no web picture for one of its own', () => {
  expect(findPicture(campaign, '100%.svg').image).toEqual(image('2'))
  for (const path of ['https://example.com/100%.svg', '5%.svg', 'Copy.svg'])
    expect(findPicture(campaign, path)).toBeUndefined()
})

it('gives names that are free and that an embed can hold', () => {
  const name = pictureNamer(campaign)
  expect(['old café.svg', 'a/old café.svg', 'a|b#c.PNG', ''].map((path) => name(path, image('3')))).toEqual([
    'old café 2.svg',
    'old café 3.svg',
    'a b c.PNG',
    'Picture.svg',
  ])
})

it.each([
  ['![[old café.svg|30]]', ['100%.svg']],
  ['%%![](img/Old%20Caf%C3%A9.svg)%% ![](100\\%.svg)', []],
  ['Old Café, and 00%.svg', ['Old Café.svg', '100%.svg']],
])('keeps the pictures that %s needs, in the trash too', (secrets, unused) => {
  const written = edited(campaign, (draft) => draft.put('notes', { id: 'note', name: 'Note', secrets }))
  for (const each of [written, edited(written, (draft) => discard(draft, 'notes', ['note'], 0))])
    expect(unusedPictures(each).map(({ name }) => name)).toEqual(unused)
})
