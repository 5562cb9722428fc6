import { systemFrom } from '../../defined'
import { definition } from './definition'

export const percentile = systemFrom(definition)
