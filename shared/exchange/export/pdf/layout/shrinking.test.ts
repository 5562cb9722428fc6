import { expect, it } from 'vitest'
import { twoColourPng } from '@shared/base/images/testing/files'
import { Typesetter } from '../typesetter'

it.each([
  [100, [[{ x: 50, width: 100 }]]],
  [80, [[{ x: 60, width: 80 }]]],
  [60, [[], [{ x: 50, width: 100 }]]],
])('a picture of 100 points, with %i left on the page, shrinks to no less than 70', async (left, places) => {
  const picture = { type: 'image/png', bytes: twoColourPng(8, 8) }
  const content = [
    { shapes: [], size: { width: 200, height: 200 - left } },
    { picture, fit: { width: 100, height: 100 }, shrinksTo: 0.7, alignment: 'center' },
  ]
  const section = { size: { width: 200, height: 200 }, margin: [0, 0, 0, 0], content }
  const pages = await new Typesetter({}).layOut([section])
  const pictures = pages.map(({ placed }) =>
    placed.flatMap(({ marks }) => marks).filter((mark) => mark.picture),
  )
  expect(pictures.map((marks) => marks.map(({ x, width }) => ({ x: Math.round(x), width })))).toEqual(places)
})

it('lets what follows a floating picture fill the page that it does not fit', async () => {
  const picture = { type: 'image/png', bytes: twoColourPng(8, 8) }
  const bar = (height) => ({ shapes: [], size: { width: 200, height } })
  const plan = {
    flow: [{ picture, fit: { width: 120, height: 120 } }],
    columnCount: 1,
    columnGap: 0,
    floats: true,
  }
  const heights = async (...content) => {
    const section = { size: { width: 200, height: 200 }, margin: [0, 0, 0, 0], content }
    const pages = await new Typesetter({}).layOut([section])
    return pages.map(({ placed }) => placed.flatMap(({ marks }) => marks).map(({ height }) => height))
  }
  expect(await heights(bar(100), plan, bar(50), bar(40), bar(30))).toEqual([
    [100, 50, 40],
    [120, 30],
  ])
  expect(await heights(bar(100), plan, plan, bar(90))).toEqual([[100, 90], [120], [120]])
  expect(await heights(bar(60), plan, bar(10))).toEqual([[60, 120, 10]])
})
