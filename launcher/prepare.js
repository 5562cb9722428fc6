// npm runs this before packing, and twice when installing from a git URL.
import { build } from './ready.js'
import { ROOT } from './run.js'
import { isBuilt } from './stale.js'

if (!isBuilt(ROOT)) build()
