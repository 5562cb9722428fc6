import { mkdir, readFile, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { expect, test } from '@playwright/test'
import { ROOT, runCli } from './support'

async function printed(...args: string[]) {
  const { code, stdout, stderr } = await runCli([...args, '--format', 'json'])
  expect([code, stderr]).toEqual([0, ''])
  return JSON.parse(stdout)
}

const dcsOf = (entries: { name: string; dc: number }[]) =>
  Object.fromEntries(entries.map(({ name, dc }) => [name, dc]))

async function given(name: string, content: string) {
  const path = test.info().outputPath(name)
  await mkdir(dirname(path), { recursive: true })
  await writeFile(path, content)
  return path
}

test('statblocks gives the figures of the example roster, in its own systems and in another', async () => {
  expect(await printed('statblocks', 'examples/roster.csv')).toMatchObject([
    {
      name: 'Reed Whisperer',
      system: 'mythras',
      type: 'animal nature',
      location: 'Marrow Fen',
      stats: {
        pow: 14,
        ins: 10,
        cha: 11,
        intensity: 2,
        actionPoints: 2,
        initiative: 11,
        magicPoints: 14,
        spectralCombat: 75,
        willpower: 78,
        spiritDamage: '1d8',
      },
    },
    { stats: { intensity: 3, willpower: 80 } },
    {
      name: 'Sídhe of the Ford',
      stats: { hd: 5, hitDice: '5', veilBonus: 2, checksPerDay: 5, manifestMinutes: 50 },
    },
    { stats: { magicPoints: 17, spiritCombat: 70, spiritDamage: '1D6+1' } },
    { stats: { rank: 'Lower Nobility', hd: 6 } },
  ])
  const converted = await printed('statblocks', 'examples/roster.csv', '--system', 'RuneQuest')
  expect(converted.map(({ stats }) => [stats.pow, stats.cha])).toEqual([
    [14, 11],
    [20, 12],
    [16, 10],
    [17, 10],
    [22, 10],
  ])
})

test('veil reads the example map and table, at noon or at the time given', async () => {
  expect(dcsOf(await printed('veil', 'examples/places.geojson'))).toEqual({
    'Drowned Chapel': 11,
    'Eel Market': 15,
    'Sídhe Cave': 9,
  })
  const [chapel] = await printed('veil', 'examples/places.geojson', '--at', '1-1-2 03:30')
  expect([chapel.dc, ...chapel.steps.map(({ value, counted }) => [value, counted])]).toEqual([
    9,
    [15, true],
    [-4, true],
    [-2, true],
    [-1, false],
  ])
  expect(Object.values(dcsOf(await printed('veil', 'examples/locations.csv')))).toEqual([
    15, 11, 10, 6, 20, 22,
  ])
  expect(await runCli(['veil', '--sample', '--at', '1-13-1 12:00'])).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('12 months'),
  })
})

test('the docs show the example tables as they are', async () => {
  const read = async (path: string) => (await readFile(join(ROOT, path), 'utf8')).replaceAll('\r\n', '\n')
  for (const name of ['roster.csv', 'locations.csv'])
    expect(await read('docs/formats.md')).toContain(await read(`examples/${name}`))
})

test('a bad row is reported after the good rows are printed, and its file is never overwritten', async () => {
  const text = 'Who;POW\nWisp;14\nShade;strong\n'
  const path = await given('bad.csv', text)
  expect((await runCli(['statblocks', path])).stderr).toContain('--column')
  const args = ['statblocks', path, '--column', 'Who=name']
  expect(await runCli(args)).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/^Wisp\n/),
    stderr: 'Row 3, column POW: “strong” is not a number.\n',
  })
  expect((await runCli([...args, '--out', path])).stderr).toContain('is the file being read')
  expect(await readFile(path, 'utf8')).toBe(text)
})

test('convert carries a map through a campaign file and back, and reads a folder of notes', async () => {
  const [veil, geojson] = [test.info().outputPath('a.veil'), test.info().outputPath('b.geojson')]
  await runCli(['convert', 'examples/places.geojson', '--to', 'veil', '--out', veil])
  await runCli(['convert', veil, '--to', 'geojson', '--out', geojson])
  expect(await printed('veil', geojson)).toEqual(await printed('veil', 'examples/places.geojson'))

  await given('vault/.obsidian/Hidden.md', 'x')
  await given('vault/Places/Mill.md', 'A mill.')
  const vault = dirname(await given('vault/Fen.md', '[[Mill]]'))
  await runCli(['convert', vault, '--to', 'veil', '--out', veil])
  expect((await runCli(['verify', veil])).stdout).toContain('“vault”: 1 location, 1 note')
  await runCli(['convert', vault, '--as', 'notes', '--to', 'veil', '--out', veil])
  expect((await runCli(['verify', veil])).stdout).toContain('“vault”: 2 notes')
})

test('the player edition holds nothing secret or unrevealed', async () => {
  const path = await given(
    'secrets.csv',
    'name,POW,notes,secrets,revealed\nWisp,9,Pale %%lies%%,drowned him,\nLurker,9,,,no\n',
  )
  const args = ['statblocks', path, '--format', 'csv']
  expect((await runCli(args)).stdout).toMatch(/lies.*drowned him.*Lurker/s)
  const { stdout } = await runCli([...args, '--edition', 'player'])
  expect(stdout).toContain('Pale')
  expect(stdout).not.toMatch(/lies|drowned|Lurker/)
})
