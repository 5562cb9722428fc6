// `npm run build`
import { build } from './ready.js'

build()
