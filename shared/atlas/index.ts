export * from './populate'
export * from './presence'
export * from './reach'
export * from './shading'
