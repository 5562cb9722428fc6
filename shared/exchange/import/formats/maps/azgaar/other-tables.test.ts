import { expect, it } from 'vitest'
import { importCsv } from '../../../../testing/importing'

it.each([
  ['markers', 'Id,Type,Icon,Name,Note,State,Culture,X,Y,Latitude,Longitude'],
  ['states', 'Id,State,Full Name,Form,Color,Capital,Culture,Type,Expansionism,Cells,Burgs,Area mi2'],
  ['provinces', 'Id,Province,Full Name,Form,State,Color,Capital,Area mi2,Total Population'],
  ['cultures', 'Id;Name;Color;Cells;Expansionism;Type;Area km2;Population;Namesbase'],
  ['religions', 'Id,Name,Color,Type,Form,Supreme Deity,Area mi2,Believers,Origins'],
  ['rivers', '\uFEFF"Id","River","Type","Discharge","Length","Width","Basin"'],
  ['routes', 'Id,Route,Group,Length'],
  ['zones', 'Id,Color,Description,Type,Cells,Area mi2,Population'],
  ['regiments', 'State,Id,Icon,Name,Infantry,Fleet,X,Y,Latitude,Longitude,Base X,Base Y'],
  ['armies', 'Id,State,Infantry,Fleet,Total,Population,Rate,War Alert'],
  ['biomes', 'Id,Biome,Color,Habitability,Cells,Area mi2,Population'],
])('refuses the generator’s table of %s, and says what to import', (subject, header) =>
  expect(importCsv(`${header}\r\n1,Ash`)).rejects.toThrow(
    new RegExp(`table of ${subject},.*save or its burgs CSV`),
  ),
)

it('reads a GM’s own table with some of the same columns', async () => {
  const { spirits } = await importCsv('Id,Name,Color,Type,Note\n1,Wisp,Blue,Haunt,Shy')
  expect(spirits).toMatchObject([{ name: 'Wisp' }])
})
