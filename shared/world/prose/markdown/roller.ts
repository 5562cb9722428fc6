/** How the Dice Roller plug-in writes a roll in code. What follows a bar only says how to show it. */
const ROLLER = /^dice(?:-mod|\+|-)?: *(?:(\[\[.+?\]\])|([^|]*)).*/is

/** The dice, or the link to a table, that some code rolls. Any other code is its own words. */
export function rolledBy(code: string): { type: 'text' | 'link'; text: string } {
  const [, link, dice = code] = ROLLER.exec(code) ?? []
  return link ? { type: 'link', text: link.replace(/#?\^/, '#^') } : { type: 'text', text: dice }
}
