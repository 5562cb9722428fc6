export { chooseImage, chooseImageFile, loadImage, storeImage } from './store'
export { useImageUrl } from './useImageUrl'
