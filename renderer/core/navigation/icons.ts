// The tables' icons are named one by one, since the whole of Lucide would be bundled otherwise.
export {
  CalendarDays,
  Ghost,
  Handshake,
  Map,
  MapPin,
  NotebookPen,
  Pentagon,
  Route,
  ScrollText,
  User,
  Waves,
} from '@lucide/vue'
