import { range } from 'es-toolkit'
import { expect, test } from 'vitest'
import { edited, emptyCampaign } from '@shared/campaign'
import { drawSigil, FAMILIES, SIGIL_SIDE } from '@shared/base/sigil'
import { planProjection, projectionSchema, steeringSchema } from '@shared/players/projection'
import { playerEdition, sigilDesignOf, sigilOf } from '.'

const withSpirit = (spirit) =>
  edited(emptyCampaign({ name: 'Fens' }), (draft) => {
    draft.put('spirits', { id: 'hidden', name: 'Fire King' })
    draft.put('spirits', { id: 'reed', name: 'Reed', revealed: true, ...spirit })
  })
const faceIn = (campaign) => sigilOf(campaign.spirits.get('reed'), campaign)
const designIn = (campaign) => sigilDesignOf(campaign.spirits.get('reed'), campaign)
const ofElement = (aspect) => ({ mythras: { kind: 'elemental', fields: { aspect } } })

test.each([
  [{ kind: 'Haunt' }, 'dead', 'ghost'],
  [{ kind: 'Ancestor' }, 'elder', 'ancestor'],
  [{ kind: 'Animal totem', looks: 'A wolf that scatters into moths.' }, 'beast', 'beast'],
  [{ kind: 'Animal totem', looks: 'A pure white owl.' }, 'bird', 'beast'],
  [{ kind: 'Animal totem', looks: '%%An owl.%% A shape.' }, 'beast', 'beast'],
  [{ kind: 'Spider totem' }, 'crawler', 'beast'],
  [{ kind: 'Serpent beast' }, 'serpent', 'beast'],
  [{ kind: 'Animal spirit', sheets: ofElement('Salmon') }, 'fish', 'beast'],
  [{ kind: 'Elemental' }, 'elemental', 'none'],
  [{ sheets: ofElement('Fire') }, 'elemental', 'fire'],
  [{ kind: 'Nature spirit', sheets: ofElement('River') }, 'wild', 'water'],
])('%j is of the family %s and the element %s', (spirit, family, element) => {
  expect(designIn(withSpirit(spirit))).toMatchObject({ family, element })
})

test('a face outlasts a new name, and changes with a reroll', () => {
  const face = faceIn(withSpirit({ kind: 'Haunt' }))
  expect(faceIn(withSpirit({ kind: 'Haunt', name: 'Ember' }))).toEqual(face)
  const rerolled = faceIn(withSpirit({ kind: 'Haunt', sigil: 'a1b2c3' }))
  expect(rerolled.mask).not.toBe(face.mask)
  expect(rerolled.ink).toBe(face.ink)
})

test('a face outlasts a new name for its homebrew kind', () => {
  const faceWith = (name) =>
    faceIn(
      edited(withSpirit({ kind: 'own' }), (draft) =>
        draft.put('homebrew', { id: 'own', name, catalogue: 'mythras.kinds' }),
      ),
    )
  expect(faceWith('Fire imp')).toEqual(faceWith('River ghost'))
})

test.each([
  [{ kind: 'Guardian %%really a demon%%' }, { kind: 'Guardian' }],
  [{ kind: 'Servant of [[Fire King]]' }, { kind: 'Servant of ???' }],
  [
    { sheets: ofElement('%%Fire%%'), sigil: 'a1b2c3' },
    { sheets: ofElement(''), sigil: 'a1b2c3' },
  ],
])('players see the same face for %j, and its secret has no part in it', (spirit, open) => {
  const campaign = withSpirit(spirit)
  const face = faceIn(campaign)
  expect(faceIn(withSpirit(open))).toEqual(face)
  expect(faceIn(playerEdition(campaign))).toEqual(face)
  const { being } = planProjection(campaign, steeringSchema.parse({ beingId: 'reed' }))
  expect(projectionSchema.shape.being.parse(being).sigil).toEqual(face)
})

/** The points that a path passes through. */
const pointsOn = (path) =>
  path.match(/M[^z]+/g).flatMap((outline) => {
    let [x, y] = [0, 0]
    return outline.match(/-?\d+ -?\d+(?=[qtz])/g).map((step) => {
      const [across, down] = step.split(' ').map(Number)
      return [(x += across) - SIGIL_SIDE / 2, (y += down) - SIGIL_SIDE / 2]
    })
  })

test.each(Object.keys(FAMILIES))(
  'masks of the %s family differ, keep within the border, and have no handedness',
  (family) => {
    const masks = range(20).map((seed) => drawSigil({ seed: String(seed), family, element: 'none' }).mask)
    expect(new Set(masks).size).toBe(20)
    for (const points of masks.map(pointsOn)) {
      expect(Math.max(...points.map(([x, y]) => Math.hypot(x, y)))).toBeLessThan(0.39 * SIGIL_SIDE)
      const hasTwin = ([x, y]) => points.some(([a, b]) => Math.abs(a + x) <= 2 && Math.abs(b - y) <= 2)
      expect(points.filter((point) => !hasTwin(point))).toEqual([])
    }
  },
)
