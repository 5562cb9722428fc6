export { clearness } from './clearness'
export { anyLifted, brushFog, isClear, isFogged, resetFog } from './fog'
