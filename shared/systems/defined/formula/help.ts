/** Every function, as the editor explains it. */
export const FUNCTION_HELP = [
  ['floor(x)', 'Rounds down.'],
  ['ceil(x)', 'Rounds up.'],
  ['round(x)', 'Rounds to the nearest, and a half up.'],
  ['abs(x)', 'Drops a minus sign.'],
  ['min(a, b, …)', 'The lowest.'],
  ['max(a, b, …)', 'The highest.'],
  ['if(test, then, otherwise)', 'One value or the other.'],
  ['not(test)', 'The opposite of a test.'],
  ['first(a, b, …)', 'The first that is not blank.'],
  ['dice(count, sides)', 'Dice, such as 3d8.'],
  ['average(dice)', 'What dice come to on average.'],
  ['roll(dice)', 'Rolls, in the generator. Elsewhere, the average.'],
  ['count(x)', 'How many dice, or how many items in a list.'],
  ['amount(list, "Name")', 'The number that one item of a list has.'],
  ['signed(x)', 'A number with its plus or minus.'],
  ['join(a, b, …)', 'Runs words and numbers together.'],
].map(([usage = '', about = '']) => ({ name: usage.slice(0, usage.indexOf('(')), usage, about }))
