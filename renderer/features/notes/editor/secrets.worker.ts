import { expose } from 'comlink'
import { secretRanges } from '@shared/base/secrets'

expose({ secretRanges })
