// `npm run build`, and `prepare`, which npm runs before packing and when installing from a git URL.
import { build } from './ready.js'

build()
