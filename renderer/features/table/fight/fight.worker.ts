import { expose } from 'comlink'
import { simulateFights } from '@shared/play'

expose(simulateFights)
