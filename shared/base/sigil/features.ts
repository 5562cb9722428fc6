import type { Chance } from './chance'
import { corner, disc, drawn, DROP, lozenge, mirrored, paired, placed, type Shape } from './shapes'

/** Each is a right eye, about 14 wide, around the origin. */
const EYES: Shape[] = [
  [...corner(-7.5, 1.5), [-1, -6], ...corner(7.5, -1.5), [2, 6]],
  [...corner(-7, 0), [0, -1.5], ...corner(7.5, -4), [5, 5], [-3, 5]],
  [...corner(-7.5, -2), [0, 2], ...corner(7.5, -2), [4, 5.5], [-4, 5.5]],
  [...corner(-7, 3), [-4, -5], [4, -5], ...corner(7.5, 1.5), [0, 4]],
  [...corner(-7, 3.5), ...corner(-2, -3), ...corner(7.5, -3.5), ...corner(3, 3)],
  placed(DROP, [0, 0], 6.8, 1.2),
]

const slash = (x: number, y: number, heading: number, length: number, curl = 0): Shape =>
  drawn({ from: [x, y], heading, length, curl, width: 3.2, nib: 'leaf' })

const BROWS: Shape[][] = [
  [lozenge([0, -17], 4.5, 8)],
  [placed(DROP, [0, -16], 6.5)],
  [disc([0, -18], 3.6), ...paired(disc([9, -15], 2))],
  [slash(0, -7, 0, 18), ...paired(slash(5, -9, 0.3, 14))],
  paired(slash(2, -7, 0.6, 19, 1.1)),
  [mirrored([[0, -15], ...corner(10, -22), [7, -13], [0, -8]])],
  [lozenge([0, -19], 3, 5), ...paired(slash(3, -8, 0.95, 16, 0.3))],
]

const CHEEKS: Shape[][] = [
  [],
  paired(slash(11, 7, 3.3, 13)),
  paired(slash(7, 11, 1.35, 12, -0.4)),
  paired(disc([11, 11], 2)),
]

/** There is no smile among them, which would make a cartoon of any face. */
const MOUTHS: Shape[][] = [
  [],
  [slash(0, 6, Math.PI, 26)],
  [lozenge([0, 23], 3.5, 7)],
  [mirrored([[0, 19], ...corner(5.5, 19), [0, 28]])],
  [slash(0, 19, Math.PI, 13), ...paired(slash(4.5, 19, Math.PI, 9))],
  [disc([0, 17], 2.2), disc([0, 24], 1.8), disc([0, 30], 1.3)],
]

/** The eyes and markings that are cut out of a head. */
export const featuresOf = ({ between, oneOf }: Chance, mouths?: Shape[][]): Shape[] => [
  ...paired(placed(oneOf(EYES), [12, 0], between(0.95, 1.15), between(-0.35, 0.1))),
  ...oneOf(BROWS),
  ...(mouths ? oneOf(mouths) : [...oneOf(CHEEKS), ...oneOf(MOUTHS)]),
]
