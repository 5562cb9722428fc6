export { droppedImages } from './dropped'
export { atPixelSize } from './pixels'
export { chooseImage, chooseImageFile, loadImage, loadPixels, storeImage } from './store'
export { useImageUrl } from './useImageUrl'
