import type { TextLayout } from '@shared/rules'

export const layout: TextLayout = {
  labels: [],
  sureness: () => 0,
  underName: 'subtitle',
  anyRows: 'lines',
  list: 'powers',
}
