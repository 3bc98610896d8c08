export {
  createDaemonStore,
  type ConnectionOptions,
  type DaemonStore,
  type PetList,
} from '@tidepet/client';
export type { PetStatus, PluginViews } from '@tidepet/projections';
