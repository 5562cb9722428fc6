import { memoize } from 'es-toolkit'
import { expect, test, vi } from 'vitest'
import { CURTAIN } from '@shared/players/projection'
import { Projector } from './projector'

const known = {}
const mapOf = memoize((id) => ({ id }))
const NOTHING = { map: null, being: null, note: null, veil: null }
const planOf = (id, left = 0) => ({
  ...NOTHING,
  map: { name: id, description: id, chart: { known, map: mapOf(id), side: id, extent: [left], party: null } },
})

/** A projector whose pictures are finished by hand. */
function setUp() {
  const jobs = []
  const paint = (subject) =>
    new Promise<never>((resolve, reject) =>
      jobs.push({ subject, finish: (serial) => resolve({ serial } as never), reject }),
    )
  const publish = vi.fn()
  const projector = new Projector({ chart: paint, portrait: paint }, publish)
  const settle = () => new Promise((resolve) => setImmediate(resolve))
  return {
    jobs,
    latest: () => publish.mock.lastCall[0],
    serials: () => [
      ...new Set(publish.mock.calls.flatMap(([{ projection }]) => projection.map?.picture.serial ?? [])),
    ],
    show: (plan) => (projector.show(plan), settle()),
    finish: (index, serial) => (jobs[index].finish(serial), settle()),
    settle,
  }
}

test('a picture that was still being painted when the screen was blanked is never shown', async () => {
  const { show, finish, latest, serials } = setUp()
  await show(planOf('coast'))
  await show(NOTHING)
  await finish(0, 'late')
  expect([latest().projection, serials()]).toEqual([CURTAIN, []])
})

test('paints only the latest of quick changes, and nothing twice', async () => {
  const { show, finish, jobs, serials } = setUp()
  for (const left of [1, 2, 3]) await show(planOf('coast', left))
  await finish(0, 'first')
  await finish(1, 'third')
  await show(planOf('coast', 3))
  expect(jobs.map(({ subject }) => subject.extent[0])).toEqual([1, 3])
  expect(serials()).toEqual(['third'])
})

test('a map stays up while it is repainted, but not while another is', async () => {
  const { show, finish, latest } = setUp()
  await show(planOf('coast'))
  await finish(0, 'coast')
  await show(planOf('coast', 1))
  expect(latest()).toMatchObject({ painting: true, projection: { map: { name: 'coast' } } })
  await show(planOf('isle'))
  expect(latest().projection).toEqual(CURTAIN)
})

test('a picture that fails takes the old one down, and only the GM is told why', async () => {
  const { show, finish, latest, jobs, settle } = setUp()
  await show(planOf('coast'))
  await finish(0, 'coast')
  await show(planOf('coast', 1))
  jobs[1].reject(new Error('The image is missing.'))
  await settle()
  expect(latest()).toEqual({ projection: CURTAIN, painting: false, problem: 'The image is missing.' })
})
