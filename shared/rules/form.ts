export { choicesOf, type Choice, type Field } from '@shared/campaign/field'
