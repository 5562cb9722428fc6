export * from './recap'
