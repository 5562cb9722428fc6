import { squash } from '../../../../clean-text'
import { refusing } from '../../refusals'

/** How the header of each begins: enough of it that a GM's own table would not. */
const HEADERS = {
  markers: /^id,type,icon,name,note,/,
  states: /^id,state,(?:fullname,)?(?:form,)?color,capital,/,
  provinces: /^id,province,(?:fullname,)?form,state,color,/,
  cultures: /^id,(?:name|culture),color,cells,expansionism,/,
  religions: /^id,(?:name|religion),color,type,form,(?:supreme)?deity,/,
  rivers: /^id,river,type,(?:discharge,)?length,/,
  routes: /^id,route,group,length$/,
  zones: /^id,color,description,type,cells,/,
  regiments: /^state,id,(?:icon,)?name,.*,latitude,longitude,basex,/,
  armies: /^id,state,.*,rate,waralert$/,
  biomes: /^id,biome,color,habitability,/,
}

/** The generator's other tables would otherwise pass for rosters of spirits. */
export const otherTables = refusing(({ name, text }) => {
  const [firstLine = ''] = text()
    .slice(0, 2000)
    .split(/[\r\n]/, 1)
  const header = firstLine
    .split(/[,;\t]/)
    .map(squash)
    .join()
  const [subject] = Object.entries(HEADERS).find(([, pattern]) => pattern.test(header)) ?? []
  return (
    subject !== undefined &&
    `${name} is Azgaar’s table of ${subject}, which cannot be imported. Import the world’s .map save or its burgs CSV instead.`
  )
})
