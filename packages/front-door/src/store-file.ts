export {
  createFileStore,
  plugin,
  repairLog,
  trimLog,
  type FileStoreOptions,
} from '@tidepet/store-file';
